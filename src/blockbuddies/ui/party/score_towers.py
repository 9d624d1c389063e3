"""A scene in which each buddy stands on a tower of bricks that is as tall as their points."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from blockbuddies.controls.controllers import Device
from blockbuddies.controls.menu import REPEATING, Move
from blockbuddies.controls.press_gate import REST_SECONDS, Source
from blockbuddies.core.buddies import Side
from blockbuddies.core.color import WHITE, rgb
from blockbuddies.core.events import Cue
from blockbuddies.core.language import N_
from blockbuddies.render import poses
from blockbuddies.render.particles import Particles
from blockbuddies.render.poses import Stance
from blockbuddies.render.sketch import Pen, Sketch
from blockbuddies.render.world.podium import BRICK_HEIGHT, Podium, Stand
from blockbuddies.render.world.settings import SETTINGS
from blockbuddies.ui import theme
from blockbuddies.ui.button import Action, Button, Choice, choice_row
from blockbuddies.ui.confetti import confetti
from blockbuddies.ui.figure import name_tag
from blockbuddies.ui.menu import Menu
from blockbuddies.ui.result import CELEBRATION_SECONDS
from blockbuddies.ui.screen import Ui
from blockbuddies.ui.widgets import Column, Label, Panel, Row, Widget, fitted

WAIT_SECONDS, GROWING_SECONDS = 0.4, 1.0
DEAF_SECONDS = 0.8  # so that the press that led here does not skip it
READING_SECONDS = 3
SHADE = rgb(0x0A1450, 0.9)  # behind the words


@dataclass(frozen=True)
class Tower:
    side: Side
    before: int  # points, from which it grows
    points: int
    headline: str  # such as what was gained
    note: str
    act: Callable[[float], Stance] = poses.standing
    champion: bool = False
    hidden: bool = False  # its place is still to be called
    shows_total: bool = True


class Scoreboard(NamedTuple):
    title: str
    line: str
    towers: Sequence[Tower]
    seconds: float = 0  # for which it stays, if another follows


class TowersCard(Menu):
    def __init__(
        self,
        ui: Ui,
        boards: Sequence[Scoreboard],
        choices: Sequence[Choice],
        back: Action,
        phones: tuple[Callable[[], str], Action] | None = None,
        is_news: bool = True,
        then: tuple[float, Action] | None = None,
        may_cut_short: Callable[[str], bool] = lambda id: True,
    ) -> None:
        """The first of `choices` is the obvious one. `phones` gives their address, and turns them on.

        If it `is_news`, players' own devices cannot leave it until everyone has had time to read it.
        It shows the `boards` in turn. So many seconds into the last it does `then`, if left alone. Until that
        time a press on a button counts only if `may_cut_short` says so of its id.
        """
        first, _, go_on = choices[0]
        shortcuts = {Move.START: partial(self._try, first, go_on), Move.BACK: partial(self._try, first, back)}
        super().__init__(ui, first, {**shortcuts})
        self._may_cut_short, self._show_seconds = may_cut_short, then[0] if then else 0
        self._boards, self._step, self._step_began, self._then = boards, 0, 0.0, then
        self._title, self._line, self.towers, _ = boards[0]
        self._choices, self._phones, self._url = choices, phones, ""
        self._reading_seconds = READING_SECONDS + sum(e.seconds for e in boards[:-1]) if is_news else 0
        self._last_taps: dict[Device, float] = {}
        self._age, self._bricks = 0.0, 0
        self._podium: Podium | None = None
        self._staged: object = None  # what the podium was built for
        self._festive = any(tower.champion for tower in boards[-1].towers)
        self._sketch = Sketch(self.stage.root.attach_new_node("confetti", sort=1))
        self._showers: list[Particles] = []
        self._sound_the_step()

    @property
    def crowned(self) -> bool:
        return self._festive and self._step == len(self._boards) - 1

    @property
    def listening(self) -> bool:
        return self._age >= DEAF_SECONDS

    @property
    def prompt(self) -> str:
        return self._title if self.crowned else ""

    @property
    def notice_floor(self) -> float:
        return (
            min(self.buttons[id].bounds(self.stage.root).top for id, _, _ in self._choices) + theme.MARGIN / 2
        )

    def listens_to(self, device: Device) -> bool:
        """A device counts once there has been time to read, and it has stopped tapping for a moment."""
        rested = self._age >= self._last_taps.get(device, -REST_SECONDS) + REST_SECONDS
        return self.listening and self._age >= self._reading_seconds and rested

    def move(self, move: Move, by: Source = None) -> None:
        # Someone is choosing a button. Players' sticks are never still, and nothing calls off the ending.
        if move in REPEATING and not by and not self._festive:
            self._then = None
        if not by or move in REPEATING or self.listens_to(by):
            super().move(move, by)
        else:
            self._last_taps[by] = self._age

    def show(self, boards: Sequence[Scoreboard]) -> None:
        self._boards, self._step = boards, min(self._step, len(boards) - 1)
        if boards[self._step][:3] != (self._title, self._line, self.towers):
            self._title, self._line, self.towers, _ = boards[self._step]
            self.layout()

    def draw_backdrop(self, pen: Pen) -> None:
        """None: the world shows."""

    def layout(self) -> None:
        super().layout()
        boxes = ((pillar, pillar.bounds(self.stage.root)) for pillar in self._pillars)
        feet = [(box.center[0], box.top + pillar.floor * box.width / pillar.width) for pillar, box in boxes]
        unit = self._unit * self._pillars[0].bounds(self.stage.root).width / self._pillars[0].width
        if (staged := (self.ui.viewport, feet, unit)) != self._staged:
            swoop = not (self._podium or self.ui.settings.current.reduced_motion)
            if self._podium:
                self._podium.close()
            setting = SETTINGS["night" if self._festive else "sunset"]
            self._staged = staged
            self._podium = Podium(self.stage, self.ui.viewport, setting, feet, unit, swoop)
        self._draw_towers(0)

    def close(self) -> None:
        if self._podium:
            self._podium.close()
        super().close()

    def compose(self) -> Widget:
        wide, count = self.ui.viewport.wide, len(self.towers)
        across = count if wide or count <= 4 else -(-count // 2)
        width = min(170, (1100 if wide else 400) / across)
        self._unit = unit = width * 0.42 if wide else min(34, width * 0.4)
        most = 8 if across == count else 4  # bricks in a tower
        best = max(each.points for each in self._boards[-1].towers)
        headroom = 3.1 if self._festive else 2.5  # a champion leaps, and holds up the cup
        self._pillars = [_Pillar(tower, width, unit, most, best, headroom) for tower in self.towers]
        rows = [
            Row(*self._pillars[first : first + across], gap=0, align=0) for first in range(0, count, across)
        ]
        code = self._code(wide)
        room = (960 if wide else 366) - (2 if wide else 1) * (code.width + 12 if code else 0)
        words = Column(
            fitted(self._title, 46 if wide else 30, room, theme.ACCENT if self._festive else theme.TEXT),
            fitted(self._line, 20, room) if wide else Label(self._line, 14, width=room),
        )
        heading: Widget = Panel(words, (20 if wide else 10, 12), fill=SHADE, radius=24)
        if code:
            middle = Widget(room + (40 if wide else 20), heading.height)
            middle.add_centered(heading)
            heading = Row(code, middle, *([Widget(code.width, 0)] if wide else []), gap=12)
        return Column(heading, Column(*rows, gap=0), choice_row(*self._choices, wide=wide, fill=SHADE), gap=8)

    def update(self, seconds: float) -> None:
        self._age += seconds
        if self._phones and self._phones[0]() != self._url:
            self.layout()
        if self.on_top:
            self._draw_towers(seconds)
        elif self._podium:
            self._podium.settle()
        shown_for = self._age - self._step_began
        if self.crowned and shown_for < CELEBRATION_SECONDS + 4:
            due = 2 * len(self._showers) <= min(shown_for, CELEBRATION_SECONDS)
            if due and not self.ui.settings.current.reduced_motion:
                colors = (*(tower.side.color for tower in self.towers), theme.ACCENT, WHITE)
                self._showers.append(confetti(self.ui.free_area, colors, seed=len(self._showers)))
            with self._sketch.redraw() as pen:
                for shower in self._showers:
                    shower.draw(pen, seconds)
        if self._step + 1 < len(self._boards):
            if shown_for >= self._boards[self._step].seconds:
                self._step, self._step_began = self._step + 1, self._age
                self.show(self._boards)
                self._sound_the_step()
        elif not self.on_top:
            self._then = None
        elif self._then and shown_for >= self._then[0]:
            go_on, self._then = self._then[1], None
            go_on()

    def _accept(self, id: str, by: Source = None) -> None:
        if self.listening:
            self._try(id, partial(super()._accept, id, by))

    def _try(self, id: str, action: Action) -> None:
        showing = self._step + 1 < len(self._boards) or self._age - self._step_began < self._show_seconds
        if not showing or self._may_cut_short(id):
            action()

    def _sound_the_step(self) -> None:
        if self.crowned or len(self._boards) > 1:
            self.ui.speaker.play(Cue("fanfare" if self.crowned else "gold_taken"))

    def _draw_towers(self, seconds: float) -> None:
        calm = self.ui.settings.current.reduced_motion
        grown = 1 if calm else max(0, min(1, (self._age - self._step_began - WAIT_SECONDS) / GROWING_SECONDS))
        stands = [
            pillar.show(grown, (0 if calm else self._age) + number * 0.37)
            for number, pillar in enumerate(self._pillars)
        ]
        bricks = sum(stand.bricks for stand in stands if stand)
        if 0 < self._bricks < bricks:
            self.ui.speaker.play(Cue("place", rate=1 + grown))
        self._bricks = bricks
        if self._podium:
            self._podium.draw(stands, 0 if calm else seconds)

    def _code(self, wide: bool) -> Widget | None:
        """The QR code, so that a phone can join or come back without a trip to the island."""
        if not self._phones:
            return None
        self._url = self._phones[0]()
        if not self._url:
            return Button(
                "phones", N_("Phones"), self._phones[1], (110 if wide else 76, 40), fill=SHADE, text_size=17
            )
        from blockbuddies.ui.qr_code import qr_code  # its library is slow to load

        return qr_code(self._url, 124 if wide else 96)


class _Pillar(Widget):
    """The room for a tower and its buddy, with its words beneath."""

    def __init__(
        self, tower: Tower, width: float, unit: float, most: int, best: int, headroom: float
    ) -> None:
        self._tower, self._per_point = tower, (most - 1) / max(1, best)
        self.floor = unit * (headroom + BRICK_HEIGHT * most)
        small, inner = unit < 40, width - 12
        self._total = Label("", 22 if small else 30, width=inner)
        words = Column(
            name_tag(tower.side, 15 if small else 21, inner - 4),
            self._total,
            fitted(tower.headline, 15 if small else 19, inner, theme.ACCENT),
            fitted(tower.note, 12 if small else 15, inner, theme.SOFT_TEXT),
            gap=4 if small else 6,
        )
        card = Widget(inner, 82 if small else 106)
        card.add(words, (inner - words.width) / 2, 0)
        if tower.hidden:
            words.gui.hide()
            card.add_centered(Label("?", 44, theme.ACCENT))
        plaque = Panel(card, (3, 5 if small else 8), fill=SHADE, radius=14)
        super().__init__(width, self.floor + 0.4 * unit + plaque.height + 4)
        self.add(plaque, (width - plaque.width) / 2, self.floor + 0.4 * unit)

    def show(self, grown: float, time: float) -> Stand | None:
        if (tower := self._tower).hidden:
            return None
        points = round(tower.before + (tower.points - tower.before) * grown)
        self._total.set_text(str(points) if tower.shows_total else "?")
        stance = tower.act(time) if grown == 1 else poses.standing(time)
        return Stand(tower.side, 1 + round(points * self._per_point), stance, tower.champion)
