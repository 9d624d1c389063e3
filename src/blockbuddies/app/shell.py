"""What the flows between screens share."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING

from blockbuddies.controls.guests import Guests
from blockbuddies.controls.party import Party
from blockbuddies.storage.save_queue import SaveQueue
from blockbuddies.ui.screen import Ui

if TYPE_CHECKING:
    from blockbuddies.app.live_screen import LiveScreen


@dataclass
class Shell:
    """Menus never get this. A flow hands each the part that it needs."""

    ui: Ui
    party: Party
    saves: SaveQueue
    buzz: Callable[[int, int], None]  # a seat's pad or phone, for some milliseconds
    open_settings: Callable[[], None]
    open_phones: Callable[[], None]
    quit: Callable[[], None]  # the program, once all is saved
    phone_url: Callable[[], str]  # empty while phones are off
    guests: Guests | None = None  # during a party
    live: LiveScreen | None = None  # the match to which devices send their presses
