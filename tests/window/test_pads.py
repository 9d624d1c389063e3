import sys

from blockbuddies.app.devices.pads import Pads
from blockbuddies.catalog import GAMES
from blockbuddies.components import Buttons
from blockbuddies.components.black import Pointer, Puzzle
from blockbuddies.components.tag import TILE, Motion
from blockbuddies.controls.gamepads import Gamepads
from blockbuddies.storage.bindings import default_bindings
from blockbuddies.ui.hub import Hub
from blockbuddies.ui.pause import PauseMenu
from blockbuddies.ui.result import ResultCard
from tests.helpers import runners
from tests.window.socket_phone import socket_phone
from tests.window.tidy import assert_tidy
from tests.window.virtual_pad import VirtualPad


def cursors(player):
    return [cursor["cell"] for cursor in player.report["cursors"]]


def test_two_pads_go_from_launch_through_a_match_to_the_hub_with_no_keyboard(player):
    player.open(round_ticks=120)
    one, two = VirtualPad(player), VirtualPad(player)
    one.tap("a")
    two.tap("b")
    assert player.texts().count("Gamepad") == 2
    assert_tidy(player, player.top.content)
    one.tap("start")
    one.tap("a", "rb", "y", "up", "a", "lb", "a", "x")
    two.tap("left", "a")
    player.rest()
    two.tap("start")
    assert isinstance(player.top, PauseMenu)
    two.tap("start")
    player.wait(3)
    assert player.report["blocks"] == [[3, 0, 3, 1, "sky"], [3, 1, 2, 1, "mint"], [11, 0, 12, 2, "sun"]]
    assert isinstance(player.top, ResultCard)
    two.choose("Change players")
    player.rest()
    one.choose("More games")
    assert isinstance(player.top, Hub)
    one.choose("quicktag")
    assert player.controllers.kinds == ("human", "human", "normal", "normal")
    assert_tidy(player, player.top.content)


def test_a_pad_leaves_a_seat_whose_keys_were_tried_and_can_move_to_another(player):
    player.open("quicktag")
    player.tap("w")
    pad = VirtualPad(player)
    pad.tap("a")
    assert list(player.controllers.holders) == [2]
    pad.choose("P4 human")
    assert list(player.controllers.holders) == [4]
    player.click("P4 easy")
    assert player.controllers.holders == {}


def test_a_drifting_stick_does_nothing_and_a_jittering_one_is_one_step(player):
    player.open()
    pad = VirtualPad(player)
    pad.tap("a", "start")
    pad.lean(0.2)
    player.wait(1)
    assert cursors(player)[0] == [3, 0, 3]
    for lean in (0.5, 0.6, 0.5, 0.62, 0.35, 0.58, 1, 0.5, 0):
        pad.lean(lean, lean / 2)
    assert cursors(player)[0] == [4, 0, 3]
    pad.lean(0, -1)
    assert cursors(player)[0] == [4, 0, 2]


def test_a_tag_rumbles_and_an_unplugged_pad_pauses_lets_go_and_gets_its_seat_back(player):
    player.open("tag", count_in_ticks=1)
    pad = VirtualPad(player)
    pad.tap("a", "start")
    pad.lean(1)
    runners(player.screen.session.match)[0].put(Motion(10 * TILE, TILE))
    runners(player.screen.session.match)[1].put(Motion(13 * TILE, TILE))
    player.wait(0.3)
    assert any(pad.rumbles)
    pad.unplug()
    assert player.top.prompt == "Waiting for Red"
    pad.plug()
    player.rest()
    pad.choose("Resume")
    player.wait(0.2)
    assert player.screen.session.match.every(Buttons)[0].held == []
    pad.set("left", True)
    assert runners(player.screen.session.match)[0].now.vx < 0


def test_a_pad_unplugged_on_a_start_card_keeps_its_seat_until_the_keys_take_it(player):
    player.open()
    pad = VirtualPad(player)
    pad.tap("a")
    pad.unplug()
    assert "Gamepad away" in player.texts()
    player.click("options")
    player.click("P1 human")
    assert "Gamepad away" not in player.texts()
    player.tap("space", "d")
    assert cursors(player)[0] == [4, 0, 3]


def test_two_like_pads_reconnected_in_reverse_order_get_one_seat_each(player):
    player.open()
    one, two = VirtualPad(player), VirtualPad(player)
    one.tap("a")
    two.tap("a", "start")
    for step in (one.unplug, two.unplug, two.plug, one.plug):
        step()
    assert player.controllers.holders == {}
    one.tap("a")
    two.tap("a")
    player.rest()
    two.tap("start")
    one.tap("right")
    two.tap("up")
    assert cursors(player) == [[4, 0, 3], [12, 0, 11]]


