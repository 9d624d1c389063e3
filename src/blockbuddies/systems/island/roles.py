"""Passes a role round."""

import esper

from blockbuddies.components import Seat
from blockbuddies.components.island import CELL, Announcement, Position, Sign
from blockbuddies.components.island.roles import NEXT_PHASE, TURN_PHASE, Role, TookRole, Turns
from blockbuddies.components.island.rounds import Rounds
from blockbuddies.core.language import N_, counted
from blockbuddies.core.system import System, entities, the
from blockbuddies.core.tick import Tick, ticks
from blockbuddies.systems.island.rounds import began, ended

WORTH_TICKS = ticks(2.5)  # into a turn, for which the worth of a hit still shows


class PassRole(System):
    """Gives the `Role` to each in turn, points them out, and says what a hit is worth."""

    def __init__(self, sign_above: int = 3 * CELL) -> None:
        self._sign_above = sign_above

    def process(self, tick: Tick) -> None:
        turns = the(Turns)
        for entity, _ in entities(Role):
            if began(tick, TURN_PHASE):
                esper.remove_component(entity, Sign)
            if ended(tick, TURN_PHASE):
                esper.remove_component(entity, Role)
        if the(Rounds).age == WORTH_TICKS:
            the(Announcement).text = ""
        if not began(tick, NEXT_PHASE):
            return
        the(Announcement).text = counted("{count} point a hit", "{count} points a hit", turns.worth)
        for entity, (seat, at) in entities(Seat, Position):
            if seat.number == turns.order[the(Rounds).number - 1]:
                esper.add_component(entity, Role())
                sign = Sign(N_("Up next!"), seat=seat.number, size=170, above=self._sign_above)
                esper.add_component(entity, sign)
                tick.emit(TookRole(seat.number, at.x, at.z, y=at.y))
