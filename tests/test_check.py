"""`blockbuddies check`, on the tutorial's game with one mistake put in at a time."""

import json
import sys

import pytest

from blockbuddies import kit
from blockbuddies.catalog import GAMES
from blockbuddies.check.game import mistakes_in
from blockbuddies.check.source import Source
from blockbuddies.cli import main
from tests.helpers import sample_size
from tests.packages import STAR_CATCH, add_package, blockbuddies

HERE = "  # here"
TOP, SPAWN = "SKY = range(-6 * CELL, 6 * CELL)", "    yield [kit.Plate()]"
SYSTEM, BOT = "        for entity, fading in entities(Fading):", "        star = self.best("
BUDDY, SETTING = "yield kit.buddy(seat, x, z)", 'setting="night",'
SHORT = STAR_CATCH.replace("kit.ticks(45)", "kit.ticks(3)")
SHORT = SHORT.replace("    bot=Catcher,", "    bot=Catcher,\n    seats=range(2, 5),")


def on_top(*lines):
    return {TOP: "\n".join([TOP, *lines])}


def in_spawn(*lines):
    return {SPAWN: "\n    ".join([SPAWN, *lines])}


def in_system(*lines):
    return {SYSTEM: "".join(f"        {line}\n" for line in lines) + SYSTEM}


def in_bot(*lines):
    return {BOT: "".join(f"        {line}\n" for line in lines) + BOT}


def declared(*lines):
    return {SETTING: "\n    ".join([SETTING, *lines])}


def holding(*fields, decorator="@dataclass"):
    return on_top(decorator, "class Bag:", *(f"    {each}" for each in fields))


