"""Random play never leaves a level unwinnable or a buddy stuck.

After a mess in a room, a player starts it afresh by a long press, and its solution must then get through it.
Nothing is used but a player's buttons.
"""

from itertools import islice
from random import Random

import pytest

from blockbuddies import kit
from blockbuddies.core.commands import Command
from blockbuddies.games.adventure.company import LEAVE
from blockbuddies.games.adventure.level import NAMES
from blockbuddies.games.adventure.parts import Script
from blockbuddies.games.adventure.solver import Solver, steps_of
from blockbuddies.games.adventure.tidy import HOLD_TICKS
from blockbuddies.island.bot_buttons import BotButtons
from blockbuddies.kit import Plate, ticks
from blockbuddies.session import Live
from blockbuddies.toybox.bricks import WAYS
from blockbuddies.toybox.parts import Built, Holder, Room, Spot
from tests.helpers import sample_size, setup_of

TRIES = 6  # at a room, since a solution may have luck with a toy's timing
WALK_TICKS, STEP_TICKS = ticks(10), ticks(90)


class Mess:
    """A match in which three people may play."""

    def __init__(self, match):
        self.match, self.level = match, match.the(Script).level
        self.entries = {}  # by room: the match as the solution comes in, and the number of its next step
        solver, taken = Solver(1, "hard", Random(0)), []
        take = solver.take

        def take_and_note(level, step):
            if self.room not in self.entries:
                self.entries[self.room] = match.snapshot(), len(taken)
            taken.append(step)
            return take(level, step)

        solver.take = take_and_note
        while not match.over:
            match.step(solver.think(match))

    @property
    def room(self):
        return self.match.the(Room).number

    def make(self, room, seed, seconds):
        """One to three play at random. Then all but the first leave."""
        self.match.restore(self.entries[room][0])
        self._let_go()
        chance, bricks = Random(seed), len(self.match.every(Spot))
        players = {seat: (BotButtons(seat), self._romp(seat, chance)) for seat in range(1, 2 + seed % 3)}
        for _ in range(ticks(seconds)):
            self.match.step([each for keys, romp in players.values() for each in keys.hold(next(romp))])
        self.match.step([Command(seat, LEAVE) for seat in players if seat > 1])
        assert len(self.match.every(Spot)) == bricks
        assert not self.match.query(Built, Holder)

    def obstacles(self):
        """The solution's steps that fail, if the player cannot leave the room by its far side."""
        room, failed = self.room, []
        for attempt in range(TRIES):
            self._let_go()
            self._play([*[{"use"}] * (HOLD_TICKS + 1), *[set()] * (ticks(3) + 37 * attempt)], room)
            failed = self._follow_the_solution(room)
            if self.match.over or self.room > room:
                return []
        return failed or ["none, but it is still in the room"]

    def _follow_the_solution(self, room):
        """A step that fails is left out, as it may be only for a coin."""
        first = max(step for number, (_, step) in self.entries.items() if number <= self.room)
        last = min((step for number, (_, step) in self.entries.items() if number > room), default=None)
        solver = self._bot(1, Random(0))
        return [
            step
            for step in steps_of(self.level)[first:last]
            if not self._play(
                solver.take(self.level, step), room, WALK_TICKS if step[0].isdigit() else STEP_TICKS
            )
        ]

    def _play(self, presses, room, most=STEP_TICKS):
        """Whether they came to their end in time. They end at once beyond the room."""
        for count, buttons in enumerate(presses):
            if self.match.over or self.room > room:
                break
            if count == most:
                return False
            self.match.step(self._keys.hold(buttons))
        return True

    def _romp(self, seat, chance):
        """It runs, jumps and builds anyhow, and now and then makes for a brick or a toy."""
        bot, markers = self._bot(seat, chance), self.match.the(Plate).markers
        yield {"jump"}
        while True:
            near = [each for each in markers if self.level.room_of(each.cell) == self.room]
            near = chance.choice((near, [each for each in near if each.kind == "brick"] or near))
            if chance.random() < 0.25:
                yield from islice(bot.go(*chance.choice(near).place[:2]), ticks(2))
            yield from [set(chance.sample([*WAYS, "jump"], chance.choice((1, 1, 2))))] * chance.randrange(
                1, 25
            )
            yield from [set()] * chance.randrange(1, 8)
            yield {"use"} if chance.random() < 0.5 else set()

    def _bot(self, seat, chance):
        bot = Solver(seat, "hard", chance)
        bot.match = self.match
        return bot

    def _let_go(self):
        self._keys = BotButtons(1)
        held = self.match.query(kit.Seat, kit.Buttons)
        self.match.step([Command(seat.number, f"-{each}") for seat, buttons in held for each in buttons.held])


@pytest.mark.parametrize("level", range(1, len(NAMES) + 1, sample_size(5, thorough=1)))
def test_after_random_play_a_player_can_still_go_on(level):
    with Live(setup_of("adventure", seats=["human"] * 3, level=level)) as session:
        mess = Mess(session.match)
        for room in mess.entries:
            for seed in range(level + room, level + room + sample_size(1, thorough=3)):
                mess.make(room, seed, sample_size(10, thorough=60))
                assert not mess.obstacles(), f"room {room + 1}, seed {seed}"
