"""Getting about a party in the window."""

import json
import time

from blockbuddies.app.party.gates import GatesFlow
from blockbuddies.app.party.match import PartyMatch
from blockbuddies.app.party.practice import PracticeFlow
from blockbuddies.app.party.screen import open_party
from blockbuddies.storage.files import data_folder
from tests.cups import KEY, save_cup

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
    """As the home whose id the tests' cups have."""
    player.ui.screens.pop_to(None)
    data_folder().mkdir(exist_ok=True)
    (data_folder() / "home.json").write_text(json.dumps({"format": 1, "key": KEY}))
    if cup:
        save_cup(cup)
    screen = open_party(player.shell, lambda: player.ui.screens.pop_to(None))
    player.wait(1 / 60)
    return screen


def flow(player):
    return player.shell.live and player.shell.live.flow


def choose(player, *names):
    for name in names:
        player.button(name).action()


def showing(player, words):
    content = getattr(player.top, "content", None)
    return bool(content) and any(words in text for text in player.texts(content))


def through_the_gates(player):
    """The host closes any votes."""
    while isinstance(flow(player), GatesFlow):
        player.top.pause()
        choose(player, "close_vote")


def to_practice(player):
    """From "Welcome back", the island or the standings."""
    if "new_party" in getattr(player.top, "buttons", ()):
        choose(player, "resume")
    if not isinstance(flow(player), PracticeFlow | GatesFlow):
        if flow(player):
            player.top.pause()
        choose(player, player.top.focus)
    through_the_gates(player)
    assert isinstance(flow(player), PracticeFlow)


def to_match(player):
    if not isinstance(flow(player), PracticeFlow):
        to_practice(player)
    flow(player).restart()
    assert isinstance(flow(player), PartyMatch)


def finish_match(player):
    player.shell.live.session.run()
    flow(player).leave()


def names(party):
    return [player.name for player in party.party.players]


def awaited(party):
    return {player.name for player in party.party.awaited}
