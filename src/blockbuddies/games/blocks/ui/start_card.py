"""The first thing that a player sees. Its front says how to play, and its back holds the choices."""

from __future__ import annotations

from collections.abc import Iterable
from functools import partial
from itertools import chain

from blockbuddies.controls.menu import Move
from blockbuddies.controls.press_gate import Source
from blockbuddies.core.color import Color, faded
from blockbuddies.core.language import N_, counted, joined
from blockbuddies.games.blocks.scene.palette import BLOCK_COLORS, USUAL_SIDES, rim_color
from blockbuddies.render.sketch import Pen
from blockbuddies.render.viewport import Rect
from blockbuddies.ui import icons, theme
from blockbuddies.ui.button import Button, Choice
from blockbuddies.ui.keycaps import PLASTIC, KeyCap
from blockbuddies.ui.screen import Ui
from blockbuddies.ui.seats import JOINING, tinted
from blockbuddies.ui.start_card import StartCard
from blockbuddies.ui.widgets import Column, Drawing, Label, Row, Widget, card, fitted

# Translators: P1 and P2 are names on buttons, and stay as they are.
SHARING = N_("Sharing a phone? Take both seats, then pass and play: tap P1 or P2, build, and hand it over.")

WORKSHOP = BLOCK_COLORS["sky"]
WIDTH, TALL_WIDTH = 464, 376  # of its content
ROOM = 560  # that it takes of a wide window's width
TALL_ROOM, MOST_TALL_ROOM = 430, 0.74  # and of a tall one's height, also as a share
# The back is as high in every mode, so that the modes' buttons stay under the pointer as it changes.
BACK_HEIGHT, TALL_BACK_HEIGHT = 560, 325


def split(ui: Ui) -> tuple[Rect, Rect]:
    """The free area, divided between the card and the island."""
    area, corner = ui.free_area, theme.CORNER_BUTTON + theme.MARGIN  # the island keeps clear of those buttons
    if ui.viewport.wide:
        edge = max(ROOM, 0.4 * area.width)
        island = Rect(edge, theme.MARGIN, area.right - corner, area.bottom - theme.MARGIN)
        return area._replace(right=edge), island
    edge = area.bottom - min(TALL_ROOM, MOST_TALL_ROOM * area.height)
    beside, below = Rect(0, 0, area.right - 2 * corner, edge), Rect(0, corner, area.right, edge)
    return area._replace(top=edge), (below if edge > 4 * corner else beside).inset(theme.MARGIN / 2)


