"""What an author of a game has in the window: `--reload`, and sounds, a picture, modes and seats."""

import shutil
import sys
from functools import partial
from random import Random

import pytest

from blockbuddies.app.navigator import Navigator
from blockbuddies.app.reloading import ReloadingApp
from blockbuddies.assets import asset
from blockbuddies.catalog import GAMES
from blockbuddies.check.source import Source
from blockbuddies.components.island import Venue
from blockbuddies.core.library import Library
from blockbuddies.core.setup import Setup
from blockbuddies.party.cup.schedule import PLAYER_COUNTS, draw
from blockbuddies.storage.rules import rules_for
from blockbuddies.ui.game_picture import picture_of
from blockbuddies.ui.widgets import Picture
from tests.packages import STAR_CATCH
from tests.window.parties import enter_party, finish_match, flow
from tests.window.player import Player
from tests.window.tidy import assert_tidy

SETTING = 'setting="night",'
OWN = """
HERE = __import__("pathlib").Path(__file__).parent


class Quick(Rules, frozen=True, kw_only=True):
    round_ticks: kit.Duration = 60


GAME ="""


@pytest.fixture
def write(tmp_path, home, monkeypatch):
    """It saves the tutorial's game with more arguments, and with changes to its text."""
    home.mkdir()
    (home / "settings.toml").write_text('phone_address = "127.0.0.1"')
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setitem(GAMES, "starcatch", GAMES["sumo"])  # so that it is taken out again

    def write(arguments="", changes=()):
        text = STAR_CATCH.replace("\nGAME =", OWN).replace(SETTING, SETTING + arguments)
        for old, new in dict(changes).items():
            text = text.replace(old, new)
        (tmp_path / "mine.py").write_text(text)
        return text

    yield write
    sys.modules.pop("mine", None)


@pytest.fixture
def author(window):
    author = Player(ReloadingApp(window, GAMES))
    yield author
    author.app.close()


def usual_setup(game):
    return Setup(game, "classic", game.default_seats, 0, rules_for(game, "classic"))


def installed():
    GAMES["starcatch"] = Source("mine").load_again()
    return GAMES["starcatch"]


def line_of(words, text):
    return text[: text.index(words)].count("\n") + 1


def test_each_save_starts_the_match_again_or_shows_what_is_wrong(write, author, capsys):
    text = write(changes={"class Caught": "klass Caught"})
    author.app.watch(Source("mine"), usual_setup, [])
    assert f"mine.py, line {line_of('klass', text)}" in author.texts()
    assert f"mine.py:{line_of('klass', text)}: SyntaxError" in capsys.readouterr().err
    for seconds in (45, 46):  # an edit of the same length, in the same second
        write(changes={"ticks(45)": f"ticks({seconds})"})
        author.wait(0.5)
        assert author.top.running
        assert author.top.session.setup.rules.round_ticks == 60 * seconds
    for mistake, words in (
        ("fading.tick", "AttributeError"),
        ("the(kit.Announcement).paint = 'pink'; 0", "pink"),
    ):
        text = write(
            changes={
                "fading.ticks_left -= 1": mistake,
                "Announcement).": "Announcement).text = the(kit.Announcement).",
            }
        )
        author.wait(1.6)
        place, message, *_ = author.texts()
        assert (place, words in message) == (f"mine.py, line {line_of('entities(Fading)', text) + 1}", True)
        assert_tidy(author, author.top.content)
    write()
    author.wait(0.5)
    assert author.top.running


def test_so_does_a_save_of_an_arena(write, author, tmp_path):
    write("arenas=['Hill'], arena_folder=HERE,", {"kit.IslandRules": "kit.ArenaRules"})
    (tmp_path / "hill.toml").write_text('name = "Hill"\nmap = oops')
    author.app.watch(Source("mine"), usual_setup, [])
    assert "hill.toml, line 2" in author.texts()
    (tmp_path / "hill.toml").write_text('name = "Hill"\nmap = "SSSSSSSS"\nsetting = "bath"')
    author.wait(0.5)
    assert author.top.session.match.the(Venue).setting == "bath"


def test_its_own_sound_tune_and_picture_are_used(write, player, tmp_path):
    for own, shipped in (
        ("a.ogg", "sounds/ding.ogg"),
        ("b.ogg", "music/skip.ogg"),
        ("c.jpg", "pictures/tag.jpg"),
    ):
        shutil.copy(asset(shipped), tmp_path / own)
    write("tune=HERE / 'b.ogg', picture=HERE / 'c.jpg',", {'"gold_taken"': "HERE / 'a.ogg'"})
    assert isinstance(picture_of(installed(), 120, 90), Picture)
    Navigator(player.shell).play(usual_setup(GAMES["starcatch"]), at_once=True)
    speaker = player.ui.speaker
    player.until(lambda: player.wait(1, seen=False) or tmp_path / "a.ogg" in speaker._voices)
    assert speaker._voices[tmp_path / "a.ogg"][0].length() > 0
    assert (speaker._tune.get_name(), speaker._tune.length() > 0) == ("b.ogg", True)


@pytest.mark.parametrize(("seats", "quick"), [(range(1, 5), range(5, 7)), (range(3, 7), range(1, 2))])
def test_its_modes_and_their_seats_work_from_the_hub_and_at_a_party(write, player, seats, quick):
    write(f"seats={seats}, modes=[kit.Variant('quick', 'Quick', goal='Hurry!', rules=Quick, seats={quick})],")
    game = installed()
    Navigator(player.shell).hub("starcatch")
    player.wait(0.1)
    player.click("starcatch")
    assert [id for id in player.top.buttons if id.endswith(" players")] == [f"{n} players" for n in seats]
    player.click(f"{seats[0]} players")
    player.click("mode quick")
    assert "Hurry!" in player.texts()
    assert_tidy(player, player.top.content)
    player.click("start")
    player.wait(5, seen=False)
    assert ("again" in player.top.buttons, len(player.controllers.players)) == (True, quick[0])

    party = enter_party(player)
    player.tap("v")
    for mode in game.modes.values():
        party.menus.play_one(game, mode.id)
        player.wait(0.1)
        flow(player).restart()
        assert len(flow(player).session.setup.seats) in mode.seats
        finish_match(player)
        player.wait(0.1)
        party = enter_party(player)
        player.tap("v")


@pytest.mark.parametrize("seats", [range(1, 5), range(3, 7), range(1, 2)])
def test_a_cup_gives_it_only_the_seats_that_it_has(write, seats):
    write(f"seats={seats},")
    games = Library([installed(), GAMES["sumo"]])
    plan = partial(draw, games, matches=9, random=Random(0))
    drawn = [each for count in PLAYER_COUNTS for each in plan(range(count)) if each.game == "starcatch"]
    assert {len(each.players) for each in drawn} == set(seats) - {1}
