"""The settings under Accessibility, in play, and a quick form of what `tools.access` measures."""

import numpy as np
import pytest

from blockbuddies.catalog import GAMES
from blockbuddies.components import Buttons, Seat
from blockbuddies.components.black import Puzzle
from blockbuddies.components.island import Dash
from blockbuddies.games.adventure.tidy import HOLD_TICKS
from blockbuddies.games.black.state import next_move
from blockbuddies.session import Playback
from blockbuddies.toybox.parts import Builder
from blockbuddies.ui.settings.access import EXPLANATIONS
from tests.helpers import runners
from tests.window.test_settings import open_settings, saved
from tests.window.virtual_pad import VirtualPad
from tools.access import flashing, scenes


def start(player, *arguments, **rules):
    screen = player.open(*arguments, **rules)
    player.tap("space")
    player.wait(0.7, seen=False)
    return screen


def held(screen):
    return screen.session.match.query(Seat, Buttons)[0][1].held


def test_half_speed_halves_the_ticks_of_a_second_and_leaves_the_replay_as_it_is(player, monkeypatch):
    player.ui.settings.change(play_speed=50)
    session = start(player, "quicktag", ["human", "hard"], count_in_ticks=1).session

    def ticks_in_a_second():
        before = session.match.ticks
        player.wait(1, seen=False)
        return session.match.ticks - before

    player.hold("d")
    assert ticks_in_a_second() == 30
    monkeypatch.setattr(session, "unstoppable", True)  # as between homes
    assert ticks_in_a_second() == 60
    with Playback(session.replay()) as playback:
        playback.run()
        assert playback.match.checksum() == session.match.checksum()


def test_a_pad_rebinds_its_own_jump_and_menus_keep_their_buttons(player):
    screen = open_settings(player, "quicktag", ["human"] * 2, count_in_ticks=1)
    pad = VirtualPad(player)
    for name in ("access", "pad", "a"):
        player.rest()
        pad.choose(name)
    pad.tap("b")  # which is bound, and does not also go back
    assert (saved().pad["a"], saved().pad["b"]) == ("b", "a")
    for _ in range(4):
        player.rest()
        pad.tap("b")
    assert player.top is screen
    pad.tap("x")  # to take a seat
    for button, actions in (("a", []), ("b", ["jump"])):
        pad.set(button, True)
        player.wait(0.05)
        assert held(screen) == actions
    pad.set("b", False)
    player.wait(0.05)
    assert held(screen) == []
    assert screen.session.setup.game.controls.pad_help_with(saved().pad) == "Stick: Run, B: Jump, X: Tag/Dash"
    pad.unplug()


def test_only_the_focused_entry_is_explained(player):
    open_settings(player)
    player.click("access")
    for keys, name in (((), "text_size"), (("down",), "play_speed")):
        player.tap(*keys) if keys else player.rest()
        shown = [label.text for label in player.top.explanations.values() if not label.gui.is_hidden()]
        assert shown == [EXPLANATIONS[name]]
    assert {id.split()[0] for id in player.top.buttons} == {*EXPLANATIONS, "done"}


def test_the_dead_zone_and_rumble_follow_the_settings(player):
    screen = start(player, "quicktag", ["human"] * 2, count_in_ticks=1)
    pad = VirtualPad(player)
    pad.tap("x")
    for dead_zone, lean, actions in ((25, 0.5, []), (5, 0.5, ["right"]), (25, 0.7, ["right"]), (60, 0.7, [])):
        player.ui.settings.change(dead_zone=dead_zone)
        pad.lean(0)
        pad.lean(lean)
        player.wait(0.05)
        assert held(screen) == actions
    for rumble in (False, True):
        player.ui.settings.change(rumble=rumble)
        player.shell.buzz(1, 100)
        assert any(pad.rumbles) == rumble
    pad.unplug()


@pytest.mark.parametrize("toggles", [False, True])
def test_a_tap_winds_up_a_shove_until_the_next(player, toggles):
    player.ui.settings.change(toggle_holds=toggles)
    screen = start(player, "sumo", ["human"] * 2, count_in_ticks=1)
    for charged in (toggles, False):
        player.hold("c", "v")
        player.release("c", "v")
        player.wait(0.3, seen=False)
        assert bool(screen.session.match.query(Seat, Dash)[0][1].charge) == charged
        assert held(screen) == ["use"] * charged


def test_a_tap_jumps_as_high_as_a_hold_and_then_lets_go(player):
    screen = start(player, "quicktag", ["human"] * 2, count_in_ticks=1)

    def highest():
        player.hold("w")
        player.release("w")
        heights = []
        for _ in range(14):
            player.wait(0.1, seen=False)
            heights.append(runners(screen.session.match)[0].now.y)
        return max(heights)

    low = highest()
    player.ui.settings.change(toggle_holds=True)
    assert highest() > low
    assert held(screen) == []


@pytest.mark.parametrize(("then", "starts_again"), [((), True), (("c",), False), (("a",), False)])
def test_an_idle_tap_starts_a_room_again_unless_it_is_called_off(player, then, starts_again):
    player.ui.settings.change(toggle_holds=True)
    screen = start(player, "adventure", ["human"], level=1, present=(1,))
    for key in ("c", *then):
        player.hold(key)
        player.wait(0.1, seen=False)
        player.release(key)
    longest = 0
    for _ in range(22):
        player.wait(0.1, seen=False)
        longest = max(longest, screen.session.match.every(Builder)[0].pressing)
    assert (longest >= HOLD_TICKS - 6) == starts_again
    assert held(screen) == []


def test_in_black_a_tap_keeps_a_piece_in_hand_until_the_next(player):
    player.ui.settings.change(toggle_holds=True)
    screen = player.open("black")
    screen.flow.play(2)  # the pupil, which is held
    player.wait(1, seen=False)
    match = screen.session.match
    screen.input._at = next_move(match).path[0]
    for in_hand in (True, False):
        player.hold("space")
        player.wait(0.05)
        player.release("space")
        player.wait(0.05)
        assert (match.the(Puzzle).held is not None) == in_hand


@pytest.mark.parametrize(("hertz", "side", "share"), [(3, 30, 0), (5, 30, 1), (5, 5, 0.25)])
@pytest.mark.parametrize(("dark", "light"), [((0, 0, 0), (1, 1, 1)), ((0, 0.5, 0), (0.9, 0, 0))])
def test_the_meter_finds_over_three_flashes_a_second_and_their_area(hertz, side, share, dark, light):
    meter = flashing.FlashMeter(30)
    for number in range(60):
        frame = np.full((30, 30, 3), dark, np.float32)
        frame[:side, :side] = light if number * hertz % 30 < 15 else dark
        meter.see(frame)
    assert meter.worst == share


@pytest.mark.parametrize("game", ["colordash", "tag"])
def test_a_match_does_not_flash_and_with_reduced_motion_its_scenery_stands_still(player, game):
    player.resize(320, 180)
    player.ui.settings.change(graphics="best")
    recording = scenes.record(next(scenes.scenes_of(GAMES[game])).setup, seconds=12)
    assert scenes.flashing(player.app, recording, 2) < flashing.LIMIT
    usual = scenes.motion(player.app, recording)
    player.ui.settings.change(reduced_motion=True)
    assert scenes.motion(player.app, recording) < min(usual, scenes.MOST_MOTION)