class BlocksStartCard(StartCard):
    start_label = N_("Start building")
    turned = False  # to its back

    @property
    def lively(self) -> bool:
        return True

    def area(self) -> Rect:
        return split(self.ui)[0].inset(theme.MARGIN if self.ui.viewport.wide else theme.MARGIN / 2)

    def draw_backdrop(self, pen: Pen) -> None:
        """Draws nothing. The view draws the gradient, between the island and its buddies."""

    def move(self, move: Move, by: Source = None) -> None:
        if move is Move.BACK and self.turned:
            self._turn("options")
        else:
            super().move(move, by)

    def compose(self) -> Widget:
        wide = self.ui.viewport.wide
        return card(self._back(wide) if self.turned else self._front(wide), (26, 22) if wide else (12, 10))

    def extra(self) -> Widget | None:
        """A mode's own choice, such as which model to build."""
        return None

    def _front(self, wide: bool) -> Widget:
        width, extra, crowd = WIDTH if wide else TALL_WIDTH, self.extra(), len(self.controllers.seats) > 2
        large = wide and not crowd
        seats = Column(
            *(self._keys(seat, width, large) for seat in self.controllers.seats), gap=8 if wide else 4
        )
        start, gap = ("start", self.start_label, self.choices.start), 12 if wide else 7
        # The ways to play besides this one share a row.
        others: list[tuple[Choice, Color]] = [
            (("party", N_("Party"), self.choices.open_party), theme.PARTY),
            *((each, theme.ADVENTURE) for each in self.choices.campaigns),
        ]
        if wide:
            others += ((each, WORKSHOP) for each in self.choices.workshops)
        if wide:
            ways: Widget = Column(
                Button(*start, (width, 62), fill=theme.ACCENT, text_size=28),
                _large_buttons(others, width, 62, 24),
                gap=gap,
            )
        else:
            ways = Row(
                Button(*start, (0.42 * width, 48), fill=theme.ACCENT, text_size=20),
                _large_buttons(others, 0.58 * width - gap, 48, 19),
                gap=gap,
            )
        return Column(
            _title(56 if wide else 32),
            Label(self.goal, 18 if wide else 14, bold=False, width=width),
            *([extra] if extra else []),
            seats,
            ways,
            self._small_buttons(width, wide),
            Label(
                JOINING if crowd else joined(" ", [JOINING, SHARING]),
                13 if wide else 11,
                theme.SOFT_TEXT,
                bold=False,
                width=width,
            ),
            gap=14 if wide else 7,
        )

    def _keys(self, seat: int, width: float, large: bool) -> Widget:
        color, keys = self.game.sides[seat - 1].color, self.keys_of(seat)

        def caps(actions: Iterable[str]) -> Widget:
            size = 27 if large else 22
            return Row(
                *(KeyCap(self.ui, keys[a], size, BLOCK_COLORS.get(a, PLASTIC)) for a in actions), gap=2
            )

        groups = [
            (group.label, Column(*map(caps, group.rows), gap=2) if large else caps(chain(*group.rows)))
            for group in self.game.controls.legend
        ]
        name = Label(f"P{seat}", 26 if large else 20, color)
        chip = self.kind_button(seat, (96, 32) if large else (70, 30), 15 if large else 13)
        who = Column(name, chip, gap=8) if large else Row(name, chip, gap=5)
        room = Widget(width - who.width - 26, 76 if large else 38)
        legend = self.key_legend(seat, groups, gap=12 if large else 6)
        room.add(legend, 0, 0)
        legend.fit(room.gui, Rect(0, 0, room.width, room.height))
        return tinted(Row(who, room, gap=8), color, (9, 8 if large else 3))

    def _small_buttons(self, width: float, wide: bool) -> Widget:
        height, size, gap, small = (46, 16, 8, 0.25 * width) if wide else (36, 13, 6, 0.24 * width)
        chosen = joined(
            ", ",
            [
                self.game.mode(self.choices.mode).title,
                counted("{count} player", "{count} players", len(self.controllers.players)),
            ],
        )
        room = width - 2 * (small + gap)
        face = Column(
            fitted(chosen, size, room - 16), fitted(N_("Change"), size - 2, room - 16, theme.ACCENT), gap=3
        )
        return Row(
            Button("options", face, partial(self._turn, f"mode {self.choices.mode}"), (room, height)),
            Button("phones", N_("Phones"), self.choices.open_phones, (small, height), text_size=size),
            Button("more_games", N_("More games"), self.choices.back, (small, height), text_size=size),
            gap=gap,
        )

    def _back(self, wide: bool) -> Widget:
        width, gap = (WIDTH, 14) if wide else (TALL_WIDTH, 7)
        goal = Widget(width, 62 if wide else 44)
        goal.add_centered(Label(self.goal, 18 if wide else 14, bold=False, width=width))
        seats = []
        for seat in self.controllers.seats:
            color = self.game.sides[seat - 1].color
            seats.append(
                Row(Label(f"P{seat}", 24, color, width=36), self.seat_picker(seat, color, width - 44))
            )
        choices = Column(
            *([_title(40)] if wide else []),
            self.mode_picker(width),
            goal,
            self.extra() or _claiming(wide),
            *self.count_picker(width),
            Column(*seats, gap=8 if wide else 4),
            gap=gap,
        )
        height = 56 if wide else 44
        foot = Row(
            Button(
                "start",
                self.start_label,
                self.choices.start,
                (0.65 * width, height),
                fill=theme.ACCENT,
                text_size=24,
            ),
            Button("back", N_("Back"), partial(self._turn, "options"), (0.35 * width - gap, height)),
            gap=gap,
        )
        page = Widget(width, max(BACK_HEIGHT if wide else TALL_BACK_HEIGHT, choices.height + gap + height))
        page.add(choices, (width - choices.width) / 2, 0)
        page.add(foot, 0, page.height - height)
        return page

    def _turn(self, focus: str) -> None:
        self.turned, self.focus = not self.turned, focus
        self.layout()

    def _change_mode(self, mode: str) -> None:
        """Each mode has a card of its own, which opens where this one was."""
        super()._change_mode(mode)
        if isinstance(top := self.ui.screens.top, BlocksStartCard) and top is not self:
            top._turn(f"mode {mode}")


def _large_buttons(ways: list[tuple[Choice, Color]], width: float, height: float, text_size: float) -> Widget:
    size = ((width + 8) / len(ways) - 8, height)
    return Row(*(Button(*way, size, fill=color, text_size=text_size) for way, color in ways))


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
        N_("Place on a rival's block to claim it!"), 17 if wide else 14, 330 if wide else 245, theme.ACCENT
    )
    return Row(Drawing(120, 44, draw), words, gap=8)


def _title(size: float) -> Widget:
    def logo(pen: Pen, at: tuple[float, float]) -> None:
        radius = size * 0.34
        for dx, dy, color in ((-0.87, 0.62, "berry"), (0.87, 0.62, "mint"), (0, -0.72, "sun")):
            icons.cube(pen, (at[0] + dx * radius, at[1] + dy * radius), radius, BLOCK_COLORS[color])

    return Row(Drawing(size * 1.25, size * 1.1, logo), Label("Block Buddies", size), gap=size / 4)
