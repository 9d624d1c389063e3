"""Island matches whose pieces are put where a test wants them."""

from contextlib import contextmanager
from dataclasses import replace

from blockbuddies.catalog import GAMES
from blockbuddies.core.commands import Command
from blockbuddies.kit import Plate, Position, Score, Velocity, middle_of
from tests.helpers import setup_of


@contextmanager
def playing(game, seats=2, boosts=(), arena=0, **rules):
    """In the arena with that index, with no items. With None it is on the flat plate, by its rules."""
    options = GAMES[game].mode("classic").options
    usual = options.earlier if arena is None else options.rules_with(options.arena_names[arena], "")
    chosen = {**usual, "count_in_ticks": 1, "item_ticks": 0, **rules}
    with replace(setup_of(game, ["human"] * seats, **chosen), boosts=boosts).start() as match:
        run(match, 2)
        yield match


def run(match, count, *presses):
    events = match.step([Command(*press) for press in presses])
    for _ in range(count - 1):
        events += match.step()
    return events


def run_until(match, condition):
    while not condition():
        assert not match.over
        match.step()


def of(match, seat, kind):
    return next(own for score, own in match.query(Score, kind) if score.seat == seat)


def put(match, seat, x, z):
    at = of(match, seat, Position)
    at.x, at.z, at.y = x, z, match.the(Plate).height(Position(x, z).cell) or 0
    velocity = of(match, seat, Velocity)
    velocity.x = velocity.z = 0


def scores(match):
    return [score.points for score in match.every(Score)]


def hop(match, seat, cell):
    put(match, seat, *middle_of(cell))
    run(match, 33, (seat, "+jump"), (seat, "-jump"))
