import pytest

from blockbuddies.catalog import GAMES
from blockbuddies.session import Live
from tests.cups import brief_rules, cup_modes
from tests.helpers import setup_of


@pytest.mark.parametrize(
    ("game", "mode"), [(game.id, mode.id) for game, mode in cup_modes() if mode.ranking_scores]
)
def test_a_cup_match_is_decided_when_play_ends_and_its_ranks_never_change_after(game, mode):
    rules = brief_rules(GAMES[game].mode(mode), round_ticks=20)
    celebration = 30 if "finale_ticks" in rules else 0
    rules |= {"finale_ticks": (10, 20, celebration)} if celebration else {}
    with Live(setup_of(game, ["human"] * 2, mode=mode, **rules)) as session:
        while not session.decided:
            session.step()
        ranking_scores, tick = session.setup.declaration.ranking_scores(session.match), session.match.ticks
        session.run()
        assert (session.setup.declaration.ranking_scores(session.match), session.match.ticks) == (
            ranking_scores,
            tick + celebration,
        )
