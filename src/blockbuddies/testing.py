"""Plays a game in a test: start a match, press buttons, step, and look at components. It is public."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import TypeVar

from blockbuddies.components import Clock, Score
from blockbuddies.components.island import Position, Terrain, Velocity, cell_at
from blockbuddies.components.scores import points_by_seat
from blockbuddies.core.commands import Command
from blockbuddies.core.controls import LEAN, is_lean
from blockbuddies.core.events import Event
from blockbuddies.core.game import DEFAULT_MODE, HUMAN, Game
from blockbuddies.core.setup import Setup
from blockbuddies.session import Live
from blockbuddies.storage.rules import rules_for

T = TypeVar("T")


class Play:
    """A match that moves only when it is stepped."""

    def __init__(self, session: Live) -> None:
        self._session, self.match = session, session.match
        self._commands: list[Command] = []

    @property
    def scores(self) -> list[int]:
        return points_by_seat(self.match)

    def hold(self, seat: int, *buttons: str) -> None:
        """From the next step on."""
        self._send(seat, [f"+{button}" for button in buttons])

    def release(self, seat: int, *buttons: str) -> None:
        self._send(seat, [f"-{button}" for button in buttons])

    def press(self, seat: int, *buttons: str) -> None:
        """Down and up again, within the next tick."""
        self.hold(seat, *buttons)
        self.release(seat, *buttons)

    def lean(self, seat: int, x: int, z: int) -> None:
        """Leave an analogue stick there, from the next step on. Each is from -100 to 100."""
        game = self._session.setup.game
        if not game.controls.analogue:
            raise ValueError(f"{game.id} has no analogue stick")
        if not is_lean((x, z)):
            raise ValueError("a stick leans from -100 to 100")
        self._require_person(seat)
        self._commands.append(Command(seat, LEAN, (x, z)))

    def step(self, ticks: int = 1) -> list[Event]:
        """Run some ticks, and return all that happened in them."""
        events = []
        for _ in range(ticks):
            commands, self._commands = self._commands, []
            events += self._session.step(commands)
        return events

    def step_until(self, condition: Callable[[], object]) -> list[Event]:
        events = []
        while not condition():
            if self.match.over:
                raise AssertionError("the match ended before the condition was met")
            events += self.step()
        return events

    def of(self, seat: int, kind: type[T]) -> T:
        """A component of the entity that has a seat's `Score`."""
        for score, component in self.match.query(Score, kind):
            if score.seat == seat:
                return component
        raise AssertionError(f"seat {seat} has no {kind.__name__}")

    def has(self, seat: int, kind: type) -> bool:
        return any(score.seat == seat for score, _ in self.match.query(Score, kind))

    def put(self, seat: int, x: int, z: int) -> None:
        """Stand a buddy still, on top of whatever is there."""
        at, velocity = self.of(seat, Position), self.of(seat, Velocity)
        at.x, at.z, at.y = x, z, self.match.the(Terrain).height(cell_at(x, z)) or 0
        velocity.x = velocity.z = velocity.y = 0

    def _require_person(self, seat: int) -> None:
        setup = self._session.setup
        if not 1 <= seat <= len(setup.seats) or setup.seats[seat - 1] != HUMAN:
            raise ValueError(f"no person has seat {seat}; seats count from 1")

    def _send(self, seat: int, actions: Sequence[str]) -> None:
        setup = self._session.setup
        self._require_person(seat)
        for action in actions:
            if action not in setup.game.actions:
                raise ValueError(f"{setup.game.id} has no button {action[1:]!r}")
            self._commands.append(Command(seat, action))


@contextmanager
def playing(
    game: Game,
    seats: int | Sequence[str] = 2,
    *,
    seed: int = 0,
    boosts: Sequence[int] = (),
    mode: str = DEFAULT_MODE,
    **rules: object,
) -> Iterator[Play]:
    """A match after its count-in and its first tick. `seats` is a count of people, or a kind for each seat.

    `rules` change the game's own, and `arena` may be a name.
    """
    options = game.mode(mode).options
    if isinstance(name := rules.get("arena"), str):
        if name not in options.arena_names:
            raise ValueError(f"{game.id} has no arena {name!r}")
        rules |= options.rules_with(name, "")
    kinds = (HUMAN,) * seats if isinstance(seats, int) else tuple(seats)
    with Live(Setup(game, mode, kinds, seed, rules_for(game, mode, rules), tuple(boosts))) as session:
        play = Play(session)
        play.step_until(lambda: all(clock.elapsed for clock in play.match.every(Clock)))
        yield play
