"""Getting about a party in the window."""

import time

from blockbuddies.app.party.flow import open_party
from blockbuddies.app.party.match import CupMatch
from blockbuddies.app.party.ready import ReadyFlow
from blockbuddies.storage.cup import cup_file

LOOPBACK = ("127.0.0.1", 0)


def live_until(player, condition, *others, seconds=60):
    """Time passes as it really does, here and in any homes without a window."""
    last = began = time.monotonic()
    while not condition():
        assert last - began < seconds, f"it never happened: {player.top}"
        time.sleep(0.01)
        before, last = last, time.monotonic()
        player.wait(last - before, fps=1, seen=False)
        for home in others:
            home.frame(last, last - before)


def enter_party(player, cup=None):
    if cup:
        cup_file().save(cup)
    player.ui.screens.pop_to(None)
    open_party(player.shell, lambda: player.ui.screens.pop_to(None))
    player.wait(1 / 60)
    return player.ui.screens[0]


def flow(player):
    return player.shell.live and player.shell.live.flow


def choose(player, *names):
    for name in names:
        player.button(name).action()


def to_practice(player):
    """From "Welcome back", the island or the standings."""
    if "resume" in getattr(player.top, "buttons", ()):
        choose(player, "resume")
    if flow(player):
        player.top.pause()
    choose(player, player.top.focus)
    assert isinstance(flow(player), ReadyFlow)


def to_match(player):
    if not isinstance(flow(player), ReadyFlow):
        to_practice(player)
    flow(player).restart()
    assert isinstance(flow(player), CupMatch)


def finish_match(player):
    player.shell.live.session.run()
    flow(player).leave()
