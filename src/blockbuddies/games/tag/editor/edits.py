"""The changes that the editor can make to a drawing. Each gives a new one, so undoing is keeping the old."""

from collections.abc import Mapping

from msgspec.structs import replace

from blockbuddies.games.tag.arena import AIR, PLATFORMS, PORTALS, STARTS, ArenaDrawing, Look, Place

START = "1"  # as a brush, it stands for whichever start is next
SIZES = ((20, 11), (26, 14), (32, 17), (40, 22), (48, 26))
UNDO_DEPTH = 256
_MIRRORED = {"<": ">", ">": "<"}


def blank(name: str, look: Look, size: tuple[int, int], seats: int) -> ArenaDrawing:
    """A floor with its starts."""
    width, height = size
    drawing = ArenaDrawing(name, look, (*[AIR * width] * (height - 1), "#" * width))
    columns = (2, width - 3, width // 3, width - 1 - width // 3)[:seats]
    return _with(drawing, {(x, height - 2): number for x, number in zip(columns, STARTS, strict=False)})


def painted(
    drawing: ArenaDrawing, place: Place, brush: str, seats: int, mirror: bool = False
) -> ArenaDrawing:
    once = _dab(drawing, place, brush, seats)
    twin = (drawing.size[0] - 1 - place[0], place[1])
    return _dab(once, twin, _MIRRORED.get(brush, brush), seats) if mirror and twin != place else once


def resized(drawing: ArenaDrawing, size: tuple[int, int]) -> ArenaDrawing:
    """It grows and shrinks at the top and the right."""
    (width, height), (*above, floor) = size, drawing.map
    rows = [row[:width].ljust(width, AIR) for row in [""] * height + above]
    return replace(drawing, map=(*rows[1 - height :], floor[:width].ljust(width, "#")))


class History:
    def __init__(self, drawing: ArenaDrawing) -> None:
        self.now = drawing
        self._done: list[ArenaDrawing] = []
        self._undone: list[ArenaDrawing] = []
        self._in_a_stroke = False

    def change(self, drawing: ArenaDrawing) -> None:
        """All changes until `end_stroke` are undone together."""
        if drawing != self.now:
            if not self._in_a_stroke:
                self._done = [*self._done[1 - UNDO_DEPTH :], self.now]
            self.now, self._undone, self._in_a_stroke = drawing, [], True

    def end_stroke(self) -> None:
        self._in_a_stroke = False

    def undo(self, redo: bool = False) -> None:
        source, target = (self._undone, self._done) if redo else (self._done, self._undone)
        self.end_stroke()
        if source:
            target.append(self.now)
            self.now = source.pop()


def _dab(drawing: ArenaDrawing, place: Place, brush: str, seats: int) -> ArenaDrawing:
    """The floor stays a floor. Starts and portals drop to the platform below."""
    (x, row), rows = place, drawing.map
    if brush not in (START, *PORTALS):
        on_the_floor = row == len(rows) - 1 and brush not in PLATFORMS
        return _with(drawing, {place: ("#" if brush == AIR else rows[row][x]) if on_the_floor else brush})
    ground = next((below for below in range(row, len(rows)) if rows[below][x] in PLATFORMS), 0)
    if not ground or rows[ground - 1][x] in (STARTS if brush == START else brush):
        return drawing
    place = (x, ground - 1)
    if brush == START:  # the first that is missing, or else the nearest moves here
        starts = {number: drawing.places_of(number) for number in STARTS[:seats]}
        brush = min(starts, key=lambda each: min((_apart(at, place) for at in starts[each]), default=0))
    keep = 0 if brush in STARTS else 1
    others = sorted(drawing.places_of(brush), key=lambda at: -_apart(at, place))
    return _with(drawing, dict.fromkeys(others[keep:], AIR) | {place: brush})


def _apart(a: Place, b: Place) -> int:
    return abs(a[0] - b[0]) + abs(a[1] - b[1])


def _with(drawing: ArenaDrawing, symbols: Mapping[Place, str]) -> ArenaDrawing:
    rows = [list(row) for row in drawing.map]
    for (x, row), symbol in symbols.items():
        rows[row][x] = symbol
    return replace(drawing, map=tuple(map("".join, rows)))
