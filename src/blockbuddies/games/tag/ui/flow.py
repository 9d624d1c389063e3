"""Play in a game that takes the player's own arenas."""

from __future__ import annotations

from dataclasses import replace
from functools import partial
from typing import cast

from msgspec import structs

from blockbuddies.app.navigator import Navigator
from blockbuddies.app.play_flow import PlayFlow
from blockbuddies.core.language import N_, NC_
from blockbuddies.core.setup import Setup
from blockbuddies.games.tag.arena import Arena
from blockbuddies.games.tag.arena_names import title_of
from blockbuddies.games.tag.editor.picker import ArenaPicker, Entry
from blockbuddies.games.tag.options import Options
from blockbuddies.games.tag.rules import TagRules
from blockbuddies.games.tag.scene.style import Style
from blockbuddies.games.tag.ui.own_arenas import OwnArenas
from blockbuddies.games.tag.ui.start_card import TagStartCard
from blockbuddies.ui.start_card import StartCard, StartChoices


class ArenaFlow(PlayFlow):
    """The arenas are checked behind the start card. A match waits for them all, so a seed means one match."""

    def __init__(self, navigator: Navigator, setup: Setup) -> None:
        """`setup` has only the game's own arenas, or the one that the command line chose."""
        self._rules, self._own = cast(TagRules, setup.rules), OwnArenas(navigator.shell.ui, [setup.game])
        self._options = Options()
        if len(self._rules.arenas) == 1:
            self._options.arena, usual = self._rules.arenas[0], setup.declaration.options.defaults({})
            self._rules = structs.replace(self._rules, **usual)
        super().__init__(navigator, self._with_own(setup))

    def restart(self) -> None:
        self._own.when_ready(super().restart)

    def next_setup(self) -> Setup:
        return self._with_own(super().next_setup())

    def update(self) -> None:
        if isinstance(self.ui.screens[-1], StartCard):
            self._own.update()

    def start_card(self, choices: StartChoices) -> StartCard:
        card = cast(TagStartCard, super().start_card(choices))
        card.offer(self._options, self._rules, self._pick_arena, partial(self._open_editor, card.style))
        return card

    def _pick_arena(self) -> None:
        def choose(arena: Arena | None) -> None:
            self._options.arena = arena
            self.offer(self.next_setup())

        def show() -> None:
            entries = [
                partial(Entry, N_("All arenas"), N_("A new one each round"), partial(choose, None)),
                *(
                    partial(Entry, title_of(arena.name), note, partial(choose, arena), arena)
                    for group, note in ((self._own.found, NC_("arena", "Yours")), (self._rules.arenas, ""))
                    for arena in group
                ),
            ]
            back = self.ui.screens.way_back()
            self.ui.screens.push(ArenaPicker(self.ui, N_("Pick an arena"), entries, back))

        self._own.when_ready(show)

    def _open_editor(self, style: Style) -> None:
        from blockbuddies.games.tag.editor.flow import EditorFlow

        setup = replace(self.next_setup(), rules=self._rules)
        editor = EditorFlow(self.shell, self.game, style, back=partial(self.navigator.play, setup))
        self._own.when_ready(editor.pick)

    def _with_own(self, setup: Setup) -> Setup:
        rules = structs.replace(self._rules, arenas=self._rules.arenas + self._own.found)
        return replace(setup, rules=self._options.applied(rules))
