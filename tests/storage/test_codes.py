"""Codes: what survives one, what is refused and in which words, and the commands that read them."""

import json
import textwrap
import tracemalloc
import zlib
from pathlib import Path
from string import ascii_uppercase, digits

import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from blockbuddies.assets import asset
from blockbuddies.catalog import GAMES
from blockbuddies.cli import main
from blockbuddies.components.blocks import LAYERS, PAINTS, WIDTH
from blockbuddies.core.creations import Creation
from blockbuddies.core.errors import UserError
from blockbuddies.core.pieces import PIECES
from blockbuddies.core.steps import finished
from blockbuddies.games.blocks import builds
from blockbuddies.games.blocks.builds import Build
from blockbuddies.games.tag import arenas
from blockbuddies.games.tag.arena_file import text_of
from blockbuddies.games.tag.editor import edits, files
from blockbuddies.storage import codes, sharing
from blockbuddies.storage.codes import CHANGED, CUT_SHORT, NEWER, NO_CODE, TOO_LARGE, code_of, read_code
from blockbuddies.storage.rules import rules_for, todays_rules
from tests.helpers import SAMPLES

KINDS = GAMES.creation_kinds
CASTLE_FILE = Path(__file__).parents[2] / "examples/builds/castle.json"
CASTLE = builds.SHELF.load(CASTLE_FILE)
ARENA = edits.painted(edits.blank("Mia's den", "candy", (20, 11), 2), (5, 7), "#", 2)
CODE = code_of(Creation(KINDS["arena"], ARENA))

cells = st.tuples(st.integers(0, WIDTH - 1), st.integers(0, LAYERS - 1), st.integers(0, WIDTH - 1))
looks = st.tuples(
    st.integers(1, 4), st.sampled_from(list(PAINTS)), st.sampled_from(list(PIECES)), st.integers(0, 3)
)


def refusal(text):
    with pytest.raises(UserError) as caught:
        read_code(text, KINDS)
    return str(caught.value)


def holding(content):
    return codes.wrapped(zlib.compress(msgspec.msgpack.encode(content)))


@given(st.text(min_size=1, max_size=40), st.text(max_size=12), st.dictionaries(cells, looks, min_size=1))
def test_any_build_survives_its_code(name, maker, blocks):
    build = Build(name=name, maker=maker, blocks=tuple((*cell, *look) for cell, look in blocks.items()))
    assert read_code(code_of(Creation(KINDS["build"], build)), KINDS).thing == build


