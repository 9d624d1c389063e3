"""Where the window was left. It is not among the settings, which people carry between machines."""

from contextlib import suppress
from typing import Annotated

import msgspec

from blockbuddies.core.errors import UserError
from blockbuddies.core.language import joined
from blockbuddies.storage.document import read_document, write_document
from blockbuddies.storage.files import data_folder

FORMAT = 1
FILE_NAME = "window.json"
SMALLEST_SIDE = 200  # a smaller window would be hard to find at the next start

Coordinate = Annotated[int, msgspec.Meta(ge=-32768, le=32767)]
Side = Annotated[int, msgspec.Meta(ge=1, le=32767)]


class WindowPlace(msgspec.Struct, frozen=True):
    format: int
    left: Coordinate
    top: Coordinate
    width: Side
    height: Side


def load() -> tuple[tuple[int, int, int, int] | None, str | None]:
    """Its left, top, width and height if they are known, and any notice for the player."""
    try:
        found, notice = read_document(data_folder() / FILE_NAME, WindowPlace, FORMAT)
    except UserError as error:
        return None, joined("", (str(error), "."))
    if not found:
        return None, notice
    return (found.left, found.top, max(SMALLEST_SIDE, found.width), max(SMALLEST_SIDE, found.height)), notice


def save(place: tuple[int, int, int, int]) -> None:
    """A failure loses no work, so it is not worth a notice."""
    with suppress(UserError):
        read_document(data_folder() / FILE_NAME, WindowPlace, FORMAT)  # raises if it must be left alone
        write_document(data_folder() / FILE_NAME, WindowPlace(FORMAT, *place))
