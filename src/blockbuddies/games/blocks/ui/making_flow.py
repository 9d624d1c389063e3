"""People make something. It is saved as they go, and shown off when they are done."""

from __future__ import annotations

from dataclasses import replace
from typing import Generic, Protocol

from msgspec import Struct

from blockbuddies.app.play_flow import PlayFlow
from blockbuddies.core.game import HUMAN
from blockbuddies.core.language import N_
from blockbuddies.core.setup import Setup
from blockbuddies.games.blocks.shelf import W, WorkFile
from blockbuddies.games.blocks.ui.gallery import FreeStartCard
from blockbuddies.games.blocks.ui.shelf_flow import ShelfFlow
from blockbuddies.session import Live
from blockbuddies.ui.button import Action
from blockbuddies.ui.start_card import StartCard, StartChoices


class Keeper(Protocol[W]):
    file: WorkFile[W] | None  # once there is something to keep

    def __call__(self, session: Live, in_background: bool) -> None: ...


class MakingFlow(PlayFlow, Generic[W]):
    keeper: Keeper[W]
    shelf_title: str

    def gallery(self, back: Action | None) -> ShelfFlow[W]:
        raise NotImplementedError

    def make(self, rules: Struct, keeper: Keeper[W], from_nothing: bool) -> None:
        if not from_nothing:  # a bot would build all over it, and that would be saved
            for player in self.controllers.players:
                player.kind = HUMAN
        self.play(replace(self.next_setup(), rules=rules))
        self.keeper = keeper  # only now, since the last match has just been saved to the last one

    def saved_work(self) -> list[str]:
        file = self.keeper.file
        return [N_("Your build is in the Gallery")] if file and not self.shell.saves.owes(file) else []

    def start_card(self, choices: StartChoices) -> StartCard:
        return FreeStartCard(self.ui, choices, self.open_saved_work, self.shelf_title)

    def open_saved_work(self, back: Action | None = None) -> None:
        self.gallery(back).show_all()

    def leave(self) -> None:
        was_building = not self.screen.waiting
        super().leave()
        if was_building and self.keeper.file:
            self.gallery(None).show_file(self.keeper.file)

    def save(self, in_background: bool) -> None:
        self.keeper(self.session, in_background)
        super().save(in_background)

    def next_setup(self) -> Setup:
        setup = super().next_setup()
        return replace(setup, rules=setup.declaration.rules())
