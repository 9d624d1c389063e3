"""The adventure's parts that need a window. A party leads from one level to the next."""

from typing import cast

from blockbuddies.app.match_input import MatchInput
from blockbuddies.app.presentation import Presentation
from blockbuddies.games.adventure.ui.view import AdventureView


class AdventureInput(MatchInput):
    """Tells the view which kinds of device are in use, so that its legend follows those who drop in."""

    def update(self, seconds: float) -> None:
        view = cast(AdventureView, self.screen.runner.view)
        kinds = {device.kind for device in self.screen.controllers.holders.values()}
        if view.devices != kinds:
            view.devices = kinds
            self.screen.layout()


PRESENTATION = Presentation(AdventureView, input=AdventureInput)
