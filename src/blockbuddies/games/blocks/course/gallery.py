"""The gallery's courses: the player's own, those that come with the game, and finished levels."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from typing import get_args

from msgspec.structs import replace

from blockbuddies.app.navigator import Navigator
from blockbuddies.core.cycling import following
from blockbuddies.core.language import N_, NC_, translated
from blockbuddies.core.names import clean
from blockbuddies.games.adventure import level
from blockbuddies.games.blocks.course.courses import SHELF, Course, Run, Setting
from blockbuddies.games.blocks.course.levels import course_from
from blockbuddies.games.blocks.course.picture import picture_of
from blockbuddies.games.blocks.course.run_flow import time_of
from blockbuddies.games.blocks.course.shared import Courses, shipped
from blockbuddies.games.blocks.course.stars import finished_levels
from blockbuddies.games.blocks.shelf import WorkFile
from blockbuddies.games.blocks.ui.gallery import COURSES, Item, WorkCard
from blockbuddies.games.blocks.ui.shelf_flow import ShelfFlow
from blockbuddies.games.blocks.ui.tiles import signed
from blockbuddies.ui import theme
from blockbuddies.ui.button import Action, Choice
from blockbuddies.ui.screen import Ui
from blockbuddies.ui.widgets import Widget

NAMES = (N_("Hop and Skip"), N_("The Long Way"), N_("Mind the Crabs"), N_("Sky High"), N_("Impossible!"))
SETTINGS = {
    "day": NC_("weather", "Sunny day"),
    "sunset": NC_("weather", "Sunset"),
    "winter": NC_("weather", "Winter"),
    "night": NC_("weather", "Night"),
    "volcano": NC_("weather", "Volcano"),
    "bath": NC_("weather", "Bathtub"),
}
A_COPY = N_("Start from a copy")


class CourseCard(WorkCard):
    def __init__(self, ui: Ui, course: Course, choices: Sequence[Choice], back: Action) -> None:
        super().__init__(ui, course, _standing(course), choices, back)
        self._course = course

    def picture(self, width: float, height: float) -> Widget:
        return picture_of(self._course, width, height)


class CourseGallery(ShelfFlow[Course]):
    shelf, kind, title, names, other = SHELF, Courses(), COURSES, NAMES, "free"
    naming, deleting = N_("Name your course"), N_("Delete this course?")

    def __init__(
        self,
        navigator: Navigator,
        build_on: Callable[[WorkFile[Course] | Course | None], None],
        race: Callable[[Course, Callable[[Run], None], Action], None],
        back: Action | None,
    ) -> None:
        super().__init__(navigator, back)
        self._build_on, self._race = build_on, race

    def item_of(self, work: Course, choose: Action) -> Item:
        return Item(work.name, _standing(work), partial(picture_of, work), choose)

    def extra_items(self) -> tuple[Sequence[Callable[[], Item]], Sequence[Callable[[], Item]]]:
        new = Item(
            N_("New course"),
            N_("Build your own"),
            partial(signed, "+", theme.ACCENT),
            partial(self._build_on, None),
        )
        examples = (replace(course, name=translated(name)) for name, course in shipped().items())
        return [lambda: new], [
            *(partial(self.item_of, course, partial(self._show_example, course)) for course in examples),
            *(partial(self._level, number) for number in finished_levels(self.ui.games)),
        ]

    def show_file(self, file: WorkFile[Course], focus: str = "") -> None:
        course = file.build

        def keep(run: Run) -> None:
            self.ui.tell(file.change(run=run))

        def change_setting() -> None:
            self.ui.tell(file.change(setting=following(course.setting, get_args(Setting))))
            self.show_file(file, "setting")

        run: Choice = (
            "run",
            N_("Run it"),
            lambda: self._race(file.build, keep, partial(self.show_file, file)),
        )
        build: Choice = ("build", N_("Keep building"), partial(self._build_on, file))
        choices = [
            *((run, build) if course.best else (build, run)),
            self.sharing(course, partial(self.show_file, file)),
            ("setting", SETTINGS[course.setting], change_setting),
            *self.housekeeping(file),
        ]
        card = CourseCard(self.ui, course, choices, lambda: self.show_all(file.path))
        card.focus = focus or card.focus
        self.show(card)

    def _show_example(self, course: Course) -> None:
        """Whoever beats its ghost has it among their own from then on, with their run."""
        file = WorkFile(SHELF, self.saves, SHELF.new_path(), course)

        def keep(run: Run) -> None:
            self.ui.tell(file.change(run=run))

        def back() -> None:
            if file.build != course:
                self.show_file(file)

        choices: list[Choice] = [
            ("run", N_("Run it"), partial(self._race, course, keep, back)),
            ("build", A_COPY, partial(self._build_on, course)),
            self.sharing(course, partial(self._show_example, course)),
        ]
        self.show(CourseCard(self.ui, course, choices, self.show_all))

    def _level(self, number: int) -> Item:
        title = level.title_of(number)
        course = course_from(level.shipped(number), clean(translated(title), 40))
        return Item(title, A_COPY, partial(picture_of, course), partial(self._build_on, course))


def _standing(course: Course) -> str:
    return (
        N_("Time to beat: {time}", time=time_of(course.best))
        if course.best
        else N_("Not run to the flag yet")
    )
