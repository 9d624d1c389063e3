"""A pad and a phone work wherever the keys do."""

from typing import NamedTuple

import pytest

from blockbuddies.components import Clock
from blockbuddies.components.tag import Ghost, Puddle
from blockbuddies.games.tag.state import it_of
from blockbuddies.ui.replays.list import ReplayList
from tests.helpers import cubes, the_ghost
from tests.window.socket_phone import socket_phone
from tests.window.test_replays import SMALL, building, watch
from tests.window.test_tag_modes import run_until
from tests.window.test_tag_play import FLAT_FIELD
from tests.window.virtual_pad import VirtualPad


class Control(NamedTuple):
    on_a_pad: str
    on_a_phone: str


RIGHT, RAISE, PLACE = Control("right", "right"), Control("rb", "raise"), Control("a", "place")
JUMP, DASH = Control("a", "jump"), Control("x", "dash")


class WithPad:
    def __init__(self, pad):
        self._pad = pad

    def sit_and_start(self):
        self._pad.tap("a", "start")

    def tap(self, *controls):
        self._pad.tap(*(control.on_a_pad for control in controls))

    def hold(self, *controls):
        for control in controls:
            self._pad.set(control.on_a_pad, True)

    def move(self, *moves):
        self._pad.tap(*({"accept": "a", "back": "b"}.get(move, move) for move in moves))


class WithPhone:
    def __init__(self, phone):
        self._phone = phone

    def sit_and_start(self):
        self._phone.sit(1)
        self.move("start")
        self._phone.await_page(lambda page: page["playing"])

    def tap(self, *controls):
        self._phone.send(*(["press", 1, control.on_a_phone] for control in controls))

    def hold(self, *controls):
        self._phone.send(*(["press", 1, "+" + control.on_a_phone] for control in controls))

    def move(self, *moves):
        for move in moves:
            self._phone.send(["choose", move])


@pytest.fixture(params=["pad", "phone"])
def device(request, player):
    player.resize(*SMALL)
    if request.param == "pad":
        yield WithPad(VirtualPad(player))
    else:
        with socket_phone(player) as phone:
            yield WithPhone(phone)


def test_it_flies_a_ghost_and_drips(player, device):
    rules = {"lives": 1, "round_ticks": (900, 1, 1), "count_in_ticks": 20, "arenas": [FLAT_FIELD]}
    screen = player.open("quicktag", ["human"] * 3, mode="ghosts", seed=1, **rules)
    device.sit_and_start()
    match = screen.session.match
    assert it_of(match) == 1  # and so is the first out
    run_until(screen, lambda: match.every(Ghost) and match.the(Clock).elapsed > 60)
    _, ghost = the_ghost(match)
    before = ghost.now
    device.hold(RIGHT, JUMP, DASH)
    player.wait(0.6)
    assert (ghost.now.x > before.x, ghost.now.y > before.y, len(match.every(Puddle))) == (True, True, 1)


def test_it_builds_a_blueprint_from_the_one_seat(player, device):
    model = cubes("Two", {(4, 0, 3): "sky", (4, 1, 3): "sky"})
    player.open(seats=["human"], mode="blueprint", level=0, model=model)
    device.sit_and_start()
    device.tap(RIGHT, PLACE, RAISE, PLACE)
    assert (player.report["fitted"], player.report["over"]) == (2, True)


def test_it_pauses_seeks_and_leaves_a_replay(player, device):
    match = watch(player, building()).session.match
    player.rest()
    device.move("start")
    paused_at = match.ticks
    device.move("right", "right", "left")
    player.wait(0.2)
    assert match.ticks == paused_at + 180
    device.move("back", "down", "down", "down", "accept")
    assert isinstance(player.top, ReplayList)
