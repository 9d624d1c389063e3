"""The table of how each game looks. catalog.py is the matching table of how each plays."""

from collections.abc import Callable
from dataclasses import dataclass

from blockbuddies.render.stage import Stage
from blockbuddies.session import Session
from blockbuddies.ui.blocks.start_card import BlocksStartCard
from blockbuddies.ui.blocks.view import BlocksView
from blockbuddies.ui.screen import Ui
from blockbuddies.ui.start_card import Lobby, StartCard
from blockbuddies.ui.view import Remote, View


@dataclass(frozen=True)
class Look:
    view: Callable[[Ui, Stage, Remote, Session], View]
    start_card: Callable[[Ui, Lobby], StartCard]


LOOKS = {"blocks": Look(BlocksView, BlocksStartCard)}
