"""The arena editor's edits, check and files."""

import math

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from blockbuddies.games.tag import arenas
from blockbuddies.games.tag.arena import ArenaDrawing
from blockbuddies.games.tag.arena_file import ArenaFile
from blockbuddies.games.tag.editor import edits, files
from blockbuddies.games.tag.editor.check import Check
from blockbuddies.games.tag.game import TAG
from blockbuddies.storage.save_queue import SaveQueue
from tests.disk import full_disk

BLANK = edits.blank("Mine", "candy", (20, 11), 2)
dabs = st.lists(
    st.tuples(
        st.tuples(st.integers(0, 19), st.integers(0, 10)), st.sampled_from("#^<>*~|AB1."), st.booleans()
    ),
    max_size=30,
)


def drawn(*dabs):
    drawing = BLANK
    for place, brush, *mirror in dabs:
        drawing = edits.painted(drawing, place, brush, 2, *mirror)
    return drawing


def marks(drawing):
    check = Check(drawing, 2, arenas.physics_of(TAG))
    check.work(math.inf)
    return {mistake.advice.split(".")[0]: list(mistake.places) for mistake in check.mistakes}


@pytest.mark.parametrize(
    ("dabs", "expected"),
    [
        ([((5, 7), "#")], {}),
        ([((5, 3), "#"), ((14, 3), "#")], {"Nobody can get here": [(5, 3), (14, 3)]}),
        ([((9, 4), "A")], {"This portal needs a twin": [(9, 9)]}),
        ([((17, 9), ".")], {"Player 2 needs a start": [(19, 9)]}),
        ([((5, 7), "#"), ((5, 2), "1"), ((5, 7), ".")], {"This must stand on a platform": [(5, 6)]}),
        ([((5, 1), "#")], {"This is too near the ceiling": [(5, 1)], "Nobody can get here": [(5, 1)]}),
    ],
)
def test_each_kind_of_mistake_is_marked_where_it_is(dabs, expected):
    assert marks(drawn(*dabs)) == expected


def test_the_mirror_turns_a_belt_round_and_gives_a_portal_its_twin():
    rows = drawn(((0, 10), "<", True), ((0, 9), "A", True)).map
    assert [(row[0], row[-1]) for row in rows[-2:]] == [("A", "A"), ("<", ">")]


@given(dabs=dabs, size=st.sampled_from(edits.SIZES))
def test_any_edits_and_as_many_undos_leave_the_arena_as_it_was(dabs, size):
    history = edits.History(BLANK)
    for place, brush, mirror in dabs:
        history.change(edits.painted(history.now, place, brush, 2, mirror))
        history.end_stroke()
    history.change(last := edits.resized(history.now, size))
    for redo, expected in ((False, BLANK), (True, last)):
        for _ in range(len(dabs) + 1):
            history.undo(redo)
        assert history.now == expected


@given(
    dabs=dabs,
    name=st.sampled_from(["Mine", 'A "b" \\ c', "../x", "It\u2019s \u201cmine\u201d", "# map = 1", "CON"]),
)
def test_any_arena_survives_saving_and_opening_and_is_playable_if_nothing_is_marked(
    tmp_path_factory, dabs, name
):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("BLOCKBUDDIES_HOME", str(tmp_path_factory.mktemp("home")))
        drawing, saves = replace(drawn(*dabs, ((9, 8), "~")), name=name), SaveQueue()
        work = files.Work(saves, "tag", BLANK)
        work.keep_draft(drawing)
        saves.wait()
        assert [ArenaFile(path, ArenaDrawing).arena for path in files.drafts("tag")] == [drawing]
        assert (work.finish(drawing), files.drafts("tag")) == (None, [])
        own = arenas.playable(TAG, lambda fault: None)[len(arenas.shipped("tag")) :]
        assert [arena.map for arena in own] == [drawing.map] * (not marks(drawing))


@pytest.fixture
def typed():
    path = arenas.folder() / "typed.txt"
    path.parent.mkdir(parents=True)
    rows = "\n".join(drawn(((9, 9), "A")).map).replace(".", " ")
    path.write_text(f"# by Mia\nname = \u201cTyped\u201d\nlook = candy\nmap = '''\n{rows}\n'''", "utf-8")
    return path


def test_a_typed_file_with_a_mistake_is_mended_in_place_and_keeps_its_comments(typed):
    work = files.Work(SaveQueue(), "tag", typed)
    work.finish(edits.painted(work.opened, (12, 9), "A", 2))
    assert typed.read_text().startswith("# by Mia\n")
    assert arenas.playable(TAG, pytest.fail)[-1].name == "Typed"


def test_a_file_that_was_changed_meanwhile_is_kept_too(typed):
    work = files.Work(SaveQueue(), "tag", typed)
    typed.write_text(theirs := typed.read_text().replace("Typed", "Theirs"))
    work.finish(BLANK)
    assert (typed.read_text(), len(list(arenas.folder().rglob("*.t*")))) == (theirs, 2)


def test_a_full_disk_loses_neither_the_draft_nor_the_arena():
    work = files.Work(saves := SaveQueue(), "tag", BLANK)
    work.keep_draft(drawing := drawn(((5, 7), "#")))
    saves.wait()
    with full_disk():
        assert "not saved" in work.finish(drawing)
    assert len(files.drafts("tag")) == 1
    saves.retry()
    assert (files.drafts("tag"), arenas.playable(TAG, pytest.fail)[-1].map) == ([], drawing.map)
