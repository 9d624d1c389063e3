"""Shows the pieces of Black, as a kept picture of which only the part that changes is drawn again."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Hashable
from typing import Any

from blockbuddies.components.black import BLACK, GREY, REACH, Bounce, Box, Piece, Pointer, Puzzle
from blockbuddies.core.match import Match
from blockbuddies.games.black.scene.glow import Glow
from blockbuddies.games.black.scene.sprite import FRINGE, Disc, Sprite, grey
from blockbuddies.games.black.state import level_of, light_left
from blockbuddies.render.cached_layer import CachedBackdrop
from blockbuddies.render.sketch import Sketch
from blockbuddies.render.stage import Stage
from blockbuddies.render.viewport import Point, Rect, Viewport
from blockbuddies.systems.black.bounce_pieces import BOUNCE_TICKS
from blockbuddies.systems.black.hits import piece_at
from blockbuddies.systems.black.level import Level

CATCH_UP_PER_SECOND = 30
SHRUNK = 0.9
SPILL = 14  # how far past its bounds a piece may draw, with its smooth edge and a bounce's overshoot
TILE_CORNER = 30  # a box with tighter corners than this is a tile
EVERYWHERE = Rect(-9 * REACH, -9 * REACH, 9 * REACH, 9 * REACH)


class BlackScene:
    def __init__(self, stage: Stage, match: Match) -> None:
        self._behind = Stage(stage.output, stage.root.attach_new_node("behind"))
        self.root = stage.root.attach_new_node("page")
        self._content = self.root.attach_new_node("pieces")
        self._glow = Glow(self._content)
        self._sketch, self._words = Sketch(self._content, FRINGE), self._content.attach_new_node("words")
        self._outline = Sketch(self.root, FRINGE)
        self._kept: CachedBackdrop | None = None
        self._viewport: Viewport | None = None
        self.seen = EVERYWHERE  # the window, on the page
        self._middle: Point = (0, 0)
        self._unit = 1.0
        self.used = EVERYWHERE  # the part of the page that the puzzle takes
        self.show(match)

    def show(self, match: Match) -> None:
        self._match = match
        self._pieces: list[Piece] = []
        self._sprites: dict[Hashable, Sprite] = {}
        self._sizes: dict[Hashable, float] = {}
        self._hovered: object = None
        self._lit_for: object = None
        self._light = 0.0
        self._dirty = [EVERYWHERE]
        self._top_disc: Disc | None = None  # the last piece as it was drawn, if that was a plain disc
        self._glow.light = 0

    def frame(self, viewport: Viewport, window: Rect, area: Rect) -> None:
        """The stage in play fills `area`, and its light the rest of `window`."""
        self._dirty = [EVERYWHERE]
        used = self.used = _extent(level_of(self._match))
        self._unit = max(1e-3, min(area.width / used.width, area.height / used.height))
        x, y = self._middle = (
            area.center[0] - used.center[0] * self._unit,
            area.center[1] - used.center[1] * self._unit,
        )
        self.root.set_pos_hpr_scale((x, 0, -y), (0, 0, 0), (self._unit,) * 3)
        self.seen = Rect(*self.to_page(window[:2]), *self.to_page(window[2:]))
        self._glow.frame(self.seen, used, self._unit)
        if viewport != self._viewport:
            self._viewport = viewport
            self.close()
            self._kept = CachedBackdrop(self._behind, viewport, self._content)

    def to_page(self, at: Point) -> Point:
        return (at[0] - self._middle[0]) / self._unit, (at[1] - self._middle[1]) / self._unit

    def draw(self, seconds: float, between_ticks: float, pieces: list[Piece]) -> None:
        moved = self._aim_at(pieces) if pieces != self._pieces else set()
        if (puzzle := self._match.the(Puzzle)).arranged != self._lit_for:
            self._lit_for, self._light = puzzle.arranged, light_left(self._match)
        if self._glow.dim_to(self._light, seconds):
            self._dirty = [EVERYWHERE]
        bounces = self._match.every(Bounce)
        sizes = {each.key: _bounce((each.age + between_ticks) / BOUNCE_TICKS) for each in bounces}
        share_left = math.exp(-CATCH_UP_PER_SECOND * seconds)
        for name, sprite in list(self._sprites.items()):
            before, key = sprite.bounds, sprite.piece.key
            if sprite.glide(share_left) or sizes.get(key) != self._sizes.get(key):
                self._dirty += [before, sprite.bounds]
                moved.add(sprite)
            if sprite.gone:
                del self._sprites[name]
        self._sizes = sizes
        if self._dirty:
            top = next(reversed(self._sprites.values()), None)
            was, now = self._top_disc, top.plain_disc if top and top.piece.key not in sizes else None
            self._top_disc, alone = now, moved == {top} and EVERYWHERE not in self._dirty
            if alone and was and now and was[:2] == now[:2] and was.radius < now.radius:
                self._swell(was, now)
            else:
                self._repaint(Rect.around(corner for part in self._dirty for corner in (part[:2], part[2:])))
            self._dirty = []
        self._outline_hovered()

    def close(self) -> None:
        if self._kept:
            self._kept.close()

    def _aim_at(self, pieces: list[Piece]) -> set[Sprite]:
        """Returns those that change. A piece is known by its key, its kind and how many such came before."""
        self._pieces, changed = pieces, set()
        counts: Counter[Hashable] = Counter()
        present: dict[Hashable, Sprite] = {}
        for piece in pieces:
            kind = (piece.key, type(piece.shape).__name__)
            counts[kind] += 1
            name = (kind, counts[kind])
            sprite = present[name] = self._sprites.pop(name) if name in self._sprites else Sprite(piece)
            if sprite.piece != piece or sprite.leaving:
                before = sprite.bounds
                sprite.aim(piece, opacity=1)
                self._dirty += [before, sprite.bounds]
                changed.add(sprite)
        for leaving in self._sprites.values():
            leaving.aim(leaving.piece, opacity=0)
        self._sprites = present | self._sprites
        return changed

    def _swell(self, was: Disc, now: Disc) -> None:
        """A disc that grows over the whole window would be dear to repaint, so only its new rim is added."""
        self._words.get_children().detach()
        with self._sketch.redraw() as pen:
            pen.rim(now.at, max(0, was.radius - FRINGE), now.radius, grey(now.shade))
        self._glow.node.stash()
        if self._kept:
            self._kept.refresh(clear=False)
        self._glow.node.unstash(-1)

    def _repaint(self, part: Rect) -> None:
        self._words.get_children().detach()
        pivots: dict[Hashable, Point] = {}
        within_reach = part.inset(-2 * SPILL - FRINGE)
        with self._sketch.redraw() as pen:
            for sprite in self._sprites.values():
                key = sprite.piece.key
                pivot = pivots.setdefault(key, sprite.piece.shape.at)
                if sprite.bounds.overlaps(within_reach):
                    sprite.draw(pen, self._words, pivot, self._sizes.get(key, 1))
        left, top, right, bottom = part.inset(-SPILL).scaled(self._unit)
        x, y = self._middle
        if self._kept:
            self._kept.refresh(Rect(x + left, y + top, x + right, y + bottom))

    def _outline_hovered(self) -> None:
        """A black tile still takes taps, and says so under the pointer."""
        at = self._match.the(Pointer).at
        if (at, self._pieces) == self._hovered:
            return
        self._hovered, piece = (at, self._pieces), piece_at(self._pieces, at)
        with self._outline.redraw() as pen:
            if (
                piece
                and piece.shade == BLACK
                and isinstance(box := piece.shape, Box)
                and box.radius < TILE_CORNER
            ):
                pen.box(box.at, box.size, grey(GREY, 0), radius=box.radius, border=5, edge=grey(GREY))


def _extent(level: Level[Any]) -> Rect:
    bounds = [Sprite(piece).bounds for piece in level.pieces(level.start)]
    return Rect.around(corner for each in bounds for corner in (each[:2], each[2:])).inset(-level.margin)


def _bounce(done: float) -> float:
    """Down to 0.9 at once, then a spring back that overshoots a little."""
    return 1 - (1 - SHRUNK) * math.cos(1.5 * math.pi * done) * (1 - done)
