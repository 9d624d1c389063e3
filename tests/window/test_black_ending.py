"""Black's ending waits until all 25 levels are solved."""

import pytest

from blockbuddies.games.black.bots.follower import next_move, perform
from blockbuddies.games.black.ui.cards import Win
from blockbuddies.games.black.ui.ending import Ending


def solve(player, level):
    player.flow.play(level)
    session = player.screen.session
    while not session.finished:
        for commands in perform(next_move(session.match)):
            if not session.finished:
                session.match.step(commands)
    player.flow.finish()


@pytest.mark.parametrize("last", [25, 28])
def test_the_last_level_leads_to_an_unsolved_one_and_that_to_the_ending(player, last):
    player.open("black")
    for level in set(range(1, last)) - {23}:
        player.flow.progress.record(level, None)
    solve(player, last)
    assert isinstance(player.top, Win)
    assert "Level 23" in player.texts()
    solve(player, 23)
    assert isinstance(player.top, Ending)
