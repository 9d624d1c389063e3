"""A secret choice is a push of the stick. Nothing that is seen or heard depends on which way it went."""

from collections.abc import Sequence

import esper

from blockbuddies.components import Buttons, Seat
from blockbuddies.components.island import Appearance, Position, Rooted
from blockbuddies.components.island.choices import FOUR_WAYS, Choice, Choosing, Chose
from blockbuddies.components.island.grid import Way
from blockbuddies.core.color import INK, WHITE
from blockbuddies.core.paints import PAINTS
from blockbuddies.core.shapes import FLAT, Box, Shape, ball
from blockbuddies.core.system import System, entities, maybe, query
from blockbuddies.core.tick import Tick
from blockbuddies.systems.island.steer import stick_of

STEADY_TICKS = 8  # two keys never come up together, so a way that a release leaves must last this long

_X, _Y, _GREEN = 0.3, 2.95, PAINTS["mint"][0]
WONDERING = Shape(
    (
        ball((_X + 0.2, _Y - 0.6, 0), 0.2, WHITE),
        Box((_X, _Y, 0), (1, 0.7, 0.7), WHITE, 0.35),
        *(ball((_X + x, _Y + 0.1, 0.4), 0.16, INK)._replace(outline=FLAT) for x in (-0.25, 0, 0.25)),
    )
)
DECIDED = Shape(
    (
        ball((_X + 0.2, _Y - 0.65, 0), 0.2, _GREEN),
        ball((_X, _Y, 0), 0.95, _GREEN),
        Box((_X - 0.15, _Y + 0.14, 0.5), (0.34, 0.16, 0.05), WHITE, 0.05, (0, 0, -48), outline=FLAT),
        Box((_X + 0.1, _Y + 0.24, 0.5), (0.58, 0.16, 0.05), WHITE, 0.05, (0, 0, 52), outline=FLAT),
    )
)


def ask_to_choose(entity: int, ways: Sequence[Way] = FOUR_WAYS, buttons: Sequence[str] = ()) -> None:
    """Has a buddy stand still and pick one of the ways, and perhaps one of the buttons too."""
    for component in (Rooted(), Choice(), Choosing(tuple(ways), tuple(buttons))):
        esper.add_component(entity, component)


def stop_asking(entity: int) -> None:
    """Their `Choice` stays as it is, for the game to read."""
    for kind in (Choosing, Appearance):
        esper.try_remove_component(entity, kind)


class Choose(System):
    """The latest way and the latest button count, so a second press of the same changes nothing."""

    def process(self, tick: Tick) -> None:
        for choosing, choice, buttons, seat, at in query(Choosing, Choice, Buttons, Seat, Position):
            stick = stick_of(buttons)
            choosing.steady = choosing.steady + 1 if stick == choosing.stick else 0
            choosing.stick = stick
            pushed = stick_of(Buttons(pressed=buttons.pressed)) != (0, 0)
            presses = [each for each in buttons.pressed if each in choosing.buttons]
            first = choice.option is None
            meant = stick in choosing.ways and (pushed or presses or choosing.steady == STEADY_TICKS)
            if meant and choice.option != choosing.ways.index(stick):
                choice.option, choice.tick = choosing.ways.index(stick), tick.number
            if presses:
                choice.button = presses[-1]
            if choice.option is not None and (first or pushed or presses):
                tick.emit(Chose(seat.number, at.x, at.z, y=at.y))


class ShowWhoHasChosen(System):
    """A bubble over each head turns into a tick."""

    def process(self, tick: Tick) -> None:
        for entity, (_, choice, shown) in entities(Choosing, Choice, maybe(Appearance)):
            bubble = Appearance(WONDERING if choice.option is None else DECIDED, floats=True, shadow=False)
            if shown != bubble:
                esper.add_component(entity, bubble)