def test_a_plot_that_is_full_of_unlike_bricks_survives_its_code():
    looks = [(color, piece) for color in PAINTS for piece in PIECES]
    places = [(x, y, z) for x in range(WIDTH) for y in range(LAYERS) for z in range(WIDTH)]
    rows = [(*cell, 1 + n % 4, *looks[n * n % len(looks)], n // 7 % 4) for n, cell in enumerate(places)]
    build = Build(name="Noise", blocks=tuple(rows))
    assert read_code(code_of(Creation(KINDS["build"], build)), KINDS).thing == build


@pytest.mark.parametrize("path", sorted(asset("arenas").glob("*tag/**/*.toml")), ids=lambda path: path.stem)
def test_each_shipped_arena_survives_its_code(path):
    creation = sharing.opened(path, GAMES)
    assert read_code(code_of(creation), KINDS).thing == creation.thing


def test_the_example_castle_fits_in_one_message():
    assert len(code_of(Creation(KINDS["build"], CASTLE))) < 1500


def test_the_codes_of_version_1_still_open():
    build, arena = (sharing.opened(SAMPLES / f"code-1-{id}.txt", GAMES).thing for id in ("build", "arena"))
    assert (build.name, len(build.blocks)) == ("Castle", 200)
    assert (arena.name, arena.look, arena.size) == ("Star Gate", "space", (32, 17))


def test_a_code_that_is_cut_at_any_place_says_so():
    assert {refusal(CODE[:end]) for end in range(3, len(CODE))} == {CUT_SHORT}
    assert {refusal(f"Look: {CODE[:end]}. See you there!") for end in range(4, len(CODE) - 1)} == {CUT_SHORT}
    assert {refusal(CODE[start:]) for start in range(2, len(CODE) - 32)} == {CUT_SHORT}
    assert {refusal(CODE[:at] + CODE[at + 20 :]) for at in range(13, len(CODE) - 24)} == {CUT_SHORT}


def test_a_code_with_any_one_letter_changed_says_so():
    changed = {
        CODE[:at] + letter + CODE[at + 1 :] for at in range(len(CODE)) for letter in ascii_uppercase + digits
    }
    assert {refusal(each) for each in changed - {CODE}} == {CHANGED}


def test_a_code_that_has_lost_or_gained_a_letter_says_that_it_is_changed():
    inside = range(1, len(CODE) - 4)
    assert {refusal(CODE[:at] + CODE[at + 1 :]) for at in inside} == {CHANGED}
    assert {refusal(f"{CODE[:at]}Q{CODE[at:]}") for at in inside[4:]} == {CHANGED}


def test_a_code_of_a_newer_version_or_an_unknown_kind_asks_for_an_update():
    assert refusal(codes.wrapped(b"anything", version=2)) == NEWER
    assert refusal(holding(["spaceship", {}])) == NEWER


@pytest.mark.parametrize("text", ["", "Here is my castle!", "x" * 5000, "BB gun, the end"])
def test_words_with_no_code_say_so(text):
    assert refusal(text) == NO_CODE


LARGE = {
    "unpacked": (lambda: codes.wrapped(zlib.compress(bytes(60_000_000))), TOO_LARGE),
    "packed": (lambda: codes.wrapped(bytes(100_000)), TOO_LARGE),
    "with its words": (lambda: CODE + " " * 1_000_000, TOO_LARGE),
    "cells": (lambda: holding(["build", ["A", "", [[1, 1, 1], [], [0] * 900_000]]]), "damaged"),
    "rows": (lambda: holding(["arena", ["A", "snow", ["ab"] * 300_000]]), "damaged"),
    "promised": (lambda: codes.wrapped(zlib.compress(b"\x92\xa5arena\xdd\x7f\xff\xff\xff")), "damaged"),
    "deep": (lambda: codes.wrapped(zlib.compress(b"\x92\xa5arena" + b"\x91" * 900_000)), "damaged"),
    "beginnings": (lambda: CODE[:20] * 40_000, CUT_SHORT),
}


@pytest.mark.parametrize("what", LARGE)
def test_what_is_too_large_is_refused_in_little_memory(what):
    make, words = LARGE[what]
    text = make()
    tracemalloc.start()
    try:
        assert words in refusal(text)
        assert tracemalloc.get_traced_memory()[1] < 12_000_000
    finally:
        tracemalloc.stop()


@pytest.mark.parametrize(
    "text",
    [
        "\r\n".join(textwrap.wrap(CODE, 7)),
        " ".join(CODE),
        "\n".join(f"> > {line}" for line in textwrap.wrap(CODE, 30)),
        "\N{SOFT HYPHEN}\N{ZERO WIDTH SPACE}".join(CODE),
        CODE.lower(),
        f"```\n{CODE}\n```",
        f"Größte Burg! \u201c{CODE}\u201d, or 10 end it. Save it as den.txt",
        f"It begins with BBV1X. Oops: {CODE[:50]} Again: {CODE}",
    ],
    ids=range(8),
)
def test_a_code_opens_whatever_a_chat_does_to_it(text):
    assert sharing.received(text, GAMES).thing == ARENA


SAVED = {
    "code": (f"Hi! \u201c{CODE[:60]}\n{CODE[60:]}\u201d\n", ARENA),
    "arena": (text_of(ARENA).replace('"', "\u201c", 1).replace('"', "\u201d", 1), ARENA),
    "build": (json.dumps(json.loads(CASTLE_FILE.read_bytes()), indent=1), CASTLE),
}


@pytest.mark.parametrize("what", SAVED)
@pytest.mark.parametrize("name", ["mine", "mine.TOML", "my own.json.txt"])
def test_a_file_opens_as_notepad_saves_it_under_any_name(tmp_path, what, name):
    text, thing = SAVED[what]
    (path := tmp_path / name).write_bytes(text.replace("\n", "\r\n").encode("utf-8-sig"))
    for pasted in (str(path), f'"{path}"', f"'{path}' ", f"{path.as_uri()}\r\n", f"copy\n{path.as_uri()}"):
        assert sharing.received(pasted, GAMES).thing == thing


@pytest.fixture
def run(capsys):
    def run(*arguments):
        status = main(list(map(str, arguments)))
        return status, "".join(capsys.readouterr()).strip()

    return run


@pytest.mark.parametrize("encoding", ["utf-16", "cp1252"])
def test_a_code_in_an_encoding_of_windows_is_checked_imported_and_played_on(run, tmp_path, encoding):
    (path := tmp_path / "den.txt").write_bytes(SAVED["code"][0].lower().encode(encoding))
    assert run("check", path)[0] == run("import", path)[0] == 0
    assert "Mia's den" in run("simulate", "tag", "--arena", path, "--json")[1]


@pytest.mark.parametrize("what", SAVED)
def test_what_is_shared_is_imported_once_however_it_comes(run, tmp_path, home, what):
    text, thing = SAVED[what]
    (path := tmp_path / "mine.txt").write_text(text, "utf-8")
    status, code = run("share", path)
    assert (status, code.isalnum(), home.exists()) == (0, True, False)
    words = ["Try", *textwrap.wrap(code, 50), "now!"]
    kept = {Path(run("import", *source)[1]) for source in ([code], [path], words)}
    assert [sharing.opened(each, GAMES).thing for each in kept] == [thing]


@pytest.mark.parametrize(
    "thing", [ARENA, msgspec.structs.replace(ARENA, map=("." * len(ARENA.map[0]),) * len(ARENA.map))]
)
def test_only_a_repeat_shares_a_file_and_that_goes_for_a_draft_too(thing):
    renamed = msgspec.structs.replace(thing, name="Other")
    first, other, again = (Creation(KINDS["arena"], each).keep() for each in (thing, renamed, thing))
    assert (first == again != other, "drafts" in first.parts) == (True, thing is not ARENA)


@pytest.mark.parametrize(
    ("source", "words"), [(CODE[:-9], "cut short"), ("gone.txt", "cannot read"), ("hello", "no code")]
)
def test_an_import_that_fails_says_why_in_one_line_and_saves_nothing(run, home, source, words):
    status, said = run("import", source)
    assert (status, words in said, "\n" in said, home.exists()) == (2, True, False, False)


def test_check_names_every_mistake_that_the_editor_marks(run, tmp_path):
    drawing = ARENA
    for place, brush in (((9, 4), "A"), ((17, 9), "."), ((14, 3), "#")):
        drawing = edits.painted(drawing, place, brush, 2)
    for text in (text_of(drawing), code_of(Creation(KINDS["arena"], drawing))):
        (path := tmp_path / "mine.txt").write_text(text)
        status, said = run("check", path, "--json")
        portal, start, platform = (json.loads(line)["message"] for line in said.splitlines())
        assert (status, "has A" in portal, "no start 2" in start, "reached" in platform) == (
            1,
            True,
            True,
            True,
        )


def test_an_arena_goes_to_the_games_that_it_fits_and_an_unfinished_one_to_the_drafts(home):
    for_four = edits.blank("Four", "snow", (20, 11), 4)
    unfinished = edits.painted(for_four, for_four.places_of("4")[0], ".", 4)
    folders = [KINDS["arena"].keep(each).parent for each in (ARENA, for_four, unfinished)]
    assert folders == [home / "arenas/tag", home / "arenas", home / "drafts/quicktag"]
    assert [len(arenas.playable(GAMES[game], pytest.fail)) for game in ("tag", "quicktag")] == [8, 5]
    assert {path.parent for path in KINDS["arena"].listed()} == set(folders[:2])


def test_nothing_unseen_arrives_in_an_arenas_name():
    code = holding(["arena", ["\x01red\x01 \u202eden", "snow", ARENA.map]])
    assert read_code(code, KINDS).thing.name == "red den"


@pytest.mark.parametrize(("game", "words"), [("quicktag", "no start 3"), ("sumo", "an arena of tag")])
def test_a_game_that_does_not_fit_an_arenas_code_says_why(run, tmp_path, game, words):
    (path := tmp_path / "den.txt").write_text(CODE)
    status, said = run("simulate", game, "--arena", path)
    assert (status, words in said) == (2, True)


def test_only_a_players_own_arena_is_there_to_be_kept_after_a_match():
    kind, tag = KINDS["arena"], GAMES["tag"]
    shipped = tag.mode("classic").options.arenas.rules_named("Volcano")
    for rules in (rules_for(tag, "classic", shipped), rules_for(GAMES["quicktag"], "classic")):
        assert kind.played_on(rules) is None
    assert kind.played_on(rules_for(GAMES["sumo"], "classic")) is None
    assert (
        kind.played_on(rules_for(tag, "classic", finished(kind.finding_rules(ARENA, "tag", None)))) == ARENA
    )
    kind.keep(ARENA)
    assert kind.played_on(todays_rules(tag, "classic", pytest.fail)) == ARENA


def test_deleted_drafts_and_arenas_come_back_in_order_to_where_they_were(home):
    paths = [home / name for name in ("arenas/Mia/a%2Fb.txt", "drafts/tag/1.toml", "arenas/tag/1.toml")]
    for path in paths:
        path.parent.mkdir(parents=True)
        path.write_text(text_of(ARENA, ["# by Mia"]))
        files.rename(path, path.stem)
        files.discard(path, "tag")
    assert not any(path.exists() for path in paths)
    assert not files.can_undelete("quicktag")
    assert [files.undelete("tag") for _ in range(4)] == [*reversed(paths), None]
    assert paths[0].read_text() == text_of(replace(ARENA, name="a%2Fb"), ["# by Mia"])
