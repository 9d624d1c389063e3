"""Tag arenas are shared, imported, renamed and deleted from the editor's picker."""

import pytest

from blockbuddies.core.creations import Creation
from blockbuddies.games.tag.editor import edits
from blockbuddies.games.tag.editor.picker import ArenaPicker
from blockbuddies.storage.codes import code_of
from blockbuddies.ui.sharing import ImportCard

DEN = edits.painted(edits.blank("Den", "candy", (20, 11), 2), (5, 7), "#", 2)


@pytest.fixture
def kind(player):
    return player.ui.games.creation_kinds["arena"]


def clicks(player, *names):
    for name in names:
        player.rest()
        player.click(name)


def test_an_arena_is_shared_deleted_imported_and_then_offered_for_play(player, kind):
    kind.keep(DEN)
    player.open("tag")
    clicks(player, "editor", "item 1", "share", "back", "delete")
    assert (player.ui.clipboard.text(), kind.listed()) == (code_of(Creation(kind, DEN)), [])
    clicks(player, "back", "arena")
    assert "Den" not in player.texts()
    clicks(player, "back", "editor", "import", "paste")
    assert (isinstance(player.top, ArenaPicker), player.top.focus) == (True, "item 1")
    clicks(player, "item 1", "rename")
    player.tap("x", "enter")
    clicks(player, "back", "undelete", "back", "arena")
    assert {"Den", "X"} <= {text.title() for text in player.texts()}


def test_a_bad_code_is_explained_and_a_saved_file_is_found_among_the_downloads(player, kind, monkeypatch):
    monkeypatch.setattr("blockbuddies.ui.sharing.show_folder", lambda folder: None)
    kind.keep(DEN)
    player.open("tag")
    clicks(player, "editor", "item 1", "share", "file", "back", "back", "import")
    player.ui.clipboard.copy(code_of(Creation(kind, DEN))[:-9])
    clicks(player, "paste")
    assert isinstance(player.top, ImportCard)
    assert any("cut short" in text for text in player.texts())
    kind.listed()[0].unlink()
    clicks(player, "files", "file 0")
    assert [kind.load(path) for path in kind.listed()] == [DEN]
