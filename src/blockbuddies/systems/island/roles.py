"""Passes a role round, so that everyone has it equally often and for equally long."""

import esper

from blockbuddies.components import Dice, Seat
from blockbuddies.components.island import CELL, Announcement, Position, Sign
from blockbuddies.components.island.roles import NEXT, TURN, Role, TookRole, Turns
from blockbuddies.components.island.rounds import Rounds
from blockbuddies.core.language import N_, counted
from blockbuddies.core.system import System, entities, the
from blockbuddies.core.tick import Tick, ticks
from blockbuddies.core.world import Bundle
from blockbuddies.island.chance import shuffled
from blockbuddies.systems.island.rounds import began, ended

NEXT_TICKS = ticks(2)
WORTH_TICKS = ticks(2.5)  # into a turn, for which the worth of a hit still shows
TWICE_UP_TO = 3  # seats. One turn each would be too long


def taking_turns(seats: int, round_ticks: int, worths: tuple[int, int], dice: Dice) -> Bundle:
    """The `Rounds` and `Turns` that fill a match, in a drawn order.

    `worths` are the points for a hit against one rival and against seven. The others lie evenly between.
    """
    order = tuple(shuffled(range(1, seats + 1), dice)) * (2 if seats <= TWICE_UP_TO else 1)
    # The clock needs a tick to spare, or its bell would ring before the last turn had ended.
    turn_ticks = max(1, (round_ticks - 1) // len(order) - NEXT_TICKS)
    worth = (worths[0] * (8 - seats) + worths[1] * (seats - 2) + 3) // 6
    return [Rounds(len(order), {NEXT: NEXT_TICKS, TURN: turn_ticks}), Turns(order, worth)]


class PassRole(System):
    """Gives the `Role` to each in turn, points them out, and says what a hit is worth."""

    def __init__(self, sign_above: int = 3 * CELL) -> None:
        self._sign_above = sign_above

    def process(self, tick: Tick) -> None:
        turns = the(Turns)
        for entity, _ in entities(Role):
            if began(tick, TURN):
                esper.remove_component(entity, Sign)
            if ended(tick, TURN):
                esper.remove_component(entity, Role)
        if the(Rounds).age == WORTH_TICKS:
            the(Announcement).text = ""
        if not began(tick, NEXT):
            return
        the(Announcement).text = counted("{count} point a hit", "{count} points a hit", turns.worth)
        for entity, (seat, at) in entities(Seat, Position):
            if seat.number == turns.order[the(Rounds).number - 1]:
                esper.add_component(entity, Role())
                sign = Sign(N_("Your turn!"), seat=seat.number, size=170, above=self._sign_above)
                esper.add_component(entity, sign)
                tick.emit(TookRole(seat.number, at.x, at.z, y=at.y))
