from msgspec.structs import replace

from blockbuddies.games.tag import arenas
from blockbuddies.games.tag.arena import ArenaDrawing
from blockbuddies.games.tag.arena_file import ArenaFile, text_of


def test_comments_survive_the_editor_whatever_quotes_they_and_the_name_hold(tmp_path):
    comments = ["# the map = ''' begins below", "# by Ana"]
    (path := tmp_path / "a.toml").write_text(text_of(replace(arenas.shipped("tag")[0], name="'''"), comments))
    assert ArenaFile(path, ArenaDrawing).comments == comments
