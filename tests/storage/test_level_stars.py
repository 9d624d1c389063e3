import shutil

from blockbuddies.catalog import GAMES
from blockbuddies.storage.level_stars import LevelStars
from tests.helpers import SAMPLES

FOX = "0123456789abcdef"


def test_stored_stars_open_and_two_copies_of_the_game_only_add_to_them(home):
    home.mkdir()
    shutil.copy(SAMPLES / "progress-1-adventure.json", home / "progress.json")
    one, other, later = (LevelStars(GAMES) for _ in range(3))
    assert one.load() is other.load() is None
    one.add(FOX, {2: ("finished",)})
    other.add(FOX, {1: ("finished",), 3: ("gold",)})
    later.load()
    assert later.of([FOX]) == {1: ("challenge", "finished", "gold"), 2: ("finished", "gold"), 3: ("gold",)}