def test_a_pad_plugged_in_mid_game_joins_with_a_press(player):
    player.open(seats=("easy", "human"))
    player.tap("space")
    VirtualPad(player).tap("a", "left")
    assert cursors(player)[1] == [11, 0, 12]


def test_a_stick_steers_the_pointer_of_black_and_a_holds_it(player):
    screen = player.open("black")
    screen.flow.play(2)
    pad = VirtualPad(player)
    pad.lean(0.2, 0.1)
    player.wait(0.5)
    assert screen.runner.view.steered is None
    pad.lean(0.7, -0.7)
    player.wait(0.1)
    pad.lean(0)
    x, y = screen.session.match.the(Pointer).at
    assert 30 < x == -y < 120
    pad.set("a", True)
    player.wait(4)
    assert screen.session.match.the(Puzzle).stage == 1


def test_without_sdl_there_are_simply_no_pads(monkeypatch):
    monkeypatch.setitem(sys.modules, "sdl2", None)
    pads = Gamepads()
    assert (pads.take_changes(), pads.steering()) == ([], (0, 0))


def test_a_pad_unplugged_while_rebinding_ends_the_wait(player):
    player.open("tag")
    pad = VirtualPad(player)
    pad.tap("a", "start", "start")
    pad.choose("Settings")
    pad.choose("Change keys")
    pad.choose("left")
    assert player.top.captures_keys
    pad.unplug()
    assert not player.top.captures_keys
    player.tap("x")
    assert player.ui.settings.current.keys == default_bindings(GAMES)


def test_one_match_of_quick_tag_mixes_a_keyboard_a_pad_a_phone_and_a_bot(player):
    screen = player.open("quicktag", count_in_ticks=1, lives=1, round_ticks=(30, 30, 30), break_ticks=1)
    player.tap("w")
    pad = VirtualPad(player)
    pad.tap("a")
    with socket_phone(player) as phone:
        phone.sit(3)
        pad.tap("start")
        player.hold("d")
        pad.set("left", True)
        phone.await_page(lambda page: page["playing"])
        phone.send(["press", 3, "+right"], ["press", 1, "+jump"])
        player.until(lambda: player.wait(0.5, seen=False) or isinstance(player.top, ResultCard))
    commands = {(command.seat, command.action) for _, command in screen.session.replay().commands}
    assert {(1, "+right"), (2, "+left"), (3, "+right")} <= commands
    assert {seat for seat, _ in commands} == {1, 2, 3, 4}
    assert (1, "+jump") not in commands
    assert player.report["seats"] == ["human", "human", "human", "normal"]


def test_a_pad_joins_only_where_seats_show_and_can_start_a_match_of_bots(player):
    player.open(mode="free").flow.open_saved_work()
    pad = VirtualPad(player)
    pad.tap("b")
    assert (player.top.shows_devices, player.controllers.holders) == (True, {})
    screen = player.open("tag", ["easy", "hard"])
    pad.tap("start")
    assert (screen.running, player.report["seats"]) == (True, ["easy", "hard"])


def test_a_pad_that_sdl_cannot_map_joins_with_a_plain_layout(player):
    player.open()
    pad = VirtualPad(player, b"Cheap pad", unmapped=True)
    assert [(each.name, each.mapped) for each in player.app.pads._gamepads.found()] == [("Cheap pad", False)]
    pad.lean(-1)  # as pedals rest
    assert player.top.focus == "start"
    pad.lean(0)
    pad.tap(0, 9, 0)
    pad.hat("right")
    pad.lean(0, 1)
    pad.tap(5, 0)
    assert [block[:3] for block in player.report["blocks"]] == [[3, 0, 3], [4, 1, 4]]


def test_a_players_own_mapping_is_used_however_the_file_was_saved(player, home):
    player.open()
    probe = VirtualPad(player, b"Odd pad", unmapped=True)
    [found] = player.app.pads._gamepads.found()
    probe.unplug()
    home.mkdir(exist_ok=True)
    lines = [
        f"{found.guid},Odd pad,a:b7,start:b1,",
        "# for another system",
        f"{found.guid},Odd pad,a:b2,start:b3,platform:Android,",
        "nonsense",
    ]
    (home / "gamecontrollerdb.txt").write_text("\r\n".join(lines), "utf-8-sig")
    player.app.pads.close()
    player.app.pads = Pads(player.shell)
    assert "Line 4 of gamecontrollerdb.txt" in player.app.chrome.notice
    VirtualPad(player, b"Odd pad", unmapped=True).tap(7, 1, 7)
    assert len(player.report["blocks"]) == 1
