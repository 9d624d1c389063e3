"""The first thing that a player sees."""

from __future__ import annotations

from collections.abc import Iterable
from itertools import chain, cycle

from blockbuddies.components.blocks import COLORS
from blockbuddies.core.color import faded
from blockbuddies.core.language import N_
from blockbuddies.games.blocks.scene.palette import BLOCK_COLORS, USUAL_SIDES, rim_color
from blockbuddies.render.sketch import Pen
from blockbuddies.ui import icons, theme
from blockbuddies.ui.keycaps import PLASTIC, KeyCap
from blockbuddies.ui.seats import tinted
from blockbuddies.ui.start_card import StartCard
from blockbuddies.ui.widgets import Column, Drawing, Label, Row, Widget, card, fitted, grid

# Translators: P1 and P2 are names on buttons, and stay as they are.
SHARING = N_("Sharing a phone? Take both seats, then pass and play: tap P1 or P2, build, and hand it over.")

# The same in every mode, so that the modes' buttons stay under the pointer as the card changes.
OPTIONS_HEIGHT = 68

# Blocks that tumble round the card: across, down (both as shares of the window), radius and tilt.
_TUMBLING = (
    (0.06, 0.2, 46, -0.3),
    (0.115, 0.52, 26, 0.35),
    (0.055, 0.8, 60, 0.2),
    (0.2, 0.06, 20, 0.5),
    (0.94, 0.78, 50, -0.25),
    (0.89, 0.5, 22, 0.4),
    (0.93, 0.24, 38, 0.25),
    (0.78, 0.95, 24, -0.45),
)


class BlocksStartCard(StartCard):
    start_label = N_("Start building")

    def draw_backdrop(self, pen: Pen) -> None:
        super().draw_backdrop(pen)
        area = self.ui.free_area
        if self.ui.viewport.wide and area == self.ui.viewport.area:
            for (across, down, radius, tilt), name in zip(_TUMBLING, cycle(COLORS)):
                at, color = (area.width * across, area.height * down), BLOCK_COLORS[name]
                pen.disc(at, radius * 1.3, faded(color, 0.25), blur=radius * 2)
                icons.cube(pen, at, radius, color, tilt)

    def compose(self) -> Widget:
        wide = self.ui.viewport.wide
        seats = [self.seat_panel(seat, wide) for seat in self.controllers.seats]
        width, crowd = 2 * seats[0].width + 16 if wide else seats[0].width, len(seats) > 2
        extra = self.extra()
        options = [*self.count_picker(), *([extra] if extra else [])]
        if self.game.mode(self.choices.mode).ranking_scores:
            options.append(_claiming(wide))
        roomy = wide and not crowd
        content = Column(
            _title(72 if roomy else 52 if wide else 36),
            Column(
                self.mode_picker(),
                Label(self.goal, 20 if wide else 15, bold=False, width=width),
                gap=14 if wide else 8,
            ),
            *_lined_up(options, width, OPTIONS_HEIGHT if roomy else 0),
            grid(seats, 2, 16) if wide else Column(*seats),
            *(
                [Label(SHARING, 15 if wide else 13, theme.SOFT_TEXT, bold=False, width=width)]
                if not crowd
                else []
            ),
            self.start_row(),
            gap=14 if wide else 10,
        )
        return card(content, (30, 26) if wide else (12, 16))

    def extra(self) -> Widget | None:
        """A mode's own choice, such as which model to build."""
        return None

    def seat_panel(self, seat: int, wide: bool) -> Widget:
        color, keys = self.game.sides[seat - 1].color, self.keys_of(seat)
        large = wide and len(self.controllers.players) <= 2

        def caps(actions: Iterable[str]) -> Widget:
            size = 32 if large else 23
            return Row(
                *(KeyCap(self.ui, keys[a], size, BLOCK_COLORS.get(a, PLASTIC)) for a in actions), gap=2
            )

        groups = [
            (group.label, Column(*map(caps, group.rows), gap=2) if large else caps(chain(*group.rows)))
            for group in self.game.controls.legend
        ]
        header = Row(
            Label(f"P{seat}", 26, color, width=34),
            self.seat_picker(seat, color, 330 if wide else 314),
        )
        content = Column(
            header, self.key_legend(seat, groups, gap=14 if large else 7), gap=18 if large else 9
        )
        return tinted(content, color, (14, 16) if large else (9, 9))


def _lined_up(options: list[Widget], width: float, height: float) -> list[Widget]:
    """In one row of at least that height, or else as they are."""
    spare = width - sum(option.width for option in options)
    gap = min(24, spare / max(1, len(options) - 1))
    if not options or gap < 8:
        return options
    return [Row(Row(*options, gap=gap), Widget(0, height), gap=0)]


def _claiming(wide: bool) -> Widget:
    """P1's cursor on P2's block, and then the block as P1's."""
    mine, theirs = (rim_color(side, seat) for seat, side in enumerate(USUAL_SIDES[:2], start=1))

    def draw(pen: Pen, at: tuple[float, float]) -> None:
        x, y = at
        for across, paint, rim in ((-36, "sun", theirs), (38, "sky", mine)):
            pen.box((x + across, y), (32, 32), BLOCK_COLORS[paint], radius=6, border=6, edge=rim)
        cursor = USUAL_SIDES[0].color
        pen.box((x - 36, y), (44, 44), faded(cursor, 0), radius=9, border=3.5, edge=cursor)
        pen.line((x - 6, y), (x + 10, y), 3, theme.TEXT)
        icons.chevron(pen, (x + 8, y), "right", theme.TEXT, 7)

    words = fitted(
        N_("Place on a rival's block to claim it!"), 17 if wide else 14, 420 if wide else 250, theme.ACCENT
    )
    return Row(Drawing(120, 44, draw), words, gap=8)


def _title(size: float) -> Widget:
    def logo(pen: Pen, at: tuple[float, float]) -> None:
        radius = size * 0.34
        for dx, dy, color in ((-0.87, 0.62, "berry"), (0.87, 0.62, "mint"), (0, -0.72, "sun")):
            icons.cube(pen, (at[0] + dx * radius, at[1] + dy * radius), radius, BLOCK_COLORS[color])

    return Row(Drawing(size * 1.25, size * 1.1, logo), Label("Block Buddies", size), gap=size / 4)