ARENA_RULES = {"kit.IslandRules": "kit.ArenaRules"}
LENGTH = "kit.Duration = kit.ticks(3)"
ROUNDS = in_spawn("yield [kit.Rounds(2, {'wait': 30, 'go': 40})]")
RUN_ROUNDS = ROUNDS | {"[DropStars(": "[kit.RunRounds(), DropStars("}
FAULTS = {
    "'round_ticks' does not fit its own type": {LENGTH: "kit.Duration = kit.ticks(400)" + HERE},
    "run_speed": {LENGTH: LENGTH + "\n    tuning: kit.Tuning = kit.Tuning(run_speed=999)" + HERE},
    "no phase 'og'; choose from wait, go": RUN_ROUNDS | in_system("kit.began(tick, 'og')" + HERE),
    "no phase 'wiat'": RUN_ROUNDS
    | on_top("from blockbuddies.kit import ended", "WAIT = 'wiat'")
    | in_system("ended(tick, WAIT)" + HERE),
    "no phase 'run'": RUN_ROUNDS | {"Fade()],": "kit.During('run', Fade())]," + HERE},
    "no phase 'rest'": RUN_ROUNDS | in_system("esper.create_entity(kit.Until('rest'))" + HERE),
    "put RunRounds() first": ROUNDS | {"Fade()],": "Fade()]," + HERE},
    "with 4 seats the rounds can take 3 seconds": RUN_ROUNDS
    | in_spawn("yield [kit.Rounds(seats, {'go': 45})]")
    | {LENGTH: LENGTH + HERE},
    "ZeroDivisionError": in_spawn("1 // (seats - 3)" + HERE),
    "KeyError: 'late'": in_system("if the(kit.Clock).ticks_left == 1:", "    {}['late']" + HERE),
    "AttributeError": in_bot("me.speed" + HERE),
    "IndexError": in_system("if tick.seen(kit.Jumped):", "    [][0]" + HERE),
    "NameError": on_top("unheard_of" + HERE),
    "SyntaxError": on_top("def broken(:" + HERE),
    "the(Prize) needs exactly one": in_system("the(Prize)" + HERE),
    "random.randint()": on_top("import random") | in_system("random.randint(1, 6)" + HERE),
    "random.choice()": on_top("from random import choice") | in_spawn("choice(SKY)" + HERE),
    "Random() with no seed": on_top("from random import Random") | in_spawn("Random()" + HERE),
    "time.time()": on_top("from time import time") | in_system("time()" + HERE),
    "datetime.now()": on_top("import datetime") | in_system("datetime.datetime.now()" + HERE),
    "the system Fade changes self.last": in_system("self.last = tick.number" + HERE),
    "the global SEEN": on_top("SEEN = []") | in_system("SEEN.append(1)" + HERE),
    "the global COUNT": on_top("COUNT = 0") | in_system("global COUNT", "COUNT += 1" + HERE),
    "the global FIRST": on_top("FIRST = {}")
    | in_system("if not FIRST:", "    FIRST[1] = esper.create_entity(Prize(1))" + HERE),
    "Bag.rows changes too deep": holding("rows: list" + HERE)
    | in_spawn("yield [Bag([[]])]")
    | in_system("the(Bag).rows[0].append(1)"),
    "Bag.row changes too deep": holding("row: list" + HERE, decorator="@dataclass(frozen=True)")
    | in_spawn("yield [Bag([])]")
    | in_system("the(Bag).row.append(1)"),
    "Bag has no field more": holding("size: int")
    | in_spawn("yield [Bag(1)]")
    | in_system("the(Bag).more = 1" + HERE),
    "Bag.row holds a deque": holding("row: object" + HERE)
    | in_spawn("from collections import deque", "yield [Bag(deque())]"),
    "make it a @dataclass": on_top("class Bag:" + HERE, "    pass") | in_spawn("yield [Bag()]"),
    "the same presses gave another match": on_top("import secrets")
    | in_spawn("yield [Prize(secrets.randbelow(10**9))]")
    | {"Fade()],": "Fade()]," + HERE},
    "no paint color 'pink'": in_spawn("yield [Position(0, 0), kit.Zone(CELL, 'pink')]" + HERE),
    "no paint color 'gold'": in_system("the(kit.Plate).set_floor((1, 1), kit.Tile('gold'))" + HERE),
    "no symbol 'cat'": in_spawn("yield [kit.Team('sky', 'cat')]" + HERE),
    "no sound 'gold_token'; the nearest are gold_taken": {'"gold_taken")},': '"gold_token")},' + HERE},
    "no sound 'moo'": in_system("tick.emit(kit.Cue('moo'))" + HERE),
    "no tune 'waltz'": declared("tune='waltz'," + HERE),
    "no tune at": on_top("from pathlib import Path")
    | declared("tune=Path(__file__).with_name('waltz.ogg')," + HERE),
    "no picture at": on_top("from pathlib import Path") | declared("picture=Path('me.png')," + HERE),
    "no setting 'moon'": {SETTING: "setting='moon'," + HERE},
    "no item 'sword'": ARENA_RULES | declared("items=['bomb', 'sword']," + HERE),
    "no twist 'rain'": ARENA_RULES | declared("twists=['ice', 'rain']," + HERE),
    "the arena 'Hill' needs the file": ARENA_RULES | declared("arenas=['Hill']," + HERE),
    "no button 'fly'": {"Intent(star.x, star.z) if star else None": "Intent(0, 0, hold='fly')" + HERE},
    "no plates": {SPAWN + "\n": "", "Iterator[kit.Bundle]:": "Iterator[kit.Bundle]:" + HERE},
    "seats count from 1": {", start=1": "", BUDDY: BUDDY + HERE},
    "seat 3 no Score": {"kit.ring(seats": "kit.ring(2", BUDDY: BUDDY + HERE},
    "seat 1 more than once": {BUDDY: "yield kit.buddy(1, x, z)" + HERE},
    "still going": in_system("the(kit.Clock).elapsed = 1" + HERE),
    "the bot changes the match": in_bot("me.distance_to(me)", "me.x += 1" + HERE, "me.distance_to(me)"),
}


@pytest.fixture
def check(tmp_path, monkeypatch):
    """It gives the mistakes in the game with some changes, and the line that is marked."""
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setattr("blockbuddies.check.trials.LONGEST", 600)

    def check(changes):
        text = SHORT
        for old, new in changes.items():
            assert text.count(old) == 1
            text = text.replace(old, new)
        (tmp_path / "faulty.py").write_text(text)
        return mistakes_in(Source("faulty")), text[: text.find(HERE)].count("\n") + 1

    yield check
    sys.modules.pop("faulty", None)


