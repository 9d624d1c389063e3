"""docs/kit-reference.md has every public name as the code has it. A failure prints the lines to paste."""

import re
from random import Random

import esper
import pytest

from blockbuddies import kit, testing, toybox
from blockbuddies.assets import asset
from blockbuddies.core.paints import PAINTS
from tests.manual import DOCS, code_block, paragraph, quoted, section
from tests.signatures import signature

PAGE = (DOCS / "kit-reference.md").read_text("utf-8")
EXAMPLE = code_block(section("An example of rounds", "kit-reference.md"))


def entries():
    """The signature that begins each item of a list, and each block of code as one line, by name."""
    blocks = [
        " ".join(re.sub("  #.*", "", block).split()).replace("( ", "(").replace(", )", ")")
        for block in re.findall(r"```python\n(.*?)```", PAGE, re.S)
        if block != EXAMPLE and "toybox." not in block
    ]
    found = [*re.findall(r"(?m)^- `([^`]+)`", PAGE), *blocks]
    return {re.match(r"(?:class )?([\w.]+)", each)[1]: each for each in found}


def public_names():
    """Each with its module. Of the kit's classes, the members that are public are those on the page."""
    own = [
        name
        for name, value in vars(testing).items()
        if getattr(value, "__module__", "") == testing.__name__ and callable(value) and name[0] != "_"
    ]
    members = [f"Play.{name}" for name in vars(testing.Play) if name[0] != "_"]
    listed = [name for name in entries() if name.partition(".")[0] in kit.__all__]
    toys = dict.fromkeys([f"toybox.{name}" for name in toybox.__all__], toybox)
    return dict.fromkeys([*kit.__all__, *listed], kit) | dict.fromkeys([*own, *members], testing) | toys


def real_signature(module, name):
    """The toybox's names are too plain to stand alone."""
    prefix = "toybox." * (module is toybox)
    return prefix + signature(module, name.removeprefix(prefix))


def test_every_public_name_has_its_real_signature():
    on_the_page = entries()
    real = {name: real_signature(module, name) for name, module in public_names().items()}
    if missing := [f"- `{line}`" for name, line in real.items() if on_the_page.get(name) != line]:
        pytest.fail("\n".join(["docs/kit-reference.md lacks, or differs from:", *missing]), pytrace=False)


def test_it_lists_nothing_that_is_not_public():
    assert entries().keys() - public_names().keys() == set()


def test_it_lists_every_sound_and_paint():
    sounds = sorted(file.stem for file in asset("sounds").glob("*.ogg"))
    assert sorted(quoted(paragraph(PAGE, "The sounds are"))) == sounds
    assert quoted(paragraph(PAGE, "A paint is").partition("A symbol")[0]) == list(PAINTS)


def example_game():
    code = {"kit": kit, "esper": esper}
    exec(EXAMPLE, code)
    parts = {"spawn": code["spawn"], "systems": code["systems"]}
    return kit.island_game("circle", "Circle", goal="", rules=kit.IslandRules, bot=kit.IslandBot, **parts)


def test_the_example_of_rounds_plays_as_it_says():
    with testing.playing(example_game()) as play:
        rounds, home = play.match.the(kit.Rounds), play.of(1, kit.Home)
        for number in (1, 2, 3):
            assert len(play.match.every(kit.Zone)) == 1
            assert not play.has(1, kit.Rooted)
            play.put(1, 0, 0)
            play.step_until(lambda: rounds.phase == "rest")
            assert (play.scores, play.match.every(kit.Zone)) == ([number, 0], [])
            play.step(kit.ticks(2))
            assert play.of(1, kit.Position).distance_to(kit.Position(home.x, home.z)) == 0
            assert not play.has(1, kit.Walking)
        assert play.match.winner == 1


def test_nothing_slows_a_thing_that_slides():
    with testing.playing(example_game()) as play:
        at = kit.Position(0, 0)
        esper.create_entity(at, kit.Velocity(10), kit.Body())
        play.step(50)
        assert at.x == 500


def test_a_lone_button_is_where_jump_was():
    usual, lone = kit.island_controls(), kit.island_controls(jump="")
    assert (lone.key_sets[0]["use"], lone.pad["a"]) == (usual.key_sets[0]["jump"], "use")


@pytest.mark.parametrize(("seats", "turns"), [(2, 2), (3, 2), (4, 1), (8, 1)])
def test_each_seat_has_so_many_turns(seats, turns):
    _, taken = kit.taking_turns(seats, kit.ticks(60), (1, 1), kit.Dice(Random(0)))
    assert sorted(taken.order) == sorted([*range(1, seats + 1)] * turns)
