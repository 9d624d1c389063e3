"""What the adventure has opened for course builders. Whatever one player of this home earns, all can use."""

from blockbuddies.core.library import Library
from blockbuddies.games.adventure.level import FINISHED, NAMES
from blockbuddies.storage.level_stars import Earned, LevelStars


def stars_earned(games: Library) -> int:
    return sum(map(len, _earned(games).values()))


def finished_levels(games: Library) -> list[int]:
    return [level for level, stars in _earned(games).items() if FINISHED in stars and level <= len(NAMES)]


def _earned(games: Library) -> Earned:
    stars = LevelStars(games)
    stars.load()
    return stars.of(stars.entries)
