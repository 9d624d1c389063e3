"""What `check` prints."""

import json
import re
from collections import Counter
from pathlib import Path

from blockbuddies.catalog import GAMES
from blockbuddies.check.game import mistakes_in
from blockbuddies.check.mistake import Mistake, Place
from blockbuddies.cli.origins import source_of
from blockbuddies.core.errors import UserError, one_line
from blockbuddies.core.game import DEFAULT_MODE
from blockbuddies.island.game import IslandGame
from blockbuddies.storage import sharing, typed_toml
from blockbuddies.storage.files import UnreadableError, decode_toml

SOMETHING_WRONG = 1  # the exit status


def check_game(id: str, as_json: bool) -> int:
    source = source_of(id)
    mistakes = mistakes_in(source)
    if id not in GAMES and not mistakes:  # it loads, but the catalog will not have it
        lines = [line for line in GAMES.left_out if f"({source.module}:" in line]
        mistakes = [Mistake("name", source.find(), line) for line in lines]
    return _report(id, mistakes, {"game": id}, as_json)


def check_file(path: Path, as_json: bool) -> int:
    mistakes = []
    for message in _faults_in(path):
        line = re.search(r"\bline (\d+)", message)
        place = Place(path, int(line[1]) if line else 1)
        mistakes.append(Mistake("file", place, message.removeprefix(f"{path}: ")))
    return _report(str(path), mistakes, {"game": None}, as_json)


def _faults_in(path: Path) -> list[str]:
    """A file that cannot be read at all has not been checked, so that is an error and no finding."""
    try:
        if (text := sharing.text_of(path)) and _is_island_arena(text):
            return _island_faults(text)
        kind, thing = sharing.opened(path, GAMES)
    except UnreadableError:
        raise
    except UserError as error:
        return [str(error)]
    return kind.faults(thing)


def _is_island_arena(text: str) -> bool:
    """Other kinds of arena have a `look`."""
    keys = {key.lower() for key in re.findall(r"(?m)^\W*(\w+)\W*[=\]]", text)}
    return "map" in keys and "look" not in keys


def _island_faults(text: str) -> list[str]:
    """An arena has no fault if any game can be played in it. Otherwise it has the commonest reason."""
    reasons: Counter[str] = Counter()
    for game in GAMES.values():
        if isinstance(game, IslandGame) and (arenas := game.mode(DEFAULT_MODE).options.arenas):
            try:
                arenas.rules_in(decode_toml(typed_toml.strict(text)))
            except ValueError as error:
                reasons[one_line(error)] += 1
            else:
                return []
    return [reason for reason, _ in reasons.most_common(1)]


def _report(name: str, mistakes: list[Mistake], about: dict[str, str | None], as_json: bool) -> int:
    for mistake in mistakes:
        kind, (file, line), message = mistake
        facts = {**about, "kind": kind, "file": str(file), "line": line, "message": message}
        print(json.dumps(facts) if as_json else mistake)
    if not as_json:
        count = len(mistakes)
        print(f"{name}: {count or 'no'} mistake{'s' * (count != 1)} found")
    return SOMETHING_WRONG if mistakes else 0
