"""A scene in which each buddy stands on a tower of bricks that is as tall as their points."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from blockbuddies.controls.controllers import Device
from blockbuddies.controls.menu import REPEATING, Move
from blockbuddies.controls.press_gate import REST_SECONDS, Source
from blockbuddies.core.buddies import Side
from blockbuddies.core.color import BLACK, WHITE, faded, mixed, rgb
from blockbuddies.core.events import Cue
from blockbuddies.core.language import N_
from blockbuddies.core.shapes import Box, Shape
from blockbuddies.render import poses
TREE=Shape(())
from blockbuddies.render.world.settings import SETTINGS
from blockbuddies.render.particles import Particles
from blockbuddies.render.poses import Stance
from blockbuddies.render.sketch import Pen, Sketch
from blockbuddies.render.solids import Solids, shape_model
from blockbuddies.render.viewport import Point, Rect
from blockbuddies.ui import theme
from blockbuddies.ui.button import Action, Button, Choice, choice_row
from blockbuddies.ui.figure import Figure, name_tag
from blockbuddies.ui.menu import Menu
from blockbuddies.ui.party.trophy import trophy
from blockbuddies.ui.result import CELEBRATION_SECONDS, confetti
from blockbuddies.ui.screen import Ui
from blockbuddies.ui.widgets import Column, Drawing, Label, Row, Widget, fitted

SLAB = Shape((Box((0, 0.17, 0), (1.5, 0.36, 0.9), None, 0.08, outline=0.03),))
SLAB_HEIGHT = 0.35
WAIT_SECONDS, GROWING_SECONDS = 0.4, 1.0
SULKING_SECONDS = 6
DEAF_SECONDS = 0.8  # so that the press that led here does not skip it
READING_SECONDS = 3
POSES_A_SECOND = 30  # a menu is drawn only when it changes
SKY, SEA, GRASS = (rgb(0x1B2A8A), rgb(0xE58AB8)), SETTINGS["sunset"].deep, rgb(0x24325F)


@dataclass(frozen=True)
class Tower:
    side: Side
    before: int  # points, from which it grows
    points: int
    headline: str  # such as what was gained
    note: str
    act: Callable[[float], Stance] = poses.standing
    champion: bool = False


class Scoreboard(NamedTuple):
    title: str
    line: str
    towers: Sequence[Tower]


class TowersCard(Menu):
    def __init__(
        self,
        ui: Ui,
        board: Scoreboard,
        choices: Sequence[Choice],
        back: Action,
        phones: tuple[Callable[[], str], Action] | None = None,
        is_news: bool = True,
    ) -> None:
        """The first of `choices` is the obvious one. `phones` gives their address, and turns them on.

        If it `is_news`, players' own devices cannot leave it until everyone has had time to read it.
        """
        super().__init__(ui, choices[0][0], {Move.START: choices[0][2], Move.BACK: back})
        self._title, self._line, self.towers = board
        self._choices, self._phones, self._url = choices, phones, ""
        self._reading_seconds = READING_SECONDS if is_news else 0
        self._last_taps: dict[Device, float] = {}
        self._age, self._posed, self._bricks = 0.0, -1, 0
        self._festive = any(tower.champion for tower in self.towers)
        self._sketch = Sketch(self.stage.root.attach_new_node("confetti", sort=1))
        self._showers: list[Particles] = []
        if self._festive:
            ui.speaker.play(Cue("fanfare"))

    @property
    def listening(self) -> bool:
        return self._age >= DEAF_SECONDS

    @property
    def prompt(self) -> str:
        return self._title if self._festive else ""

    @property
    def notice_floor(self) -> float:
        return (
            min(self.buttons[id].bounds(self.stage.root).top for id, _, _ in self._choices) + theme.MARGIN / 2
        )

    def listens_to(self, device: Device) -> bool:
        """Nor does a button that has been tapped all along count, until it has rested."""
        rested = self._age >= self._last_taps.get(device, -REST_SECONDS) + REST_SECONDS
        return self.listening and self._age >= self._reading_seconds and rested

    def move(self, move: Move, by: Source = None) -> None:
        if not by or move in REPEATING or self.listens_to(by):
            super().move(move, by)
        else:
            self._last_taps[by] = self._age

    def show(self, board: Scoreboard) -> None:
        if board != (self._title, self._line, self.towers):
            self._title, self._line, self.towers = board
            self.layout()

    def draw_backdrop(self, pen: Pen) -> None:
        pen.gradient(self.ground, SKY[0], mixed(*SKY, 1 if self.ui.viewport.wide else 0.4))

    def compose(self) -> Widget:
        wide, count = self.ui.viewport.wide, len(self.towers)
        across = count if wide or count <= 4 else -(-count // 2)
        width = min(170, (1100 if wide else 400) / across)
        unit, most = (width * 0.42 if wide else min(34, width * 0.4)), 8 if wide or across == count else 4
        self._pillars = [
            _Pillar(tower, width, unit, most, max(each.points for each in self.towers))
            for tower in self.towers
        ]
        rows = [
            Row(*self._pillars[first : first + across], gap=0, align=0) for first in range(0, count, across)
        ]
        stage = Widget(rows[0].width, sum(row.height for row in rows))
        if wide:
            stage.add(_shore(stage.width, unit), 0, self._pillars[0].floor)
        stage.add(Column(*rows, gap=0), 0, 0)
        code = self._code(wide)
        room = (1000 if wide else 390) - (2 if wide else 1) * (code.width + 12 if code else 0)
        heading: Widget = Column(
            fitted(self._title, 50 if wide else 32, room, theme.ACCENT if self._festive else theme.TEXT),
            fitted(self._line, 20, room) if wide else Label(self._line, 14, width=room),
        )
        if code:
            middle = Widget(room, heading.height)
            middle.add_centered(heading)
            heading = Row(code, middle, *([Widget(code.width, 0)] if wide else []), gap=12)
        self._posed = -1
        return Column(heading, stage, choice_row(*self._choices, wide=wide), gap=8)

    def update(self, seconds: float) -> None:
        self._age += seconds
        if self._phones and self._phones[0]() != self._url:
            self.layout()
        calm = self.ui.settings.current.reduced_motion
        if self.on_top and (posed := int(self._age * POSES_A_SECOND)) != self._posed:
            self._posed = posed
            grown = 1 if calm else max(0, min(1, (self._age - WAIT_SECONDS) / GROWING_SECONDS))
            bricks = sum(
                pillar.show(grown, self._age + number * 0.37) for number, pillar in enumerate(self._pillars)
            )
            if 0 < self._bricks < bricks:
                self.ui.speaker.play(Cue("place", rate=1 + grown))
            self._bricks = bricks
        if self._festive and self._age < CELEBRATION_SECONDS + 4:
            if 2 * len(self._showers) <= min(self._age, CELEBRATION_SECONDS):
                colors = (*(tower.side.color for tower in self.towers), theme.ACCENT, WHITE)
                self._showers.append(confetti(self.ui.free_area, colors, seed=len(self._showers)))
            with self._sketch.redraw() as pen:
                for shower in self._showers:
                    shower.draw(pen, seconds)

    def _code(self, wide: bool) -> Widget | None:
        """So that a phone can join, or come back, without a trip to the island."""
        if not self._phones:
            return None
        self._url = self._phones[0]()
        if not self._url:
            return Button("phones", N_("Phones"), self._phones[1], (110 if wide else 76, 40), text_size=17)
        from blockbuddies.ui.qr_code import qr_code  # its library is slow to load

        return qr_code(self._url, 124 if wide else 96)


class _Pillar(Widget):
    """A tower with its buddy on top and its words beneath."""

    def __init__(self, tower: Tower, width: float, unit: float, most: int, best: int) -> None:
        self._tower, self._unit, self._per_point = tower, unit, (most - 1) / max(1, best)
        self._figure = Figure(tower.side, unit * 2.2, heading=0)
        self.floor = self._figure.height + unit * (SLAB_HEIGHT * most + 0.2)
        small = unit < 40
        self._total = Label("", 22 if small else 30, width=width)
        words = Column(
            name_tag(tower.side, 15 if small else 21, width - 12),
            self._total,
            fitted(tower.headline, 15 if small else 19, width - 8, theme.ACCENT),
            fitted(tower.note, 12 if small else 15, width - 8, theme.SOFT_TEXT),
            gap=4 if small else 6,
        )
        super().__init__(width, self.floor + 112 - 26 * small + 16)
        self._solids = Solids(self.gui)
        self._top = Widget()
        self._top.add(self._figure, (width - self._figure.width) / 2, -self._figure.height)
        if tower.champion:
            self._top.add(trophy(unit * 1.05), width / 2 + unit * 0.55, -unit * 1.9)
        self.add(self._top, 0, self.floor)
        self.add(words, 0, self.floor + 14)

    def show(self, grown: float, time: float) -> int:
        """Returns how many bricks there are."""
        tower, unit = self._tower, self._unit
        points = round(tower.before + (tower.points - tower.before) * grown)
        bricks = 1 + round(points * self._per_point)
        with self._solids.redraw() as batch:
            for level in range(bricks):
                color = mixed(tower.side.color, WHITE if level % 2 else BLACK, 0.25 if level % 2 else 0.08)
                at = (
                    self.width / 2 + unit * 0.03 * (level * 2 % 3 - 1),
                    self.floor - unit * SLAB_HEIGHT * level,
                )
                batch.add(shape_model(SLAB, color, 0, 12), at, unit)
        self._top.gui.set_z(unit * (SLAB_HEIGHT * bricks - 0.06) - self.floor)
        consoled = tower.act is poses.sulking and time > SULKING_SECONDS
        self._total.set_text(str(points))
        self._figure.show(tower.act(time) if grown == 1 and not consoled else poses.standing(time))
        return bricks


def _shore(width: float, unit: float) -> Widget:
    """It reaches well beyond its widget, to the edges of any window."""

    def draw(pen: Pen, _: Point) -> None:
        across = Rect(-2000, -110, width + 2000, -22)
        pen.disc((width * 0.86, -128), 62, faded(rgb(0xFFE9AD), 0.85), blur=10)
        pen.gradient(across, mixed(SEA, SKY[1], 0.55), SEA)
        pen.gradient(across._replace(top=-28, bottom=-18), rgb(0xE8B79A), rgb(0xB98F94))
        pen.gradient(across._replace(top=-18, bottom=900), GRASS, theme.BACKDROP[0])

    shore = Drawing(0, 0, draw)
    with Solids(shore.gui, light=SETTINGS["sunset"].light).redraw() as batch:
        for x in (-unit * 1.2, -unit * 3.6, width + unit * 1.2, width + unit * 3.8):
            batch.add(shape_model(TREE, SETTINGS["night"].leaves, 25, 12), (x, -10), unit * 0.9)
    return shore
