import pytest

from blockbuddies.components import Score
from blockbuddies.components.blocks import Block, Cursor
from blockbuddies.components.blocks.events import (
    BlockClaimed,
    BlockPlaced,
    BlockRecolored,
    BlockRemoved,
    EditRequested,
)
from blockbuddies.core.commands import Command
from blockbuddies.core.events import MatchEnded, TimeUp
from blockbuddies.systems.blocks.input import Input
from blockbuddies.systems.blocks.placement import Placement
from blockbuddies.systems.blocks.scoring import Scoring
from blockbuddies.systems.verdict import Verdict
from tests.helpers import P1, P2

HERE = (3, 4, 3)


def press(match, *actions):
    return match.step([Command(P1, action) for action in actions])


@pytest.mark.parametrize(
    ("action", "one_step", "edge"),
    [
        ("forward", (3, 4, 2), (3, 4, 0)),
        ("back", (3, 4, 4), (3, 4, 15)),
        ("left", (2, 4, 3), (0, 4, 3)),
        ("right", (4, 4, 3), (15, 4, 3)),
        ("lower", (3, 3, 3), (3, 0, 3)),
        ("raise", (3, 5, 3), (3, 7, 3)),
    ],
)
def test_a_press_moves_one_cell_and_stops_at_the_edge(rig, action, one_step, edge):
    match = rig(Input(), [Cursor(P1, HERE, "sky")])
    press(match, action)
    assert match.the(Cursor).cell == one_step
    press(match, *[action] * 20)
    assert match.the(Cursor).cell == edge
    assert press(match, action) == []


def test_an_edit_carries_the_cell_and_colour_of_its_moment(rig):
    match = rig(Input(), [Cursor(P1, HERE, "sky")])
    events = press(match, "place", "right", "berry", "place", "remove")
    assert [event for event in events if isinstance(event, EditRequested)] == [
        EditRequested(P1, HERE, "sky"),
        EditRequested(P1, (4, 4, 3), "berry"),
        EditRequested(P1, (4, 4, 3), None),
    ]


def test_cycle_goes_round_the_colours(rig):
    match = rig(Input(), [Cursor(P1, HERE, "sky")])
    seen = [press(match, "cycle") and match.the(Cursor).color for _ in range(4)]
    assert seen == ["mint", "sun", "berry", "sky"]


def test_placing_on_an_empty_cell_makes_a_block_even_in_mid_air(rig):
    match = rig(Placement())
    assert match.feed(EditRequested(P1, HERE, "mint")) == [BlockPlaced(P1, HERE, "mint")]
    assert match.every(Block) == [Block(HERE, P1, "mint")]


@pytest.mark.parametrize("color", ["sun", "berry"])
def test_placing_on_a_rivals_block_claims_it_whatever_its_colour(rig, color):
    match = rig(Placement(), [Block(HERE, P2, "sun")])
    assert match.feed(EditRequested(P1, HERE, color)) == [BlockClaimed(P1, HERE, color, previous_owner=P2)]
    assert match.every(Block) == [Block(HERE, P1, color)]


def test_placing_on_your_own_block_recolours_it_or_does_nothing(rig):
    match = rig(Placement(), [Block(HERE, P1, "sun")])
    assert match.feed(EditRequested(P1, HERE, "sun")) == []
    assert match.feed(EditRequested(P1, HERE, "sky")) == [BlockRecolored(P1, HERE, "sky")]
    assert match.every(Block) == [Block(HERE, P1, "sky")]


def test_remove_takes_anyones_block_and_ignores_an_empty_cell(rig):
    match = rig(Placement(), [Block(HERE, P2, "sun")])
    remove = EditRequested(P1, HERE, None)
    assert match.feed(remove, remove) == [BlockRemoved(P1, HERE, "sun", previous_owner=P2)]
    assert match.every(Block) == []


@pytest.mark.parametrize(
    ("edit", "scores"),
    [
        (BlockPlaced(P1, HERE, "sky"), [6, 5]),
        (BlockClaimed(P1, HERE, "sky", previous_owner=P2), [6, 4]),
        (BlockRecolored(P1, HERE, "sky"), [5, 5]),
        (BlockRemoved(P1, HERE, "sky", previous_owner=P2), [5, 4]),
        (BlockRemoved(P1, HERE, "sky", previous_owner=P1), [4, 5]),
    ],
)
def test_scores_follow_ownership(rig, edit, scores):
    match = rig(Scoring(), [Score(P1, 5)], [Score(P2, 5)])
    match.feed(edit)
    assert [score.points for score in match.every(Score)] == scores


@pytest.mark.parametrize(("points", "winner"), [((3, 1), P1), ((0, 1), P2), ((2, 2), None)])
def test_the_higher_score_wins_when_time_is_up(rig, points, winner):
    match = rig(Verdict(), [Score(P1, points[0])], [Score(P2, points[1])])
    assert match.feed() == []
    assert match.feed(TimeUp()) == [MatchEnded(winner)]
