"""What import-linter cannot see: games' names in the shell."""

import ast
import json
import re
import subprocess
import sys
from pathlib import Path

import blockbuddies
from blockbuddies.catalog import GAMES, ISLAND_GAMES
from blockbuddies.cli import main

ROOT = Path(blockbuddies.__file__).parent
NOT_SHELL = ("games", "systems", "components", "catalog.py")
# The island games' ids are common words, so only a whole text or part of a module's name counts for them.
# These also name an item, a way of drawing, a kind of game or the like.
OTHER_MEANINGS = {"ball", "race", "scramble", "sketch"}
GAME_ID = re.compile(rf"\b({'|'.join(GAMES.keys() - {game.id for game in ISLAND_GAMES})})\b")


def shell_files(pattern):
    parts = {path: path.relative_to(ROOT).parts for path in ROOT.rglob(pattern)}
    return [path for path, own in parts.items() if own[0] not in NOT_SHELL and "games" not in own]


def test_no_text_or_module_name_in_the_shell_is_a_games_id():
    found, paths = [], shell_files("*.py")
    assert ROOT / "app" / "app.py" in paths
    for path in paths:
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            text = node.value if isinstance(node, ast.Constant) else getattr(node, "module", None)
            if isinstance(text, str) and (
                GAME_ID.search(text) or (GAMES.keys() - OTHER_MEANINGS) & {*text.split(".")}
            ):
                found.append((path.name, node.lineno))
    assert found == []


def test_nor_is_any_word_of_the_phone_page():
    paths = [path for ending in ("js", "css", "html") for path in shell_files(f"*.{ending}")]
    assert len(paths) > 10
    assert [path.name for path in paths if GAME_ID.search(path.read_text("utf-8"))] == []


def test_games_lists_every_mode_without_loading_panda3d():
    script = "from blockbuddies.cli import *; main(['games', '--json']); sys.exit('panda3d' in sys.modules)"
    printed = subprocess.run([sys.executable, "-c", script], capture_output=True, check=True).stdout
    games = {game["game"]: game for game in map(json.loads, printed.splitlines())}
    assert list(games) == list(GAMES)
    assert games["tag"]["title"] == "2 Player Tag"
    assert {"+drop", "-drop"} < set(games["tag"]["actions"])
    plain = {"mode": "classic", "arenas": [], "twists": []}
    assert games["black"]["modes"] == [plain | {"seats": [1, 1], "competitive": False, "kind": "solo"}]
    tag, castles, train = (games[id]["modes"][0] for id in ("tag", "castles", "train"))
    assert (tag["seats"], tag["competitive"], tag["arenas"][0]) == ([2, 2], True, "Checkers")
    assert (tag["kind"], castles["kind"], train["kind"]) == ("free_for_all", "teams", "together")
    assert (train["arenas"], train["twists"][0]) == (["Village", "Lake", "Canyon"], "ice")


def test_games_is_a_table_for_people(capsys):
    assert main(["games"]) == 0
    assert re.search(r"stopwatch +Stopwatch +2 players", capsys.readouterr().out)