@pytest.mark.parametrize("words", FAULTS)
def test_a_mistake_is_named_once_at_its_line(check, tmp_path, words):
    [mistake], line = check(FAULTS[words])
    assert words in mistake.message
    assert mistake.place == (tmp_path / "faulty.py", line)


def test_several_are_named_in_the_order_of_their_lines(check):
    mistakes, _ = check(FAULTS["no tune 'waltz'"] | FAULTS["random.choice()"] | FAULTS["AttributeError"])
    assert [mistake.kind for mistake in mistakes] == ["chance", "crash", "name"]


def test_a_cache_a_seeded_generator_and_a_bots_own_memory_are_no_mistakes(check):
    changes = on_top("from random import Random", "SQUARES, SEEN = {}, []") | in_bot("SEEN.append(1)")
    assert check(changes | in_system("SQUARES.setdefault(tick.number, Random(1).random())"))[0] == []


def test_nor_are_rounds_one_button_and_a_seat_that_does_not_run(check):
    changes = {
        BUDDY: "yield [*kit.buddy(seat, x, z), kit.Rooted()]",
        "[DropStars(": "[kit.RunRounds(), DropStars(",
        "kit.Intent(star.x, star.z) if star": "kit.Intent(me.x, me.z, 'jump') if star",
    }
    changes |= in_spawn("yield [kit.Rounds(2, {'wait': 30, 'go': 40})]")
    assert check(changes | declared("controls=kit.island_controls(stick='', use=''),"))[0] == []


def test_nor_is_a_long_match_that_has_a_limit_of_its_own(check):
    changes = {LENGTH: "Annotated[int, Meta(ge=1, le=kit.ticks(600))] = kit.ticks(11)"}
    assert check(changes | on_top("from typing import Annotated", "from msgspec import Meta"))[0] == []


def test_a_rule_with_no_default_is_named(check):
    [mistake], _ = check({LENGTH: LENGTH + "\n    laps: int"})
    assert "laps" in mistake.message


def test_a_game_whose_replays_could_not_be_opened_is_refused():
    class Rules(kit.IslandRules, frozen=True, kw_only=True):
        round_ticks: kit.Duration = kit.ticks(400)

    with pytest.raises(ValueError, match=r"round_ticks.*<= 18000"):
        kit.island_game("long", "Long", goal="", rules=Rules, spawn=None, systems=None, bot=None)


def test_an_arena_that_is_wrong_is_named_by_its_own_file(check, tmp_path):
    (tmp_path / "hill.toml").write_text('name = "Hill"\nmap = SS\n')
    folder = declared("arenas=['Hill'],", "arena_folder=Path(__file__).parent,")
    [mistake], _ = check(ARENA_RULES | on_top("from pathlib import Path") | folder)
    assert mistake.place == (tmp_path / "hill.toml", 2)


@pytest.mark.parametrize("game", list(GAMES)[-sample_size(1, thorough=len(GAMES)) :])
def test_it_finds_nothing_in_a_game_that_ships(game, capsys):
    assert (main(["check", game]), capsys.readouterr().out) == (0, f"{game}: no mistakes found\n")


@pytest.mark.parametrize(
    ("source", "words"),
    [("\nraise RuntimeError('oops')", "RuntimeError: oops"), (SHORT.replace("starcatch", "sumo"), "in use")],
    ids=["raises", "taken"],
)
def test_a_package_that_is_left_out_is_checked_by_its_name(tmp_path, source, words):
    add_package(tmp_path, "wrong", source)
    checked = blockbuddies(tmp_path, "check", "wrong", "--json")
    found = json.loads(checked.stdout)
    assert (checked.returncode, checked.stderr, found["file"]) == (1, "", str(tmp_path / "wrong.py"))
    assert words in found["message"]
    assert source.splitlines()[found["line"] - 1].startswith(("raise", "GAME"))
