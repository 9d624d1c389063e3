"""How Free build looks in play."""

from __future__ import annotations

from collections.abc import Hashable
from typing import cast

from blockbuddies.components.blocks.events import Undone
from blockbuddies.core.events import Event
from blockbuddies.core.language import N_, plural
from blockbuddies.games.blocks.free import Rules
from blockbuddies.games.blocks.models import CELLS
from blockbuddies.games.blocks.scene.scene import Cast
from blockbuddies.games.blocks.state import blocks_of
from blockbuddies.games.blocks.ui.hud import BlocksHud
from blockbuddies.games.blocks.ui.tools import HINTS
from blockbuddies.games.blocks.ui.workshop import WorkshopView
from blockbuddies.ui import theme
from blockbuddies.ui.button import Button
from blockbuddies.ui.readout import readout
from blockbuddies.ui.widgets import Panel, Widget, fitted

BLOCK_COUNT = plural("{count} block", "{count} blocks")


class FreeHud(BlocksHud):
    first_status = HINTS["cube"]

    @classmethod
    def status_of(cls, event: Event, who: str) -> str | None:
        """What is built speaks for itself, so the tool's hint stays."""
        return super().status_of(event, who) if isinstance(event, Undone) and not event.found else None

    def pills(self) -> tuple[Widget, Widget, Widget]:
        size = self.text_size
        self._count = readout([BLOCK_COUNT(CELLS)], size, size * 6.2)
        given, unnamed = cast(Rules, self.rules).name, N_("New build")
        name = Panel(fitted(unnamed if given == unnamed else given, size, size * 9), (22, 10), radius=30)
        count = self.pill(self._count)
        if not self.controls.takes_commands:
            return count, name, Widget()
        done = Button(
            "done",
            N_("Done"),
            self.controls.reset,
            (120, count.height),
            fill=theme.ACCENT,
            text_size=size * 0.85,
        )
        return count, name, done

    def update_pills(self) -> Hashable:
        self._count.set_text(BLOCK_COUNT(len(blocks_of(self.match))))
        return self._count.text


class FreeView(WorkshopView):
    hud_kind = FreeHud
    cast = Cast.NOBODY  # here they walk in the build
