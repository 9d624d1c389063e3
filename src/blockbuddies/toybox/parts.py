"""The components and events that several toys share."""

from dataclasses import dataclass

from blockbuddies import kit

BOSS_HITS = 3  # that it takes to beat one
Voxel = tuple[kit.Cell, int]  # a cell and a layer. The ground is layer -1


@dataclass(slots=True)
class Builder:
    """A seat's hands. What `use` would do just now is worked out in each tick, for the preview."""

    way: tuple[int, int] = (1, 0)  # that they face, which is never a diagonal
    action: str = ""  # "set", "take", "call", "lift", "throw" or none
    target: Voxel | None = None
    idle: int = 0  # ticks since they last touched a control
    pressing: int = 0  # ticks for which they have held `use`
    in_vain: bool = False  # whether their latest press of it had nothing to do


@dataclass(frozen=True, slots=True)
class Spot:
    """A building brick. It lies at its position while it has neither a `Holder` nor a `Built`."""

    paint: str


@dataclass(frozen=True, slots=True)
class Holder:
    entity: int  # a buddy or a crab


@dataclass(frozen=True, slots=True)
class Built:
    """A brick that is part of the terrain for now."""

    voxel: Voxel


@dataclass(frozen=True, slots=True)
class Hint:
    """A place at which to try a brick, shown until one is there."""

    voxel: Voxel


@dataclass(frozen=True, slots=True)
class Lifted:
    by: int  # an entity


@dataclass(slots=True)
class Room:
    """The one that the camera shows."""

    number: int = 0


@dataclass(slots=True)
class Switch:
    paint: str
    down: bool = False


@dataclass(slots=True)
class Gate:
    """Terrain that gives way while all the switches of its paint in its room are down."""

    paint: str
    cell: kit.Cell
    shut: tuple[kit.Tile, tuple[kit.Tile, ...]]  # its ground, and what stands on that
    opened: tuple[kit.Tile, tuple[kit.Tile, ...]]
    is_open: bool = False


@dataclass(slots=True)
class Crab:
    way: tuple[int, int]
    hiding: int = 0  # ticks for which it stays in its shell


@dataclass(slots=True)
class Boss:
    stage: int = 1  # which is also how many bricks must be under its claw
    doing: str = "sleeping"
    ticks_left: int = 0
    blows: int = 0  # that it has begun since its claw was last open
    misses: int = 0  # times in this stage that too few bricks were under its claw


@dataclass(frozen=True, slots=True)
class Claw:
    pass


class Gathered(kit.IslandEvent):
    pass


class SetDown(kit.Crashed):
    pass


class Refused(kit.IslandEvent):
    pass


class Clicked(kit.IslandEvent):
    pass


class GateMoved(kit.Crashed):
    pass


class Stolen(kit.Crashed):
    pass


class Bopped(kit.Sparkled):
    pass


class Slammed(kit.Exploded):
    pass


class Swept(kit.IslandEvent):
    pass


class Hurt(kit.Sparkled):
    pass


@dataclass(frozen=True, slots=True)
class Cover:
    """Whatever treasure is on its cell stays hidden."""
