"""The commands that need no window: what `simulate`, `replay --json` and `games` print."""

import json
import sys
from collections import Counter
from dataclasses import replace

from blockbuddies.core.errors import UserError
from blockbuddies.core.game import DEFAULT_MODE, HUMAN, Ends
from blockbuddies.core.language import counted
from blockbuddies.core.library import Library
from blockbuddies.core.setup import Setup
from blockbuddies.session import Live, Session

_ERASE_LINE = "\r" + " " * 40 + "\r"


def simulate(setup: Setup, matches: int, as_json: bool) -> None:
    if setup.declaration.ends is Ends.NEVER:
        raise UserError(f"the mode {setup.mode} has no end, so it cannot be simulated")
    if setup.declaration.ends is Ends.WHEN_SOLVED and HUMAN in setup.seats:
        raise UserError(f"{setup.game.id} would never end with a human who stands still; leave out --seats")
    winners: Counter[int | None] = Counter()
    shared = 0
    for number in range(matches):
        _show_progress(f"match {number + 1} of {matches}")
        with Live(replace(setup, seed=setup.seed + number)) as session:
            session.run()
            _show_progress(_ERASE_LINE)
            winners.update(session.winners if len(session.winners) < len(setup.seats) else [None])
            if 1 < len(session.winners) < len(setup.seats):
                shared += 1
            print(json_line(session) if as_json else setup.declaration.summary(session.report()), flush=True)
    if matches > 1 and setup.declaration.ranking_scores and not as_json:
        wins = [f"P{seat} ({kind}) won {winners[seat]}" for seat, kind in enumerate(setup.seats, start=1)]
        note = f" (in {shared} the win was shared, and counts for each winner)" if shared else ""
        print(f"Of {matches} matches: {', '.join(wins)}, {winners[None]} drawn{note}")


def json_line(session: Session) -> str:
    return json.dumps(session.report())


def list_games(games: Library, as_json: bool) -> None:
    for game in games.values():
        if as_json:
            modes = [
                {
                    "mode": id,
                    "seats": [mode.seats[0], mode.seats[-1]],
                    "competitive": bool(mode.ranking_scores),
                    "kind": mode.kind,
                    "arenas": list(mode.options.arena_names),
                    "twists": [twist.id for twist in mode.options.twists],
                }
                for id, mode in game.modes.items()
            ]
            facts = {"game": game.id, "title": game.title, "actions": sorted(game.actions), "modes": modes}
            print(json.dumps(facts))
            continue
        print(f"{game.id:12}{game.title}")
        for mode in game.modes.values():
            least = f"{mode.seats[0]} to " if len(mode.seats) > 1 else ""
            most = counted("{count} player", "{count} players", mode.seats[-1])
            print(f"  {mode.id:12}{mode.title:14}{least}{most}")
        options = game.mode(DEFAULT_MODE).options
        for heading, names in (
            ("arenas", options.arena_names),
            ("twists", [each.id for each in options.twists]),
        ):
            if names:
                print(f"  {heading + ':':12}{', '.join(names)}")


def _show_progress(text: str) -> None:
    if sys.stderr.isatty():
        print(text, end="", file=sys.stderr, flush=True)
