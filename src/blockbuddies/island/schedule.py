"""The entities and the schedule that every match on the island starts from."""

from collections.abc import Callable, Sequence

from blockbuddies.components import Buttons, Score, Seat
from blockbuddies.components.island import (
    CELL,
    Body,
    Bouncy,
    Dash,
    Heading,
    Home,
    Position,
    Riding,
    Rooted,
    Velocity,
)
from blockbuddies.components.island.carts import Cart
from blockbuddies.core.events import Cue, Event
from blockbuddies.core.shapes import Shape
from blockbuddies.core.system import System
from blockbuddies.island import sounds
from blockbuddies.systems.audio import Audio
from blockbuddies.systems.grant_boosts import GrantBoosts
from blockbuddies.systems.island.bump import Bump
from blockbuddies.systems.island.control import Recover
from blockbuddies.systems.island.drive import RADIUS as CART_RADIUS
from blockbuddies.systems.island.ledges import Climb, SlipRoundCorners
from blockbuddies.systems.island.move import movement
from blockbuddies.systems.island.shove import HitWithBricks, Shove, StartDashes
from blockbuddies.systems.island.steer import Jump, Run, Skid
from blockbuddies.systems.island.water import FallIn
from blockbuddies.systems.read_buttons import ReadButtons


def buddy(seat: int, x: int, z: int, y: int = 0) -> list[object]:
    """The components of a player. A game may add its own."""
    return [
        Seat(seat),
        Score(seat),
        Buttons(),
        Position(x, z, y),
        Velocity(),
        Heading(),
        Body(),
        Dash(),
        Home(x, z, y),
    ]


def rooted_buddy(seat: int, x: int, z: int, y: int = 0) -> list[object]:
    """A player whom the game moves, if at all: their buttons do not, and nobody bumps into them."""
    return [*(part for part in buddy(seat, x, z, y) if not isinstance(part, Body)), Rooted()]


def buddy_in_cart(seat: int, shape: Shape, degrees: int, x: int, z: int, y: int = 0) -> list[object]:
    """The components of a player in a cart."""
    parts = (part for part in buddy(seat, x, z, y) if not isinstance(part, Dash | Body))
    return [*parts, Body(CART_RADIUS), Bouncy(0, 45), Cart(), Riding(shape, degrees, CELL // 4)]


def schedule(
    *,
    using: Sequence[System] = (),
    rules: Sequence[System] = (),
    cue_for: Callable[[Event], Cue | None] = sounds.cue_for,
) -> list[System]:
    """A tick's systems. Those `using` the button come before a dash, and `rules` after moving."""
    return [
        GrantBoosts(),
        ReadButtons(),
        Run(),
        Skid(),
        *using,
        StartDashes(),
        Jump(),
        Climb(),
        SlipRoundCorners(),
        Shove(),
        Bump(),
        *movement(),
        HitWithBricks(),
        FallIn(),
        *rules,
        Recover(),
        Audio(cue_for),
    ]
