"""Errands to whatever players make: builds, courses and arenas, and the sharing of them."""

import shutil
from collections.abc import Iterator
from functools import partial
from itertools import cycle
from pathlib import Path
from typing import cast
from unittest import mock

from blockbuddies.app.live_screen import LiveScreen
from blockbuddies.catalog import GAMES
from blockbuddies.components.blocks import TOY
from blockbuddies.controls.controllers import Device
from blockbuddies.core.creations import Creation
from blockbuddies.core.tick import ticks
from blockbuddies.games.adventure.level import STARS, Rules
from blockbuddies.games.blocks import builds
from blockbuddies.games.blocks.course.courses import SHELF
from blockbuddies.games.blocks.course.plot import OFFERS, PLOT
from blockbuddies.games.blocks.course.run_flow import RunFlow
from blockbuddies.games.blocks.course.shared import shipped
from blockbuddies.games.blocks.course.view import CourseView
from blockbuddies.games.blocks.ui.play_here import PlayHere
from blockbuddies.games.tag import arenas
from blockbuddies.games.tag.arena_file import text_of
from blockbuddies.games.tag.editor import edits
from blockbuddies.games.tag.shared_arenas import TagArenas
from blockbuddies.games.tag.ui import own_arenas
from blockbuddies.games.tag.ui.arena_cards import FaultsCard
from blockbuddies.storage import sharing
from blockbuddies.storage.codes import code_of
from blockbuddies.storage.level_stars import LevelStars
from blockbuddies.ui.menu import Menu
from blockbuddies.ui.paged_menu import PagedMenu
from blockbuddies.ui.sharing import ImportCard
from tools.soak import places
from tools.soak.guide import Errand, Guide

EXAMPLE_BUILDS = sorted(Path(__file__).parents[2].glob("examples/builds/*.json"))
GALLERY, COURSES, ARENAS = ("blocks free",), ("blocks free", "other"), ("tag", "editor")
FOR_A_BUILD = (("delete", "confirm", "undelete"), ("rename",), ("maker",), ("export",), ("blueprint",))
FOR_ANYTHING = (("rename",), ("delete", "confirm", "undelete"), ("setting", "run"))
ZIGZAG = ("right", *["forward"] * 4, "right", *["back"] * 4)
LEVELS_THAT_OPEN_ALL_TOYS = range(1, 9)


