"""The items that buddies find, and what each becomes once it is used."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Item:
    """What something looks like: a bomb, a banana, a magnet, a spring, ice, a ball or a meteor."""

    kind: str
    owner: int = 0  # the seat that used it, and gets the credit


@dataclass(frozen=True, slots=True)
class Pickup:
    """An item that waits for someone to run into it."""


@dataclass(frozen=True, slots=True)
class Holding:
    """A buddy has an item, which their next press of `use` sets off."""

    kind: str


@dataclass(slots=True)
class Expiring:
    """The whole entity goes when this runs out."""

    ticks_left: int


@dataclass(slots=True)
class Fuse:
    """It blows up when this runs out, as far as its `Zone` reaches."""

    ticks_left: int


@dataclass(slots=True)
class Slippery:
    """Whoever treads on it slips, and its owner too once they have had time to leave."""

    age: int = 0


@dataclass(frozen=True, slots=True)
class Bowling:
    """It knocks over everyone whom it rolls into."""


@dataclass(frozen=True, slots=True)
class Freezing:
    """It freezes the first whom it hits."""


@dataclass(slots=True)
class Magnetic:
    """A buddy who pulls other bodies and loose bricks towards them."""

    ticks_left: int


@dataclass(frozen=True, slots=True)
class Pounding:
    """A buddy on a spring, whose landing knocks over everyone near."""
