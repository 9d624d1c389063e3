"""What the flows between screens share."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING

from blockbuddies.controls.controllers import Controllers
from blockbuddies.controls.local_players import LocalPlayers
from blockbuddies.party.players import Player
from blockbuddies.storage.save_queue import SaveQueue
from blockbuddies.ui.screen import Ui

if TYPE_CHECKING:
    from blockbuddies.app.live_screen import LiveScreen


@dataclass
class Shell:
    """Menus never get this. A flow hands each the part that it needs."""

    ui: Ui
    controllers: Controllers
    saves: SaveQueue
    buzz: Callable[[int, int], None]  # a seat's pad or phone, for some milliseconds
    open_settings: Callable[[], None]
    open_phones: Callable[[], None]
    quit: Callable[[], None]  # the program, once all is saved
    phone_url: Callable[[], str]  # empty while phones are off
    players: LocalPlayers | None = None  # during a party
    seated: tuple[Player, ...] = ()  # those of the party who have the seats just now
    live: LiveScreen | None = None  # the match to which devices send their presses
