"""The family's builds, as arenas at its party."""

import os
from random import Random

import msgspec
import pytest

from blockbuddies.catalog import GAMES
from blockbuddies.core.creations import OwnArena
from blockbuddies.core.steps import finished
from blockbuddies.games.blocks import builds
from blockbuddies.home.own_arenas import finding_keepsake, finding_own_arenas
from blockbuddies.party.cup.gates import Gate
from blockbuddies.party.cup.schedule import fresh_arenas
from blockbuddies.party.lineups import chosen_rules
from blockbuddies.party.state import Lineup
from blockbuddies.storage.rules import rules_for
from tests.games.test_built_arenas import boxes

FLOOR = boxes(((2, 0, 2), (6, 1, 6)))


@pytest.fixture
def games():
    yield GAMES
    GAMES.own_arenas.clear()


def save(*each):
    """The latest first."""
    for age, build in enumerate(each):
        builds.SHELF.save(path := builds.SHELF.new_path().with_name(f"{age}.json"), build)
        os.utime(path, (1000 - age, 1000 - age))


def named(name, build=FLOOR, maker="Ana"):
    return msgspec.structs.replace(build, name=name, maker=maker)


def arena_in(key):
    return rules_for(
        GAMES["paint"], "classic", chosen_rules(Lineup(1, "paint", "classic", 0, (), arena=key), GAMES)
    ).arena


def test_the_latest_two_that_are_more_than_a_scribble_are_drawn_with_the_shipped_ones(games):
    save(named("Dot", boxes(((0, 0, 0), (2, 2, 2)))), named("One"), named("Two", maker=""), named("Three"))
    builds.SHELF.new_path().write_text("damaged")
    list(finding_own_arenas(games))
    drawn = fresh_arenas(games.without(["sumo"]), "paint", "classic", (), Random(1))
    assert {OwnArena.of(each) for each in drawn} == {None, ("One", "Ana"), ("Two", "")}
    assert (len(drawn), len(fresh_arenas(games, "karts", "classic", (), Random(1)))) == (
        5,
        len(GAMES["karts"].mode("classic").options.arena_names),
    )


def test_one_with_a_shipped_name_is_another_arena_and_one_that_has_gone_gives_the_usual(games):
    save(named("Pyramid", maker=""), named("W" * 40, maker="W" * 12))
    list(finding_own_arenas(games))
    short, long = games.own_arenas["paint", "classic"]
    assert (arena_in("Pyramid").maker, arena_in(short).maker) == (None, "")
    assert msgspec.json.decode(msgspec.json.encode(Gate("paint", "classic", long)), type=Gate).arena == long
    games.own_arenas.clear()
    assert arena_in(short).name == "Bath Time"


def test_a_visitor_is_offered_only_what_it_does_not_have():
    kind, paint = GAMES.creation_kinds["build"], GAMES["paint"]
    rules = rules_for(
        paint, "classic", finished(kind.finding_rules(FLOOR, "paint", paint.mode("classic").rules))
    )
    assert finished(finding_keepsake(GAMES, rules_for(paint, "classic"))) is None
    kept = builds.SHELF.load(finished(finding_keepsake(GAMES, rules)).keep())
    assert (kept.name, kept.maker, len(kept.blocks)) == ("Mine", "Ana", 36)
    assert finished(finding_keepsake(GAMES, rules)) is None
