"""Lets homes on a simulated link play on until something has happened."""

import pytest

from blockbuddies.storage import replays


def play(homes, until, of=None, seconds=700):
    for _ in range(seconds * 60):
        if until():
            return
        homes.frame(of)
    pytest.fail("it never happened")


def wait(homes, seconds, of=None):
    end = homes.network.now + seconds
    play(homes, lambda: homes.network.now >= end, of)


def to_the_end(homes, of=None):
    """Returns the one replay that all have."""
    sessions = [home.session for home in of or homes.all]
    play(homes, lambda: all(session.finished for session in sessions), of)
    assert (
        len(
            {
                (each.confirmed.checksum(), each.match.checksum(), replays.encode(each.replay()))
                for each in sessions
            }
        )
        == 1
    )
    assert [session.differs_at for session in sessions] == [None] * len(sessions)
    return sessions[0].replay()
