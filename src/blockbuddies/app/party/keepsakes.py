"""Offers a visiting home the builds and courses that it plays on."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import partial

from msgspec import Struct

from blockbuddies.core.creations import Creation
from blockbuddies.core.errors import UserError
from blockbuddies.core.language import N_
from blockbuddies.core.steps import work_a_little
from blockbuddies.home.own_arenas import finding_keepsake
from blockbuddies.ui.button import Choice
from blockbuddies.ui.screen import Ui


class Keepsakes:
    """Only the latest is on offer, until it is kept."""

    def __init__(self, ui: Ui) -> None:
        self._ui = ui
        self._looked_at: Struct | None = None
        self._search: Iterator[None] = iter(())
        self._offer: tuple[Struct, Creation] | None = None  # with the rules that it came in

    def look_at(self, rules: Struct) -> None:
        if rules != self._looked_at:
            self._looked_at, self._search = rules, self._find(rules)

    def update(self) -> None:
        work_a_little(self._search)

    def choices(self, then: Callable[[], None], rules: Struct | None = None) -> list[Choice]:
        """A button, if there is something to keep. With `rules`, only if that is what they play on."""
        if not self._offer or rules not in (None, self._offer[0]):
            return []
        # Translators: {name} is that of a build or a course, which another home has made.
        label = N_("Keep {name}", name=self._offer[1].thing.name)
        return [("keep", label, self._ui.not_by_phone(partial(self._keep, then)))]

    def _find(self, rules: Struct) -> Iterator[None]:
        if creation := (yield from finding_keepsake(self._ui.games, rules)):
            self._offer = rules, creation

    def _keep(self, then: Callable[[], None]) -> None:
        if self._offer:
            creation = self._offer[1]
            try:
                creation.keep()
            except UserError as error:
                self._ui.notify(str(error))
                return
            self._offer, self._search = None, iter(())  # a search that is under way may miss the new file
            self._ui.notify(N_("{name} is yours now.", name=creation.thing.name))
        then()
