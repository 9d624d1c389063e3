"""Every control as a large button, for a mouse or a touch screen that two players pass between them."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial

from panda3d.core import NodePath, PandaNode, Texture

from blockbuddies.components.blocks import Cursor
from blockbuddies.core.buddies import Side
from blockbuddies.core.color import INK, WHITE, faded
from blockbuddies.core.commands import Command
from blockbuddies.core.language import N_, NC_
from blockbuddies.games.blocks.scene.palette import BLOCK_COLORS, with_absent
from blockbuddies.render.sketch import Pen
from blockbuddies.render.viewport import Point, Rect
from blockbuddies.ui import icons, theme
from blockbuddies.ui.button import Button
from blockbuddies.ui.view import MatchControls
from blockbuddies.ui.widgets import Column, Drawing, Label, Panel, Picture, Row, Widget, fitted, grid

WIDEST_WINDOW = 900  # pixels
RESET_HOLD_SECONDS = 1.0
KEY = 54
GAP = 5
SWATCHES_WIDTH = 224
TEXT_BUTTON = (96, KEY)
TEXT_WIDTH = TEXT_BUTTON[0] - 12
ONE_ROW_WIDTH = 640  # with this much room, the chips and swatches stand beside the rest


class TouchPanel(Panel):
    def __init__(
        self,
        controls: MatchControls,
        press: Callable[[Command], None],
        sides: Sequence[Side],
        seat: int,
        people: Sequence[int],
        width: float,
        mid_round: bool,
        colors: Sequence[str],
    ) -> None:
        self._controls, self._send, self._mid_round = controls, press, mid_round
        self.seat, self._sides = seat, with_absent(sides)[: max(2, len(sides))]
        self._color = ""
        self._reset_held = 0.0
        self._chips = {
            number: Button(
                f"seat {number}",
                side.name,
                partial(self._drive, number),
                (66 if len(self._sides) == 2 else 34, 46),
                text_size=22,
                on_press=True,
            )
            for number, side in enumerate(self._sides, start=1)
        }
        for number, chip in self._chips.items():
            if number not in people:
                chip.disable()
        self._ticks = {color: Drawing(24, 24, _tick) for color in colors}
        swatches = [
            Button(
                color,
                tick,
                partial(self._press, color),
                (min(51, SWATCHES_WIDTH / len(colors) - GAP), 46),
                fill=BLOCK_COLORS[color],
                on_press=True,
            )
            for color, tick in self._ticks.items()
        ]
        chips = Row(*self._chips.values(), gap=GAP)
        main = Row(self._direction_pad(), self._actions(), gap=12)
        content: Widget
        if width >= ONE_ROW_WIDTH:
            palette = grid(swatches, (len(swatches) + 1) // 2, GAP)
            content = Row(Column(chips, palette, gap=18), main, gap=28)
        else:
            content = Column(
                Row(chips, Row(*swatches, gap=GAP), gap=25 if len(self._sides) == 2 else 10), main
            )
        padding = ((width - content.width) / 2, 10)
        super().__init__(content, padding, fill=faded(INK, 0.78), edge=faded(WHITE, 0.4), radius=22)
        self._drive(seat)

    def frost(self, blurred: Texture, root: NodePath[PandaNode], window: Rect) -> None:
        """Put a blurred copy of the scene behind the panel."""
        glass = Picture(blurred, self.width, self.height, radius=22)
        left, top, right, bottom = self.bounds(root)
        glass.crop(
            Rect(left / window.width, top / window.height, right / window.width, bottom / window.height)
        )
        self.add(glass, 0, 0)
        glass.gui.reparent_to(self.gui, sort=-1)

    def update(self, seconds: float, cursors: Sequence[Cursor]) -> None:
        if (color := cursors[self.seat - 1].color) != self._color:
            self._color = color
            for name, tick in self._ticks.items():
                tick.gui.set_alpha_scale(name == color)
        was_held = self._reset_held
        self._reset_held = was_held + seconds if self._reset.held and self._mid_round else 0
        if self._reset_held or was_held:
            self._reset_bar.redraw()
        if self._reset_held >= RESET_HOLD_SECONDS:
            self._controls.reset()

    def _direction_pad(self) -> Widget:
        def arrow(action: str, direction: str) -> Button:
            return self._key(
                action, Drawing(24, 24, lambda pen, at: icons.chevron(pen, at, direction, WHITE, 10))
            )

        icon = Drawing(34, 34, lambda pen, at: icons.cube(pen, at, 17, WHITE))
        self._place = self._key("place", icon)
        middle = Row(arrow("left", "left"), self._place, arrow("right", "right"), gap=GAP)
        return Column(arrow("forward", "up"), middle, arrow("back", "down"), gap=GAP)

    def _actions(self) -> Widget:
        def height(action: str, direction: str, label: str) -> Button:
            icon = Drawing(16, 16, lambda pen, at: icons.chevron(pen, at, direction, WHITE, 6))
            return self._key(action, Row(icon, fitted(label, 18, TEXT_WIDTH - 21), gap=5), TEXT_BUTTON)

        remove = self._key("remove", fitted(N_("Remove"), 18, TEXT_WIDTH), TEXT_BUTTON)
        color = self._key("cycle", fitted(N_("Color"), 18, TEXT_WIDTH), TEXT_BUTTON)
        self._reset_bar = Drawing(*TEXT_BUTTON, self._draw_reset_bar)
        hint = (
            [Label(NC_("keep the button pressed", "hold"), 12, theme.SOFT_TEXT, bold=False)]
            if self._mid_round
            else []
        )
        self._reset_bar.add_centered(Column(fitted(N_("Reset"), 18, TEXT_WIDTH), *hint, gap=1))
        tap_reset = (lambda: None) if self._mid_round else self._controls.reset
        self._reset = Button("reset", self._reset_bar, tap_reset, TEXT_BUTTON)
        start = Button(
            "start",
            N_("Start"),
            self._controls.start,
            TEXT_BUTTON,
            fill=theme.BUTTON if self._mid_round else theme.ACCENT,
        )
        heights = (height("lower", "down", N_("Down")), height("raise", "up", N_("Up")))
        rows = (heights, (remove, color), (self._reset, start))
        return Column(*(Row(*row, gap=GAP) for row in rows), gap=GAP)

    def _key(self, action: str, content: Widget, size: Point = (KEY, KEY)) -> Button:
        return Button(action, content, partial(self._press, action), size, on_press=True)

    def _press(self, action: str) -> None:
        self._send(Command(self.seat, action))

    def _drive(self, seat: int) -> None:
        self.seat = seat
        self._place.set_fill(self._sides[seat - 1].color)
        for number, chip in self._chips.items():
            chip.set_fill(self._sides[number - 1].color if number == seat else theme.BUTTON)

    def _draw_reset_bar(self, pen: Pen, at: Point) -> None:
        if width := TEXT_BUTTON[0] * min(1, self._reset_held / RESET_HOLD_SECONDS):
            pen.box((width / 2, at[1]), (width, KEY), theme.WARNING, radius=14)


def _tick(pen: Pen, at: Point) -> None:
    x, y = at
    pen.path([(x - 8, y - 1), (x - 2.5, y + 5), (x + 8, y - 7)], 4.5, INK)
