"""What each phone should show."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence

from msgspec.structs import replace

from blockbuddies.app.black.screen import BlackScreen
from blockbuddies.app.devices import common
from blockbuddies.app.match_screen import MatchScreen
from blockbuddies.app.table import Table
from blockbuddies.catalog import HUMAN
from blockbuddies.components.black import Bounce, Box, Piece, Polygon, Puzzle
from blockbuddies.components.blocks import Cursor, Pouch
from blockbuddies.controls.phone.types import Page, Seat, Shape
from blockbuddies.controls.seating import Device
from blockbuddies.render.black.scene import SHRUNK
from blockbuddies.render.color import Color
from blockbuddies.ui.screen import Ui

PRESSED_TICKS = 5  # for which a tapped piece is sent shrunk; the page glides it there and back
FRAMES_BETWEEN_LOOKS = 3  # a phone's own buttons light at once, so the rest can wait this long


class Pages:
    def __init__(self, ui: Ui) -> None:
        self._ui = ui
        self._frames = 0
        self._shown: dict[int, Page] = {}
        self._state: object = None
        self._shapes: tuple[Shape, ...] = ()

    def forget(self) -> None:
        self._shown.clear()

    def changed(self, phones: Iterable[int]) -> Iterator[tuple[int, Page]]:
        self._frames += 1
        screen = common.match_screen(self._ui)
        if self._frames % FRAMES_BETWEEN_LOOKS and not (screen and screen.solo):
            return
        prompt = self._ui.screens[-1].prompt if self._ui.screens else ""
        shared = replace(self._shared(screen), prompt=prompt)
        for phone in phones:
            page = replace(shared, seats=tuple(self._as_seen_by(phone, seat) for seat in shared.seats))
            if page != self._shown.get(phone):
                self._shown[phone] = page
                yield phone, page

    def _shared(self, screen: MatchScreen | None) -> Page:
        if not screen:
            table = common.table(self._ui)
            return (
                Page(title=table.title, seating=common.seats_shown(self._ui), seats=_seats(table))
                if table
                else Page(title="Block Buddies")
            )
        game = screen.session.setup.game
        # Someone who is out, or is watching bots, needs only Start, to skip to the result.
        playing = screen.running and not screen.skippable and HUMAN in screen.seats
        page = Page(game.name, playing, title=game.title)  # type: ignore[arg-type]
        if isinstance(screen, BlackScreen):
            return self._puzzle(page, screen) if screen.running else page
        scores = [standing.score for standing in screen.view.outcome().standings]
        paints = [cursor.color for cursor in screen.session.match.every(Cursor)]
        seating = screen.waiting and common.seats_shown(self._ui)
        bricks = {cursor.seat: pouch.bricks for cursor, pouch in screen.session.match.query(Cursor, Pouch)}
        seats = tuple(
            replace(seat, bricks=bricks.get(seat.number)) for seat in _seats(screen, scores, paints)
        )
        return replace(page, seating=seating, seats=seats)

    def _puzzle(self, page: Page, screen: BlackScreen) -> Page:
        view, match = screen.view, screen.session.match
        puzzle = match.the(Puzzle)
        pressed = {bounce.key for bounce in match.every(Bounce) if bounce.age < PRESSED_TICKS}
        if (state := (puzzle.number, puzzle.state, pressed)) != self._state:
            shapes = (
                _shape(piece, SHRUNK if piece.live and piece.key in pressed else 1)
                for piece in match.every(Piece)
            )
            self._state, self._shapes = state, tuple(shapes)
        paths = (view.move.path, *view.move.others) if view.move else ((),)
        move, *others = (tuple(round(part) for point in path for part in point) for path in paths)
        title = f"{puzzle.number}. {puzzle.name}"
        return replace(
            page,
            title=title,
            advice=view.advice(),
            buttons=view.buttons,
            shapes=self._shapes,
            move=move,
            other_moves=tuple(others),
        )

    def _as_seen_by(self, phone: int, seat: Seat) -> Seat:
        mine = self._ui.seating.holders.get(seat.number) == Device("Phone", phone)
        return replace(seat, holder="you") if mine else seat


def _seats(
    host: MatchScreen | Table, scores: Sequence[int] = (), paints: Sequence[str] = ()
) -> tuple[Seat, ...]:
    free = host.free_seats()
    return tuple(
        Seat(
            number,
            name,
            _css(color),
            score=scores[number - 1] if number <= len(scores) else 0,
            holder="free" if number in free else "taken",
            paint=paints[number - 1] if number <= len(paints) else "",
        )
        for number, (name, color) in enumerate(host.players[: len(host.seats)], start=1)
    )


def _css(color: Color) -> str:
    return "#" + bytes(round(part * 255) for part in color[:3]).hex()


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
