"""Keeps the course that is being built on its shelf."""

from msgspec.structs import replace

from blockbuddies.core.language import N_, translated
from blockbuddies.games.blocks.course.courses import SHELF, Course
from blockbuddies.games.blocks.course.mode import Rules
from blockbuddies.games.blocks.course.rows import rows_from
from blockbuddies.games.blocks.shelf import WorkFile
from blockbuddies.games.blocks.state import blocks_of
from blockbuddies.games.blocks.ui.build_keeper import maker_in
from blockbuddies.session import Live
from blockbuddies.storage.save_queue import SaveQueue
from blockbuddies.ui.screen import Ui


class CourseKeeper:
    """A new course, or a copy, gets a file only once it has been changed."""

    def __init__(self, ui: Ui, saves: SaveQueue, start: WorkFile[Course] | Course | None = None) -> None:
        self._ui, self._saves = ui, saves
        self.file = start if isinstance(start, WorkFile) else None
        self.opened = start.build if isinstance(start, WorkFile) else start or _new_course(saves)

    def now(self, session: Live) -> Course:
        pieces, toys = rows_from(blocks_of(session.confirmed))
        return replace(self.file.build if self.file else self.opened, pieces=pieces, toys=toys)

    def __call__(self, session: Live, in_background: bool) -> None:
        course = self.now(session)
        if not self.file and course == self.opened:
            return
        course = replace(course, maker=course.maker or maker_in(session))
        self.file = self.file or WorkFile(SHELF, self._saves, SHELF.new_path(), course)
        if in_background:
            self.file.change_in_background(pieces=course.pieces, toys=course.toys)
        else:
            self._ui.tell(self.file.change(pieces=course.pieces, toys=course.toys))


def _new_course(saves: SaveQueue) -> Course:
    name, first = translated(N_("Course {number}", number=len(SHELF.listed(saves)) + 1)), Rules()
    return Course(name=name, pieces=first.pieces, toys=first.toys)
