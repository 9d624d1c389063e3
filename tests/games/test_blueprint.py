from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from blockbuddies.components import Clock
from blockbuddies.components.blocks import BlueprintProgress
from blockbuddies.core.commands import Command
from blockbuddies.core.events import Cue
from blockbuddies.games.blocks.bots.assembler import Assembler
from blockbuddies.games.blocks.game import BLOCKS
from blockbuddies.games.blocks.models import blueprints
from blockbuddies.games.blocks.state import blocks_of
from blockbuddies.session import Live
from tests.helpers import P1, P2, cubes, setup_of

LEVELS = range(1, len(blueprints()) + 1)
# Under P1's cursor, and two cells to its right.
PAIR = cubes("Pair", {(3, 0, 3): "sky", (5, 0, 3): "berry"})


@pytest.fixture
def match():
    with setup_of(mode="blueprint", model=PAIR).start() as match:
        yield match


def press(match, actions, seat=P1):
    return match.step([Command(seat, action) for action in actions.split()])


def test_the_finished_model_ends_the_match_with_three_stars_and_no_winner(match):
    press(match, "place right right berry")
    assert not match.over
    assert Cue("win") in press(match, "place")
    assert (match.over, match.winner, match.the(BlueprintProgress).stars) == (True, None, 3)


def test_colours_must_match(match):
    assert Cue("thud") in press(match, "place right right place")
    assert (match.over, match.the(BlueprintProgress).fitted) == (False, 1)
    press(match, "berry place")
    assert match.over


def test_stray_blocks_must_go_whoever_left_them(match):
    press(match, "place", P2)
    press(match, "place right right berry place")
    assert (match.over, match.the(BlueprintProgress).fitted, match.the(BlueprintProgress).strays) == (
        False,
        2,
        1,
    )
    press(match, "remove", P2)
    assert match.over


@pytest.mark.parametrize(
    ("deadline", "late", "stars"), [(0, 0, 3), (0, 1, 2), (1, 1, 1), (2, 0, 1), (2, 1, 0)]
)
def test_each_deadline_costs_a_star(match, deadline, late, stars):
    for _ in range(match.the(BlueprintProgress).deadlines[deadline] + late - 1):
        match.step()
    press(match, "place right right berry place")
    assert (match.over, match.the(BlueprintProgress).stars) == (True, stars)


@given(
    st.lists(st.tuples(st.sampled_from([P1, P2]), st.sampled_from(sorted(BLOCKS.actions) + ["place"] * 6)))
)
def test_the_counts_always_match_the_board_even_after_a_snapshot(presses):
    model = cubes("Corner", {(x, y, 3): "sky" for x in (2, 3, 4) for y in (0, 1)})
    with setup_of(mode="blueprint", model=model).start() as match:
        for number, (seat, action) in enumerate(presses):
            press(match, action, seat)
            if number == 5:
                match.restore(match.snapshot())
        blocks, job = blocks_of(match), match.the(BlueprintProgress)
        assert job.fitted == sum(model.colors.get(cell) == block.color for cell, block in blocks.items())
        assert job.strays == len(blocks.keys() - model.colors.keys())


@pytest.mark.parametrize("level", LEVELS)
def test_a_person_alone_can_win_three_stars(level):
    """At two and a half presses a second, one in twelve a slip, after looking for three seconds."""
    person = Assembler(P1, "normal", Random(level))
    with setup_of(seats=["human"], mode="blueprint", level=level).start() as match:
        while not match.over:
            pressing = match.ticks >= 180 and match.ticks % 24 == 0
            match.step([Command(P1, person.choose(match))] if pressing else [])
        assert match.the(BlueprintProgress).stars == 3


def test_a_dawdler_still_finishes_but_with_fewer_stars():
    with Live(setup_of(seats=["easy"], mode="blueprint", level=8)) as session:
        session.run()
        assert session.report()["stars"] in (1, 2)


def test_two_bots_share_the_work():
    def seconds(*seats):
        with Live(setup_of(seats=seats, mode="blueprint", level=10)) as session:
            session.run()
            return session.match.the(Clock).elapsed / 60

    assert seconds("hard", "hard") < 0.8 * seconds("hard")


def test_there_are_a_dozen_models_that_get_harder():
    pars = [model.par for model in blueprints()]
    assert len(pars) >= 12
    assert (pars[:16], pars[16:]) == (sorted(pars[:16]), sorted(pars[16:]))  # flat, and solid


@pytest.mark.parametrize("model", blueprints()[:16], ids=lambda model: model.name)
def test_no_block_of_a_flat_model_is_buried_from_the_camera(model):
    cells = model.colors
    assert all({(x, y + 1, z), (x, y, z + 1), (x - 1, y, z)} - cells.keys() for x, y, z in cells)
