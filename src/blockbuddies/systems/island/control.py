"""When a buddy obeys their buttons, and how they recover when they do not."""

import esper

from blockbuddies.components import Boost, Buttons, Clock, Seat
from blockbuddies.components.island import Frozen, HitStop, Immune, Rooted, Swimming, Tumbling, Tuning
from blockbuddies.components.island.toys import Flung
from blockbuddies.core.system import System, entities, every, the
from blockbuddies.core.tick import Tick
from blockbuddies.systems.count_down import count_down

# A buddy with one of these does not do what their buttons say.
HELPLESS = (Tumbling, Swimming, Frozen, Rooted, Flung)


def in_play() -> bool:
    """False during a count-in, and after the bell."""
    clocks = esper.get_component(Clock)
    return not clocks or clocks[0][1].running


def in_control(entity: int) -> bool:
    """Whether a buddy does what their buttons say."""
    return not any(esper.has_component(entity, kind) for kind in HELPLESS) and in_play()


def seat_of(entity: int) -> int:
    """The number of an entity's seat, or 0 for a thing that is nobody's."""
    seat = esper.try_component(entity, Seat)
    return seat.number if seat else 0


def boost_of(entity: int) -> int:
    """The level of an entity's boost, or 0 if it has none."""
    boost = esper.try_component(entity, Boost)
    return boost.level if boost else 0


class Recover(System):
    """Ends immunity, freezes, tumbles and hit-stops, and forgets the presses of this tick."""

    def process(self, tick: Tick) -> None:
        for kind in (Immune, Frozen, HitStop):
            count_down(kind)
        for entity, tumbling in entities(Tumbling):
            tuning = the(Tuning)
            tumbling.age += 1
            if tumbling.age >= tuning.tumble_ticks:
                esper.remove_component(entity, Tumbling)
                if tuning.safe_ticks:
                    esper.add_component(entity, Immune(tuning.safe_ticks, tumbling.by))
        for buttons in every(Buttons):
            buttons.pressed.clear()
