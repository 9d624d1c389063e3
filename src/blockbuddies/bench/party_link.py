"""How soon an action shows everywhere, and what a party costs a guest while nothing happens.

It times the longest way: from one guest, through the host, to the window and the phones of another. The
network is in memory, and its delay just misses a frame each way, which is the worst that it can do.
"""

from __future__ import annotations

import os
import tempfile

from msgspec.structs import replace

from blockbuddies.app.app import App
from blockbuddies.app.devices.party_phones import PartyPhones
from blockbuddies.app.devices.phone_pages import Pages
from blockbuddies.app.party.screen import open_party
from blockbuddies.bench.measure import Figures, open_app
from blockbuddies.controls.controllers import Device
from blockbuddies.core.buddies import USUAL_BUDDIES
from blockbuddies.core.library import Library
from blockbuddies.core.tick import TICKS_PER_SECOND
from blockbuddies.home.host import Host
from blockbuddies.party.actions import GoBack, Join, Rename, StartCup
from blockbuddies.party.advance import open_party as first_state
from blockbuddies.party.players import player_id, random_id
from blockbuddies.storage.files import HOME
from blockbuddies.storage.identity import Identity
from blockbuddies.storage.rules import rules_for

FRAME = 1 / TICKS_PER_SECOND
ROUND_TRIP_FRAMES = 6.02
PHONES = range(1, 8)
IDLE_FRAMES = 10 * TICKS_PER_SECOND


def scene(games: Library, frames: int) -> tuple[str, Figures]:
    with tempfile.TemporaryDirectory() as scratch:
        os.environ[HOME] = scratch  # a party saves its players
        app = open_app(games)
        figures = measure(app, actions=max(2, frames // 30))
        app.close()
    return app.window.renderer, figures


def measure(app: App, actions: int) -> Figures:
    from blockbuddies.home.visitor import Visitor
    from blockbuddies.net.guest import GuestRoom
    from blockbuddies.net.host import HostRoom
    from blockbuddies.net.lossy import LossyTransport, Network, key_for

    games, key = app.ui.games, key_for("0123456789")
    network = Network(0, ROUND_TRIP_FRAMES * FRAME, jitter=0, loss=0)
    host = Host(first_state(random_id(), 0), games, lambda lineup: rules_for(games[lineup.game], lineup.mode))
    room = host.room = HostRoom(key, LossyTransport(network))
    actor, watcher = (
        Visitor(GuestRoom(key, LossyTransport(network, name), network.now), Identity(), games)
        for name in "ab"
    )
    screen, pages = open_party(app.shell, lambda: None), Pages(app.shell, PartyPhones(app.shell))
    screen.clock, screen.other_homes.visitor = lambda: network.now, watcher
    names_on: dict[int, set[str]] = {phone: set() for phone in PHONES}

    def frame() -> None:
        network.now += FRAME
        app.frame(FRAME)
        for phone, page in pages.changed(PHONES):
            names_on[phone] = {seat.name for seat in page.seats}
        for home in (host, actor):
            home.update(network.now)
            home.flush()
        for peer in room.callers:
            host.admit(peer)

    def settle() -> None:
        for _ in range(TICKS_PER_SECOND):
            frame()

    settle()
    for phone in PHONES:
        screen.players.claim(Device("Phone", phone))
    actor.act(Join(id := player_id(actor.id, random_id()), USUAL_BUDDIES[-1]))
    settle()
    for action in (StartCup("long"), GoBack()):  # eight players and a long cup make the largest state
        host.act(action)
    settle()

    slowest = 0
    for number in range(actions):
        buddy = replace(USUAL_BUDDIES[-1], name=f"Name {number}")
        actor.act(Rename(id, id, buddy))
        actor.flush()
        waited = 0
        while not all(buddy.name in names for names in names_on.values()):
            frame()
            waited += 1
        slowest = max(slowest, waited)
    settle()

    def carried() -> int:
        to_it = sum(peer.channel.bytes_sent for peer in room.guests if peer.id == watcher.id)
        return to_it + watcher.room.bytes_sent

    before = carried()
    for _ in range(IDLE_FRAMES):
        frame()
    idle = (carried() - before) / (IDLE_FRAMES * FRAME) / 1000
    return {"action_frames": slowest - ROUND_TRIP_FRAMES, "idle_kb_s": idle}
