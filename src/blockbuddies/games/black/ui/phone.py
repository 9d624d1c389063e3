"""The puzzle as a phone is sent it."""

from collections.abc import Iterable

from msgspec.structs import replace

from blockbuddies.components.black import Bounce, Box, Piece, Polygon
from blockbuddies.controls.phone.types import Page, Shape
from blockbuddies.core.match import Match
from blockbuddies.games.black.scene.scene import SHRUNK
from blockbuddies.systems.black.level import Gesture

PRESSED_TICKS = 5  # for which a tapped piece is sent shrunk; the page glides it there and back
# The phone protocol's name for each button. They are fixed, whatever the labels say.
BUTTONS = {"undo": "Undo", "restart": "Restart", "hint": "Hint", "show": "Show a move", "skip": "Skip"}


class PhonePicture:
    def __init__(self) -> None:
        self._state: object = None
        self._shapes: tuple[Shape, ...] = ()

    def add_to(
        self, page: Page, match: Match, pieces: list[Piece], buttons: Iterable[str], shown: Gesture | None
    ) -> Page:
        pressed = {bounce.key for bounce in match.every(Bounce) if bounce.age < PRESSED_TICKS}
        if (state := (pieces, pressed)) != self._state:
            shapes = (_shape(piece, SHRUNK if piece.live and piece.key in pressed else 1) for piece in pieces)
            self._state, self._shapes = state, tuple(shapes)
        paths = (shown.path, *shown.others) if shown else ((),)
        move, *others = (tuple(round(part) for point in path for part in point) for path in paths)
        names = tuple(BUTTONS[button] for button in buttons)
        return replace(page, buttons=names, shapes=self._shapes, move=move, other_moves=tuple(others))


def _shape(piece: Piece, size: float) -> Shape:
    shape = piece.shape
    if isinstance(shape, Box):
        numbers = (*shape.at, *(side * size for side in shape.size), shape.radius, shape.angle, shape.hollow)
        return Shape("box", piece.shade, tuple(round(number, 3) for number in numbers))
    if isinstance(shape, Polygon):
        return Shape(
            "polygon", piece.shade, tuple(round(part, 1) for corner in shape.corners for part in corner)
        )
    return Shape("words", piece.shade, (*shape.at, shape.size), shape.text)
