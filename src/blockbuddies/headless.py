"""Matches without a window: what `simulate` and `replay --json` print."""

import json
import sys
from collections import Counter
from dataclasses import replace

from blockbuddies.catalog import HUMAN, Ends, Setup
from blockbuddies.core.errors import UserError
from blockbuddies.core.tick import TICKS_PER_SECOND
from blockbuddies.session import Live, Session

_ERASE_LINE = "\r" + " " * 40 + "\r"


def simulate(setup: Setup, matches: int, as_json: bool) -> None:
    if setup.recipe.ends is Ends.NEVER:
        raise UserError(f"the mode {setup.mode} has no end, so it cannot be simulated")
    if setup.recipe.ends is Ends.WHEN_SOLVED and HUMAN in setup.seats:
        raise UserError(f"{setup.game.name} would never end with a human who stands still; leave out --seats")
    winners: Counter[int | None] = Counter()
    for number in range(matches):
        _show_progress(f"match {number + 1} of {matches}")
        with Live(replace(setup, seed=setup.seed + number)) as session:
            session.run()
            _show_progress(_ERASE_LINE)
            winners[session.match.winner] += 1
            print(json_line(session) if as_json else _sentence(session), flush=True)
    if matches > 1 and setup.recipe.merits and not as_json:
        wins = [f"P{seat} ({kind}) won {winners[seat]}" for seat, kind in enumerate(setup.seats, start=1)]
        print(f"Of {matches} matches: {', '.join(wins)}, {winners[None]} drawn")


def json_line(session: Session) -> str:
    return json.dumps(session.report())


def _sentence(session: Session) -> str:
    report, winner = session.report(), session.match.winner
    if "level" in report:
        return f"level {report['level']}, {report['name']}: solved in {report['moves']} moves"
    if "stars" in report:
        seconds = session.match.ticks / TICKS_PER_SECOND
        return (
            f"seed {session.setup.seed}: {report['model']}, {report['stars']} of 3 stars in {seconds:.1f} s"
        )
    verdict = f"P{winner} wins" if winner else "draw"
    return f"seed {session.setup.seed}: {verdict}, scores {report['scores']}"


def _show_progress(text: str) -> None:
    if sys.stderr.isatty():
        print(text, end="", file=sys.stderr, flush=True)
