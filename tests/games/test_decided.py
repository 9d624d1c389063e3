import pytest

from blockbuddies.games.cup.schedule import SHORT_RULES
from blockbuddies.session import Live
from tests.cups import brief_rules
from tests.helpers import setup_of


@pytest.mark.parametrize(("game", "mode"), SHORT_RULES)
def test_a_cup_match_is_decided_when_play_ends_and_its_merits_never_change_after(game, mode):
    rules = brief_rules(round_ticks=20)[game, mode]
    celebration = 30 if "finale_ticks" in rules else 0
    rules |= {"finale_ticks": (10, 20, celebration)} if celebration else {}
    with Live(setup_of(game, ["human"] * 2, mode=mode, **rules)) as session:
        while not session.decided:
            session.step()
        merits, tick = session.setup.recipe.merits(session.match), session.match.ticks
        session.run()
        assert (session.setup.recipe.merits(session.match), session.match.ticks) == (
            merits,
            tick + celebration,
        )
