"""Two real programs, each with a window and a data folder of its own, played by keys and the mouse alone."""

import json
import time

import pytest

from tests.window.clipboards import copied_elsewhere
from tests.window.program import wait_for
from tests.window.watched import Watched

HOSTING = ("host", "--direct", "127.0.0.1:0")


@pytest.fixture
def start(display, tmp_path):
    started = []

    def start(name, *arguments):
        started.append(Watched(tmp_path / name, *arguments, left=485 * (name == "away")))
        return started[-1]

    yield start
    for each in started:
        each.process.kill()


def test_each_home_is_killed_once_and_everyone_ends_with_their_own_buddy_and_points(start, tmp_path):
    def stored(home, file):
        return json.loads((tmp_path / home / f"{file}.json").read_text())

    def press_on_until(condition):
        def reached():
            for window in (guest, host):
                if condition():
                    return True
                window.press("space")
            time.sleep(0.6)  # a card ignores a finger that never rests
            return False

        for _ in range(150):
            if reached():
                return
        raise AssertionError(f"it never happened: {host.seen}, {guest.seen}")

    def standings_after(matches):
        return lambda: (
            len(stored("home", "cup")["results"]) >= matches and "next_match" in host.seen["buttons"]
        )

    host = start("home", *HOSTING)
    invite = host.printed()
    host.press("v")
    guest = start("away", "join", invite)
    wait_for(lambda: host.shows("Let Fox join?"))
    host.click("confirm")
    host.click("done")
    host.press("space")
    host.click("short")
    host.click("start")
    press_on_until(standings_after(1))
    players = stored("home", "cup")["players"]
    assert [each["name"] for each in players] == ["Fox", "Fox 2"]

    guest.kill()
    guest = start("away", "join", invite)
    wait_for(lambda: guest.seen["phase"] in ("Standings", "Voting"))
    press_on_until(standings_after(2))

    host.kill()
    before = stored("home", "cup")["results"]
    host = start("home", *HOSTING)
    guest.click("join")
    with copied_elsewhere(host.printed()):
        guest.press("ctrl+v")
        time.sleep(0.7)
    guest.press("Return")
    wait_for(lambda: host.shows("Let Fox join?"))
    host.click("confirm")  # before the host's own Fox has pressed anything
    host.click("done")
    host.press("v")
    press_on_until(lambda: host.seen["phase"] == "Podium")
    wait_for(lambda: guest.seen["phase"] == "Podium")
    wait_for(lambda: host.shows("the Party Cup!"))
    time.sleep(2)  # while the towers grow
    shown = host.seen["texts"]
    host.kill()
    guest.kill()

    cup = stored("home", "cup")
    assert (cup["players"], cup["results"][: len(before)]) == (players, before)
    assert len(cup["results"]) == len(cup["fixtures"])
    assert not any(each["absent"] for each in cup["fixtures"])
    for home, player in zip(("home", "away"), players, strict=True):
        records = stored(home, "records")
        [(name, record)] = records["names"].items()
        points = shown[shown.index(player["name"]) + 1]
        assert (name, record["cups"], str(record["best_points"])) == ("Fox", 1, points)
        assert (records["buddies"]["Fox"]["buddy"]["color"], records["ids"]["Fox"]) == (
            "red",
            player["id"][17:],
        )
