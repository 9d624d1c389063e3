"""What import-linter cannot see: games' names in the shell, and the names that old scripts import."""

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
GAME_ID = re.compile(rf"\b({'|'.join(GAMES.keys() - {game.id for game in ISLAND_GAMES})})\b")


def shell_files(pattern):
    parts = {path: path.relative_to(ROOT).parts for path in ROOT.rglob(pattern)}
    return [path for path, own in parts.items() if own[0] not in NOT_SHELL and "games" not in own]


def test_no_text_or_module_name_in_the_shell_is_a_games_id():
    found = []
    for path in shell_files("*.py"):
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            text = node.value if isinstance(node, ast.Constant) else getattr(node, "module", None)
            if isinstance(text, str) and (GAME_ID.search(text) or GAMES.keys() & text.split(".")):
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
    assert games["tag"]["modes"][0] == {"mode": "classic", "seats": [2, 2], "competitive": True}
    assert games["black"]["modes"] == [{"mode": "classic", "seats": [1, 1], "competitive": False}]


def test_games_is_a_table_for_people(capsys):
    assert main(["games"]) == 0
    assert re.search(r"stopwatch +Stopwatch +2 players", capsys.readouterr().out)


def test_a_script_for_the_first_release_still_runs(tmp_path):
    from blockbuddies.catalog import BLACK, BLOCKS, QUICK_TAG, TAG, Setup, game_named
    from blockbuddies.components import Clock, Pulsing, Score
    from blockbuddies.components.blocks import Block, Cursor, Tile, Tree
    from blockbuddies.core.commands import Command
    from blockbuddies.core.match import Match
    from blockbuddies.session import Live, Playback
    from blockbuddies.storage import replays
    from blockbuddies.storage.rules import rules_for
    from blockbuddies.systems.audio import Audio
    from blockbuddies.systems.blocks.input import Input
    from blockbuddies.systems.blocks.placement import Placement
    from blockbuddies.systems.blocks.scoring import Scoring
    from blockbuddies.systems.blocks.verdict import Verdict
    from blockbuddies.systems.pulse import Pulse
    from blockbuddies.systems.timer import Timer

    assert [game_named(game.name) for game in (TAG, QUICK_TAG, BLACK)] == [TAG, QUICK_TAG, BLACK]
    rules = rules_for(BLOCKS, "classic", {"round_ticks": 60})
    with Live(Setup(BLOCKS, "classic", ("hard", "easy"), 3, rules)) as live:
        live.run()
        with Playback(replays.load(replays.save(live.replay()))) as playback:
            playback.run()
            assert playback.report() == live.report()

    builders = [[Cursor(seat, (seat, 0, 0), "sky"), Score(seat), Pulsing(9)] for seat in (1, 2)]
    entities = [[Clock(2)], *builders, [Tile(0, 0)], [Tree(1, 2, 3)], [Block((5, 0, 5), 2, "sun")]]
    systems = [Input(), Placement(), Scoring(), Timer(), Verdict(), Pulse(), Audio(lambda event: None)]
    with Match(entities, systems) as match:
        match.step([Command(1, "place")])
        match.step()
        assert (match.winner, len(match.every(Block)), len(match.system(Placement).blocks)) == (1, 2, 2)
