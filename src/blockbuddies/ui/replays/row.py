"""What one line of the list shows."""

from __future__ import annotations

from datetime import datetime

from blockbuddies.core.color import Color, faded
from blockbuddies.core.errors import UserError
from blockbuddies.core.language import joined, translated
from blockbuddies.storage.recent import Entry
from blockbuddies.storage.replays import Header
from blockbuddies.ui import theme
from blockbuddies.ui.game_picture import picture_of
from blockbuddies.ui.replays import wording
from blockbuddies.ui.widgets import Column, Drawing, Label, Widget

PADDING = 8
LONGEST_LINE = 160  # characters; a file may hold any amount of text


def row_size(wide: bool) -> tuple[float, float]:
    return (800, 84) if wide else (326, 92)


def describe(entry: Entry, wide: bool) -> Widget:
    row, header = Widget(*row_size(wide)), entry.header
    side = row.height - 2 * PADDING
    shape = (side * 4 / 3 if wide else 60, side)
    left = shape[0] + 2 * PADDING + 4 * wide
    room = row.width - left - PADDING - 10 * wide
    if isinstance(header, UserError):
        picture, columns = _warning(*shape), [_trouble(entry, header, wide, room)]
    else:
        picture, columns = picture_of(entry.games[header.game], *shape), _facts(entry, header, wide, room)
    row.add(picture, PADDING, PADDING)
    for column, x in zip(columns, (left, left + room - columns[-1].width), strict=False):
        row.add(column, x, (row.height - column.height) / 2)
    return row


def _facts(entry: Entry, header: Header, wide: bool, room: float) -> list[Widget]:
    game = entry.games[header.game]
    title = joined(": ", (game.title, game.mode(header.mode).title))
    who, result = _joined(entry.given_name, wording.players(header, game)), wording.result(header, game)
    when = _joined(wording.local_time(entry.when, datetime.now().astimezone().date()), wording.length(header))
    if wide:
        right = Column(_line(result, 22, 220, theme.ACCENT), _soft(when, 17, 240), align=1)
        return [Column(_line(title, 23, room - 240), _soft(who, 17, room - 250), align=0), right]
    lines = [_line(title, 16, room), _soft(who, 13, room), _soft(when, 13, room)]
    return [Column(*lines, *([_line(result, 14, room, theme.ACCENT)] if result else []), gap=5, align=0)]


def _trouble(entry: Entry, error: UserError, wide: bool, room: float) -> Widget:
    cause = translated(error.cause)
    return Column(
        _line(entry.path.name, 20 if wide else 15, room),
        _line(cause[:1].upper() + cause[1:], 17 if wide else 13, room, theme.WARNING, bold=False),
        align=0,
    )


def _warning(width: float, height: float) -> Widget:
    sign = Drawing(
        width, height, lambda pen, at: pen.box(at, (width, height), faded(theme.WARNING, 0.18), radius=9)
    )
    sign.add_centered(Label("!", 44, theme.WARNING))
    return sign


def _joined(*parts: str) -> str:
    return joined("  ·  ", parts)


def _soft(text: str, size: float, room: float) -> Label:
    return _line(text, size, room, theme.SOFT_TEXT, bold=False)


def _line(text: str, size: float, room: float, color: Color = theme.TEXT, bold: bool = True) -> Label:
    """One line, cut short if it would not fit."""
    text = translated(text)[:LONGEST_LINE].replace("\n", " ")
    label = Label(text, size, color, bold=bold)
    while label.width > room:
        text = text[: int(len(text) * room / label.width) - 1]
        label.destroy()
        label = Label(f"{text}...", size, color, bold=bold)
    return label
