"""The adventure's components and events, besides those of its toys."""

from dataclasses import dataclass

from blockbuddies import kit
from blockbuddies.games.adventure.level import Challenge, Level


@dataclass(frozen=True, slots=True)
class Script:
    """The level as it was written, which a bot reads for its solution."""

    level: Level


@dataclass(frozen=True, slots=True)
class Coin:
    pass


@dataclass(frozen=True, slots=True)
class Gold:
    """On the one coin that is the golden brick."""


@dataclass(slots=True)
class Tally:
    """How the level has gone so far."""

    level: int
    challenge: Challenge
    all_coins: int
    coins: int = 0
    swims: int = 0
    bricks: int = 0
    hits: int = 0  # on a boss
    gold: bool = False
    finished: bool = False
    met: bool = False  # whether they finished within the challenge
    chosen: int = 0  # on the map, the level whose door they have taken


@dataclass(slots=True)
class Door:
    """On the map, the way into a level."""

    level: int
    stars: tuple[str, ...]  # that are earned there
    waited: int = 0  # ticks for which someone has stood on it


class Joined(kit.Sparkled):
    pass


class CoinFound(kit.Sparkled):
    pass


class GoldFound(kit.Sparkled):
    pass
