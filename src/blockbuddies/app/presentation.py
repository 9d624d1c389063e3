"""The parts of a mode that need a window."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

from msgspec import Struct

from blockbuddies.app.match_input import MatchInput
from blockbuddies.app.play_flow import PlayFlow
from blockbuddies.core.game import Game
from blockbuddies.core.setup import Setup
from blockbuddies.render.world.scenery import Exhibit
from blockbuddies.session import Live
from blockbuddies.storage.rules import rules_for
from blockbuddies.storage.save_queue import SaveQueue
from blockbuddies.ui.button import Action
from blockbuddies.ui.screen import Ui
from blockbuddies.ui.start_card import StartCard
from blockbuddies.ui.view import ViewMaker
from blockbuddies.ui.widgets import Widget

if TYPE_CHECKING:
    from blockbuddies.app.match_flow import GameFlow
    from blockbuddies.app.navigator import Navigator

Keeper = Callable[[Live, bool], None]  # it saves from a match, in the background or not


class OwnFilesUi:
    """How the window loads a player's own files, such as arenas. This base is for a game that has none."""

    def check(self, ui: Ui, then: Action) -> None:
        """Call `then` once they are checked and any faults have been read."""
        then()

    def rules(self, ui: Ui, game: Game, mode: str, chosen: Mapping[str, object]) -> Struct:
        """The rules of a match that starts at once."""
        return rules_for(game, mode, chosen)


@dataclass(frozen=True)
class Presentation:
    view: ViewMaker
    start_card: type[StartCard] = StartCard
    flow: Callable[[Navigator, Setup], GameFlow] = PlayFlow
    input: type[MatchInput] = MatchInput
    own_files: OwnFilesUi = field(default_factory=OwnFilesUi)
    exhibits: Callable[[], Sequence[Exhibit]] = tuple  # what players have made, to stand round the party
    picture: Callable[[Any, float, float], Widget] | None = None  # of one of those, in a width and a height
    keeper: Callable[[Ui, SaveQueue], Keeper] | None = None  # saves what a party makes or wins
