"""The toys in a game that is not the adventure, made only of public names."""

import msgspec
import pytest

from blockbuddies import kit, toybox
from blockbuddies.games.adventure import level
from blockbuddies.kit import CELL
from blockbuddies.testing import playing
from tests.manual import code_block, section

EXAMPLE = code_block(section("Bricks, switches and creatures", "kit-reference.md"))
YARD = """
name = "Yard"
map = '''
SSSS...........
SSSS.b..p..G...
...............
.k.............
'''
[key]
b = { mark = "brick" }
p = { ground = "berry", mark = "switch" }
G = { stack = ["berry", "berry"], mark = "gate" }
k = { mark = "crab", facing = "right" }
"""


@pytest.fixture
def game(tmp_path):
    (tmp_path / "yard.toml").write_text(YARD)
    code = {"kit": kit, "toybox": toybox, "FOLDER": tmp_path}
    exec(EXAMPLE, code)
    code["Rules"].widest = 64
    return code["GAME"]


def test_a_brick_on_a_switch_holds_a_gate_open_and_a_crab_bounces_a_buddy(game):
    with playing(game) as play:
        plate = play.match.the(kit.Plate)
        brick, switch, gate = (plate.marked(mark)[0] for mark in ("brick", "switch", "gate"))
        play.put(1, *brick.place[:2])
        play.step()
        play.put(1, switch.place[0] - CELL, switch.place[1])
        assert (play.of(1, kit.Carrying).bricks, plate.height(gate.cell)) == (["orange"], 2 * CELL)
        play.press(1, "right", "use")
        play.step(30)
        assert (plate.height(switch.cell), plate.height(gate.cell)) == (CELL, 0)

        row = plate.marked("crab")[0].place[1]
        [crab] = (at for _, at in play.match.query(kit.Appearance, kit.Position) if at.z == row)
        play.put(2, crab.x + CELL // 2, crab.z)
        play.of(2, kit.Position).y = CELL
        play.step(30)
        assert play.of(2, kit.Position).y > CELL


@pytest.mark.parametrize("number", range(1, len(level.NAMES) + 1))
def test_the_toys_of_each_level_need_nothing_of_the_adventure(game, number):
    course = level.shipped(number)
    key = {}
    for letter, legend in course.key.items():
        marks = [mark for mark in legend.mark.split() if mark not in level.MARKS]
        starts = ["start"] * ("coin" in legend.mark or "checkpoint" in marks or "brick" in marks)
        key[letter] = msgspec.structs.replace(legend, mark=" ".join(marks + starts))
    rows, widest = course.map.split(), toybox.ToyArena.most_columns
    for left in {0, max(0, len(rows[0]) - widest)}:  # a level may be twice as wide as an arena
        letters, heights = (
            " ".join(row[left : left + widest] for row in each.split())
            for each in (course.map, course.heights)
        )
        with playing(
            game, 8, arena=toybox.ToyArena(course.name, letters, key, heights=heights), count_in_ticks=1
        ) as play:
            for seat in range(1, 9):
                play.press(seat, "use")
            play.step(40)
        assert not play.match.over
