"""Bots leave people's builds alone, and the rules count only those who play."""

import pytest

from blockbuddies.components.blocks import BlueprintProgress
from blockbuddies.core.commands import Command
from blockbuddies.games.blocks.blueprint import deadlines
from blockbuddies.games.blocks.state import blocks_of
from blockbuddies.kit import EDGE, Announcement, Position, Score, ticks
from blockbuddies.net.online import Online
from blockbuddies.session import Live
from tests.helpers import replay_from, setup_of

FLOOR = [[x, 0, z, 1, "white"] for x in range(16) for z in range(16) if (x + z) % 3]


def test_no_bot_stands_in_for_a_builder_who_is_away():
    setup = setup_of("blocks", ("human", "human"), mode="free", blocks=FLOOR)
    with Live(setup) as at_home, Online(setup, (0, 1), home=0, number=1) as between_homes:
        at_home.stand_in(2)
        between_homes.take_over(1)
        for session in (at_home, between_homes):
            session.run(until_tick=ticks(20))
            assert session.replay().commands == []


@pytest.mark.parametrize("skill", ["normal", "hard"])
def test_a_bot_that_was_asked_to_build_never_replaces_a_persons_block(skill):
    with Live(setup_of("blocks", ("human", skill), mode="free", blocks=FLOOR)) as session:
        theirs = dict(blocks_of(session.match))
        session.run(until_tick=ticks(60))
        assert theirs.items() < blocks_of(session.match).items()


def built(seats, helper_from=None):
    """Seat 1 builds as an easy bot would, and seat 2 from a tick on."""
    with Live(setup_of("blocks", seats, mode="blueprint", level=3)) as session:
        session.stand_in(1, "easy")
        lit = []
        while not session.finished:
            if session.match.ticks == helper_from:
                session.stand_in(2, "hard")
            session.step()
            lit.append(session.match.the(BlueprintProgress).stars_at(session.match.ticks))
        return session.match.the(BlueprintProgress), session.replay(), lit


def test_an_untouched_seat_does_not_shorten_a_blueprints_time():
    alone, beside_nobody = built(("human",))[0], built(("human", "human"))[0]
    assert (beside_nobody.deadlines, beside_nobody.stars) == (alone.deadlines, alone.stars)


def test_a_second_builder_shortens_only_the_time_that_is_left():
    rules = setup_of("blocks", mode="blueprint", level=3).rules
    one, two = deadlines(rules, 1)[0], deadlines(rules, 2)[0]
    early, late = (built(("human", "human"), start)[0].deadlines[0] for start in (0, ticks(12)))
    assert two <= early < late < one


def test_a_replay_from_before_that_rule_counts_seats():
    stored = b'{"format": 2, "game": "blocks", "mode": "blueprint", "seed": 0, "commands": []}'
    setup = replay_from(stored).setup
    with setup.start() as match:
        assert (
            match.the(BlueprintProgress).deadlines == deadlines(setup.rules, 2) != deadlines(setup.rules, 1)
        )


@pytest.mark.parametrize(("seats", "said"), [(4, "Everyone has 2 lives"), (6, "Everyone has 1 life")])
@pytest.mark.parametrize("mode", ["classic", "ghosts"])
def test_quick_tag_in_a_cup_says_how_many_lives_there_are(mode, seats, said):
    declared = setup_of("quicktag", mode=mode).declaration
    setup = setup_of("quicktag", ("easy",) * seats, mode=mode, **declared.cup.rules)
    with setup.start() as match:
        assert declared.options.terms(setup.rules, seats) == said
        assert {score.points for score in match.every(Score)} == {int(said.split()[2])}


def test_a_replay_of_the_flat_sumo_says_so_when_a_slip_pays_everyone_else():
    with Live(setup_of("sumo", ("human",) * 3, count_in_ticks=1, arena=None, fall_points=1)) as session:
        match = session.match
        match.query(Score, Position)[0][1].x = EDGE
        while not any(score.points for score in match.every(Score)):
            session.step([Command(1, "-use")])
        assert [score.points for score in match.every(Score)] == [0, 1, 1]
        assert "+1 for everyone else" in match.the(Announcement).text
        session.run(until_tick=match.ticks + ticks(2))
        assert match.the(Announcement).text == ""
