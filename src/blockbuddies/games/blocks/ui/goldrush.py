"""How Gold Rush looks: Classic, with each player's bricks in the HUD and gold on the board."""

from __future__ import annotations

from collections.abc import Hashable

from blockbuddies.components.blocks import Pouch
from blockbuddies.components.blocks.events import EditRefused, GoldAnnounced, GoldLanded, GoldTaken, Refusal
from blockbuddies.core.color import Color, faded
from blockbuddies.core.events import Event
from blockbuddies.core.language import N_
from blockbuddies.games.blocks.scene.callouts import Callouts
from blockbuddies.games.blocks.scene.finale import Finale
from blockbuddies.games.blocks.scene.gold import GoldMarks
from blockbuddies.games.blocks.state import pouches_of
from blockbuddies.games.blocks.ui.hud import RaceHud
from blockbuddies.games.blocks.ui.view import BlocksView
from blockbuddies.render.sketch import Pen
from blockbuddies.render.viewport import Point
from blockbuddies.ui import theme
from blockbuddies.ui.widgets import Column, Drawing, Widget


class BrickRow(Drawing):
    """A player's bricks. The empty places turn red when none is left."""

    def __init__(self, color: Color, pouch: Pouch, width: float, height: float) -> None:
        self._color, self._capacity, self.bricks = color, pouch.capacity, pouch.bricks
        super().__init__(width, height, self._draw_bricks)

    def show(self, bricks: int) -> None:
        if bricks != self.bricks:
            self.bricks = bricks
            self.redraw()

    def _draw_bricks(self, pen: Pen, _: Point) -> None:
        pitch, height = self.width / self._capacity, self.height
        empty = theme.BORDER if self.bricks else faded(theme.HEART, 0.75)
        for place in range(self._capacity):
            x, held = pitch * (place + 0.5), place < self.bricks
            size = (pitch * 0.84, height * (0.76 if held else 0.3))
            pen.box((x, height - size[1] / 2), size, self._color if held else empty, radius=3)
            if held:
                stud = (pitch * 0.24, height * 0.4)
                for side in (-1, 1):
                    pen.box((x + side * pitch * 0.2, height * 0.2), stud, self._color, radius=1.5)


class GoldRushHud(RaceHud):
    first_status = N_("Be first to build on a gold coin!")
    clock_name = N_("Gold Rush")

    @classmethod
    def status_of(cls, event: Event, who: str) -> str | None:
        """Ordinary edits go unreported, or they would sweep away the news of gold at once."""
        match event:
            case GoldAnnounced(layer):
                return N_("Gold is coming at height {layer}. Build on a coin!", layer=layer)
            case GoldLanded():
                return N_("Gold has landed. Grab it!")
            case GoldTaken(_, _, _, worth):
                return N_("{name} struck gold, worth {points}!", name=who, points=worth)
            case EditRefused(_, _, reason):
                return {
                    Refusal.NO_BRICKS: N_("{name} needs more bricks", name=who),
                    Refusal.CLASH: N_("Two pressed at once. Try again!"),
                    Refusal.LOCKED: N_("{name} cannot change a gold cell", name=who),
                    Refusal.ONE_EACH: N_("{name} must wait for that gold to land", name=who),
                }[reason]
        return None

    def pills(self) -> tuple[Widget, Widget, Widget]:
        self.brick_rows: dict[int, BrickRow] = {}
        return super().pills()

    def player(self, seat: int) -> Widget:
        score = super().player(seat)
        pouch = pouches_of(self.match)[seat]
        self.brick_rows[seat] = BrickRow(
            self.sides[seat - 1].color, pouch, score.width - 8, self.text_size * 0.62
        )
        return Column(score, self.brick_rows[seat], gap=3)

    def update_pills(self) -> Hashable:
        for seat, pouch in pouches_of(self.match).items():
            self.brick_rows[seat].show(pouch.bricks)
        return super().update_pills(), *(row.bricks for row in self.brick_rows.values())


class GoldRushView(BlocksView):
    hud_kind = GoldRushHud
    overlays = (GoldMarks, Callouts, Finale)
