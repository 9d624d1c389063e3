"""What `check` prints."""

import json

from blockbuddies.catalog import GAMES
from blockbuddies.check.game import mistakes_in
from blockbuddies.check.mistake import Mistake
from blockbuddies.cli.origins import source_of

SOMETHING_WRONG = 1  # the exit status


def check_game(id: str, as_json: bool) -> int:
    source = source_of(id)
    mistakes = mistakes_in(source)
    if id not in GAMES and not mistakes:  # it loads, but the catalog will not have it
        lines = [line for line in GAMES.left_out if f"({source.module}:" in line]
        mistakes = [Mistake("name", source.find(), line) for line in lines]
    for mistake in mistakes:
        kind, (file, line), message = mistake
        facts = {"game": id, "kind": kind, "file": str(file), "line": line, "message": message}
        print(json.dumps(facts) if as_json else mistake)
    if not as_json:
        count = len(mistakes)
        print(f"{id}: {count or 'no'} mistake{'s' * (count != 1)} found")
    return SOMETHING_WRONG if mistakes else 0