class WorkshopErrands(Guide):
    def laps(self) -> Iterator[list[Errand]]:
        for_a_build, for_anything = self.in_turn(FOR_A_BUILD), self.in_turn(FOR_ANYTHING)
        while True:
            yield [
                Errand("build", partial(self._build, next(for_a_build))),
                Errand("build", self._open_the_toolbox),
                Errand("play-here", self._play_here),
                Errand("course toys", self._use_every_toy),
                Errand("course finish", self._finish_a_course),
                Errand("course gallery", self._take_a_course_from_the_gallery),
                *(
                    Errand("share", partial(self._import, shelf, next(for_anything)))
                    for shelf in (GALLERY, COURSES, ARENAS)
                ),
                Errand("arena", self._edit_an_arena),
                Errand("arena", self._add_arenas),
            ]

    def _start(self, mode: str) -> None:
        self.take_the_usual_keys()
        self.follow("blocks", "options", f"mode {mode}", "P1 human")
        self.tap("space")

    def _build(self, afterwards: tuple[str, ...]) -> None:
        self._start("free")
        self.tap("r", "d", "r", "escape")
        self.follow("leave", *afterwards)

    def _open_the_toolbox(self) -> None:
        self._start("free")
        self.fool_about()
        self.tap("tab")

    def _play_here(self) -> None:
        builds.SHELF.add(builds.SHELF.load(self.random.choice(EXAMPLE_BUILDS)))
        self.follow(*GALLERY, "item 0", "play")
        self.monkey.pass_frames(lambda: not (isinstance(self.top, PlayHere) and self.top.searching), 600)
        self.follow(f"item {self.random.randrange(3)}")
        self.tap("space")
        if isinstance(self.top, LiveScreen) and self.top.running:
            self.monkey.visits[places.PLAYED_HERE] += 1
        self.fool_about()
        self.monkey.fast_forward()

    def _editor(self) -> CourseView | None:
        top = self.top
        view = top.runner.view if isinstance(top, LiveScreen) and top.running else None
        return view if isinstance(view, CourseView) else None

    def _use(self, *tools: str) -> None:
        """As if the first builder chose each on the toolbar."""
        if editor := self._editor():
            self.monkey.note(f"uses {tools}")
            for tool in tools:
                editor.use(1, tool)
            self.monkey.frame(1 / 30)

    def _run(self, key: str, feat: str) -> None:
        self.tap(key)
        self.monkey.frame()
        if isinstance(top := self.top, LiveScreen) and isinstance(top.flow, RunFlow):
            rules = cast(Rules, top.session.setup.rules)
            toys = {marker.kind for marker in rules.course.terrain().markers}
            self.monkey.visits.update([feat, *(f"toy {mark}" for mark in toys)])

    def _use_every_toy(self) -> None:
        """They are jumbled together, where they get in each other's way."""
        LevelStars(GAMES).add("0" * 16, dict.fromkeys(LEVELS_THAT_OPEN_ALL_TOYS, STARS))
        self._start("course")
        marks = self.random.sample(sorted(OFFERS), len(OFFERS))
        for mark, step in zip(marks, cycle(ZIGZAG)):
            self._use(step, "cube", self.random.choice(PLOT.paints[:6]), "place")
            self._use(TOY + mark, *["turn"] * self.random.randrange(4), "place")
        for key, feat in (("b", places.RUN_FROM_THE_CURSOR), ("space", places.RUN_FROM_THE_START)):
            self._run(key, feat)
            self.monkey.run_about(ticks(15))
            if key == "b":
                self.tap("escape")
        self.fool_about()

    def _finish_a_course(self) -> None:
        """It bridges the gap in a new one, and runs straight across."""
        self._start("course")
        self._use(*["right", "place"] * 8)
        self._run("space", places.RUN_FROM_THE_START)
        self.monkey.desk.key("d", True)
        self.monkey.pass_frames(lambda: isinstance(self.top, Menu), 120)
        self.monkey.desk.let_go()
        self.monkey.app.shell.saves.wait()
        if any(SHELF.load(path).best for path in SHELF.listed()[:1]):
            self.monkey.visits[places.FINISHED_COURSE] += 1
        self.follow(self.random.choice(("leave", "again")))

    def _take_a_course_from_the_gallery(self) -> None:
        """From its last page, where those that come with the game are, and the finished levels."""
        self.follow(*COURSES, "previous")
        if isinstance(top := self.top, Menu):
            self.follow(self.random.choice([name for name in top.buttons if name.startswith("item")] or [""]))
        self.follow(self.random.choice(("run", "build")))
        self.fool_about()
        self.monkey.run_about(ticks(10))

    def _import(self, shelf: tuple[str, ...], afterwards: tuple[str, ...]) -> None:
        """First a code that is cut short. The whole one may belong on another shelf."""
        kinds, random = GAMES.creation_kinds, self.random
        creations = {
            GALLERY: Creation(kinds["build"], builds.SHELF.load(random.choice(EXAMPLE_BUILDS))),
            COURSES: Creation(kinds["course"], random.choice(list(shipped().values()))),
            ARENAS: Creation(kinds[TagArenas.id], random.choice(arenas.shipped("tag"))),
        }
        creation = creations[shelf if random.random() < 0.8 else random.choice(list(creations))]
        code = code_of(creation)
        self.follow(*shelf, "import")
        self.ui.clipboard.copy(code[: random.randrange(len(code) - 1)])
        self.follow("paste")
        was_open = isinstance(self.top, ImportCard)
        if random.random() < 0.5:
            self.ui.clipboard.copy(f"Try mine! {code}")
            self.follow("paste")
        else:
            sharing.save_code(creation)
            self.follow("files", "file 0")
        self.monkey.visits[places.IMPORTED] += was_open and not isinstance(self.top, ImportCard)
        if isinstance(top := self.top, PagedMenu):  # whose focus is on what is new
            self.follow(top.focus)
        self.follow("share", "file", "back", *afterwards)

    def _edit_an_arena(self) -> None:
        self.follow("quicktag", "editor", "item 0")
        self.fool_about()
        self.top.pad(Device("Gamepad", 9), "start", True)
        self.monkey.frame()

    def _add_arenas(self) -> None:
        """One that is new, and so must be checked, and one that is faulty."""
        folder, random = arenas.folder() / "tag", self.random
        folder.mkdir(parents=True, exist_ok=True)
        old = random.choice(arenas.shipped("tag"))
        drawing = edits.painted(old, (random.randrange(old.size[0]), old.size[1] - 4), "#", 2, False)
        (folder / "new.toml").write_text(text_of(drawing))
        (folder / "faulty.toml").write_text(f"map = {random.random()}")
        # A quick machine would finish the check before its card was needed.
        with mock.patch.multiple(own_arenas, AT_FIRST=0, WHILE_WAITING=0.005):
            self.follow("party")
            self.monkey.pass_frames(lambda: isinstance(self.top, FaultsCard), 300)
        self.fool_about()
        self.go_home()
        shutil.rmtree(folder)
