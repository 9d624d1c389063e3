from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

import esper

from blockbuddies.components import Buttons, Clock, Dice, Score, Seat
from blockbuddies.components.tag import Champion, It, Motion, Mover, Platform, Round, Runner, Shield, Zone
from blockbuddies.components.tag.events import ArenaEntered
from blockbuddies.components.tag.layout import Layout
from blockbuddies.core.system import System, entities, every, the
from blockbuddies.core.tick import Tick


@dataclass(frozen=True)
class RoundPlan:
    """How a round begins."""

    round: Round
    clock: Clock
    pieces: Sequence[Platform | Zone]
    starts: Mapping[int, Motion]  # by seat; whoever is not here is out


# From the rounds so far, the scores and the match's dice.
Planner = Callable[[Sequence[Round], Sequence[Score], Dice], RoundPlan]


class StartRounds(System):
    """Sets up the first round, and each later one after a break."""

    def __init__(self, plan: Planner, break_ticks: int) -> None:
        self._plan, self._break_ticks = plan, break_ticks

    def start(self) -> None:
        plan = self._plan(every(Round), every(Score), the(Dice))
        for kind in (Clock, Layout, Platform, Zone):
            for entity, _ in entities(kind):
                esper.delete_entity(entity, immediate=True)
        for component in (plan.round, plan.clock, *plan.pieces):
            esper.create_entity(component)
        esper.create_entity(Layout(plan.round.size, tuple(every(Platform)), tuple(every(Zone))))
        for entity, (seat, body, _) in entities(Seat, Mover, Runner):
            esper.try_remove_component(entity, Shield)
            esper.try_remove_component(entity, It)
            if seat.number not in plan.starts:  # only a seat and a score are left of one who is out
                for part in (Runner, Mover, Buttons):
                    esper.remove_component(entity, part)
                continue
            body.put(plan.starts[seat.number])
            if seat.number == plan.round.first_it:
                esper.add_component(entity, It())

    def process(self, tick: Tick) -> None:
        if every(Round)[-1].ticks_since_end >= self._break_ticks and not every(Champion):
            self.start()
            tick.emit(ArenaEntered())
