import json
import os
import shutil

import pytest
from hypothesis import given
from hypothesis import strategies as st

from blockbuddies.core.commands import Command
from blockbuddies.core.errors import UserError
from blockbuddies.games.blocks import builds, state
from blockbuddies.storage import sharing
from blockbuddies.storage.save_queue import SaveQueue
from tests.helpers import P1, SAMPLES, setup_of


def test_format_1_opens_whole():
    build = builds.SHELF.load(SAMPLES / "build-1.json")
    assert (build.name, tuple(row.short for row in build.blocks)) == (
        "Zoë's tower",
        ((3, 0, 3, 2, "sun"), (3, 1, 3, 1, "berry")),
    )


def test_one_player_can_go_on_with_what_two_built():
    build = builds.SHELF.load(SAMPLES / "build-1.json")
    with setup_of(seats=["human"], mode="free", blocks=build.blocks).start() as match:
        assert state.rows(match) == build.blocks
        match.step([Command(P1, "place")])
        assert state.scores(match) == [2, 0]


def test_the_list_has_the_last_changed_first_and_only_builds(home):
    assert builds.SHELF.listed() == []
    (folder := home / "builds").mkdir(parents=True)
    for age, name in enumerate(("b.json", "From a friend.JSON", "a.json", "._a.json", "notes.txt")):
        os.utime(shutil.copy(SAMPLES / "build-1.json", folder / name), (1000 - age, 1000 - age))
    assert [path.name for path in builds.SHELF.listed()] == ["b.json", "From a friend.JSON", "a.json"]


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"format": 4}, "newer release"),
        ({"blocks": []}, "no blocks"),
        ({"blocks": [[16, 0, 0, 1, "sky"]]}, "blocks[0][0]"),
        ({"blocks": [[0, 0, 0, 1, "mauve"]]}, "mauve"),
        ({"blocks": [[0, 0, 0, 1, "sky"], [0, 0, 0, 2, "sun"]]}, "one cell"),
        ({"name": "x" * 2**20}, "limit"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_bad_build_is_named_with_its_cause_and_left_alone(tmp_path, change, cause):
    text = json.dumps(json.loads((SAMPLES / "build-1.json").read_bytes()) | change)
    (path := tmp_path / "mine.json").write_text(text)
    with pytest.raises(UserError, match=r"mine\.json") as refusal:
        builds.SHELF.load(path)
    assert cause in str(refusal.value)
    assert path.read_text() == text


@given(st.text(min_size=1, max_size=40) | st.sampled_from(["../../x", "CON", ".", "a/b\\c:d", "<b>*?"]))
def test_any_name_is_kept_whole_and_is_safe_in_a_file_name(home, name):
    builds.SHELF.save(path := builds.SHELF.new_path(), builds.Build(name=name, blocks=((0, 0, 0, 1, "sky"),)))
    assert builds.SHELF.load(path).name == name
    picture = sharing.export(name, b"png", ".png", sharing.pictures())
    assert (picture.parent, picture.read_bytes()) == (home / "pictures", b"png")
    assert picture.stem.replace("-", "").replace("_", "").isalnum()


def test_a_cube_that_was_typed_with_a_turn_is_not_taken_for_a_change_elsewhere(tmp_path):
    path = tmp_path / "typed.json"
    path.write_text('{"format": 3, "name": "One", "blocks": [[0, 0, 0, 1, "sky", "cube", 2]]}')
    file = builds.SHELF.opened(path, SaveQueue())
    assert [file.change(name=name) for name in ("Two", "Three")] == [None, None]
