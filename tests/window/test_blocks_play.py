import subprocess
import time

import pytest

from blockbuddies.catalog import GAMES
from blockbuddies.games.blocks.ui.start_card import BlocksStartCard
from blockbuddies.session import Playback
from blockbuddies.storage import replays
from blockbuddies.ui.keycaps import KeyCap
from blockbuddies.ui.result import ResultCard
from tests.window.player import KEY_CODES

TAGLINE = "Fast local multiplayer building — race to own the most blocks before the timer ends"

EVERY_KEY = [*"wwsaaddeeq2rfd314r", *"ikkjjlloouu8p;l790p"]
AFTER_EVERY_KEY = [[4, 1, 2, 1, "berry"], [13, 0, 13, 2, "berry"]]


def test_a_whole_round_by_keyboard_from_the_start_card_to_play_again(player, home):
    screen = player.open()
    assert {"Block Buddies", TAGLINE, "Start building"} <= set(player.texts())
    player.tap("r", "d")
    assert (player.report["ticks"], player.report["blocks"]) == (0, [])

    player.tap("space")
    hud = screen.runner.view.hud
    assert {"P1 0", "P2 0", "Build Jam 120s", "Blue and orange race to own the board."} <= set(
        player.texts(hud)
    )
    for keys, status in [
        ("r", "P1 placed sky"),
        ("2r", "P1 recolored a block mint"),
        ("j" * 9 + "i" * 9 + "p", "P2 claimed a block"),
        ("f", "P1 removed a block"),
        ("rerdrlllp", "P2 placed sun"),
    ]:
        player.tap(*keys)
        assert status in player.texts(hud)
    player.tap("space")
    assert {"P1 3", "P2 1", "Mint", "Height 1"} <= set(player.texts(hud))

    player.wait(120, fps=7.5)
    assert {"P1 wins", "3", "1", "Play again"} <= set(player.texts())
    [saved] = (home / "replays").iterdir()
    with Playback(replays.load(saved, GAMES)) as playback:
        playback.run()
        assert playback.report() == player.report

    player.wait(1.1)
    player.tap("enter")
    assert player.top is screen
    assert (player.report["blocks"], player.report["cursors"][0]) == ([], {"cell": [3, 0, 3], "color": "sky"})
    assert "Build Jam 120s" in player.texts(screen.runner.view.hud)


def test_a_round_through_the_touch_panel_in_a_narrow_window(player):
    view = player.open(round_ticks=240).runner.view
    assert view.panel is None
    player.resize(420, 800)

    def touch(*names, hold=0):
        for name in names:
            player.click(name, view.panel, hold)

    touch("Start", "place", "right", "back", "raise", "berry", "place", "lower", "left", "forward", "remove")
    touch("P2", "cycle", "cycle", "place", "left", "place", "Start", "Reset")
    built = [[4, 1, 4, 1, "berry"], [11, 0, 12, 2, "sky"], [12, 0, 12, 2, "sky"]]
    assert player.report["blocks"] == built

    player.wait(4 - player.report["ticks"] / 60)
    touch("Start", "Reset")
    assert "P2 wins" in player.texts()
    player.wait(1.1)
    touch("Start", "place")
    assert player.report["scores"] == [0, 1]
    touch("Reset", hold=1.2)
    assert isinstance(player.top, BlocksStartCard)
    assert player.report["blocks"] == []


def test_the_modes_stay_under_the_pointer_as_the_card_changes(player):
    player.open()
    player.click("options")
    places = set()
    for mode in ("goldrush", "blueprint", "free", "classic"):
        player.click(f"mode {mode}")
        assert player.top.choices.mode == mode
        places.add(round(player.button("mode free").bounds(player.ui.stage.root).top))
    assert len(places) == 1


def test_p2_can_be_made_a_bot_by_mouse_or_by_keyboard_alone(player):
    player.open()
    player.click("P2")
    assert "Easy bot" in player.texts()
    player.click("options")
    player.click("P2 easy")
    assert player.controllers.kinds == ("human", "easy")
    player.tap("right", "tab", "enter", "space")
    player.wait(3)
    assert player.report["seats"] == ["human", "hard"]
    assert player.report["scores"][1] > 0


@pytest.mark.parametrize(("layout", "labels"), [("fr", "ZQSD"), ("ru", "WASD")])
def test_keys_act_by_position_and_show_the_layouts_labels(player, layout, labels):
    subprocess.run(["setxkbmap", layout], check=True)
    try:
        player.open()
        player.wait(0.6)
        caps = {cap.key: player.texts(cap)[0] for cap in player.top.content.walk() if isinstance(cap, KeyCap)}
        assert "".join(caps[key] for key in "wasd") == labels
        player.tap("space", *EVERY_KEY)
        assert player.report["blocks"] == AFTER_EVERY_KEY
    finally:
        subprocess.run(["setxkbmap", "us"], check=True)


def test_shift_and_caps_lock_change_nothing(player):
    player.open()
    player.hold("shift")
    player.tap("caps", "space", *EVERY_KEY, "caps")
    assert player.report["blocks"] == AFTER_EVERY_KEY


def test_the_start_card_lights_the_keys_that_are_down(player):
    player.open()
    player.hold("w", ";")
    player.tap("d")
    assert [cap.key for cap in player.top.content.walk() if isinstance(cap, KeyCap) and cap.lit] == ["w", ";"]


def test_a_key_held_for_three_seconds_acts_once(player):
    player.open()
    player.tap("space")
    player.hold("d")
    for _ in range(30):
        time.sleep(0.1)  # the X server repeats keys in real time
        player.wait(0.1)
    assert player.report["cursors"][0]["cell"] == [4, 0, 3]


def test_twelve_keys_at_once_all_count(player):
    screen = player.open()
    player.tap("space")
    player.hold(*"dse2rlko0pwi")
    assert len(screen.session.replay().commands) == 12


def test_mashing_across_the_end_freezes_the_score_and_keeps_the_result(player):
    player.open(round_ticks=30)
    player.tap("space", "r")
    player.wait(0.5)
    end = player.report
    for _ in range(8):
        player.tap(*(key for key in KEY_CODES if key not in ("f11", "caps")))
        player.wait(0.05)
    player.click("Play again")
    assert isinstance(player.top, ResultCard)
    assert player.report == end


def test_a_timed_script_ends_the_same_at_any_frame_rate(player):
    screen = player.open(round_ticks=90)
    keyboard = player.app.window.output.get_input_device(0)
    endings = []
    for fps in (30, 60, 144, 240):
        screen.flow.restart()
        for key in "drerl;pk":
            player.wait(1 / 6 - 1 / fps, fps, seen=False)
            keyboard.raw_button_down(key)
            keyboard.raw_button_up(key)
            player.wait(1 / fps)
        player.wait(0.5, fps)
        endings.append((screen.session.replay().commands, player.report["blocks"], player.report["ticks"]))
    assert len(endings[0][0]) == 8
    assert endings == [endings[0]] * 4
