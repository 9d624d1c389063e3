"""How Blueprint looks in play, and its result."""

from __future__ import annotations

from collections.abc import Hashable, Sequence
from dataclasses import replace
from typing import cast

from blockbuddies.components import Clock
from blockbuddies.components.blocks import BlueprintProgress, Cursor
from blockbuddies.components.blocks.events import BlockRemoved, CursorMoved, Fitted, Misfit, Undone
from blockbuddies.core.events import Event
from blockbuddies.core.language import N_, counted
from blockbuddies.core.shapes import Point3
from blockbuddies.core.tick import TICKS_PER_SECOND
from blockbuddies.core.words import clock
from blockbuddies.games.blocks.blueprint import Rules
from blockbuddies.games.blocks.scene.faults import Faults
from blockbuddies.games.blocks.scene.framing import around
from blockbuddies.games.blocks.sounds import TICKING_SECONDS
from blockbuddies.games.blocks.state import blocks_of, cursor_of, wanted_of
from blockbuddies.games.blocks.ui.hud import BlocksHud
from blockbuddies.games.blocks.ui.names import PAINT_NAMES, model_name
from blockbuddies.games.blocks.ui.workshop import WorkshopView
from blockbuddies.session import Session
from blockbuddies.ui import theme
from blockbuddies.ui.readout import readout
from blockbuddies.ui.result import Outcome
from blockbuddies.ui.stars import MOST, StarRow
from blockbuddies.ui.view import Phase
from blockbuddies.ui.widgets import Column, Label, Panel, Row, Widget, fitted


class BlueprintHud(BlocksHud):
    """The model's name, the stars still within reach with the time for which they last, and the count."""

    first_status = N_("Fill each ghost block with its own color.")

    @classmethod
    def status_of(cls, event: Event, who: str) -> str | None:
        match event:
            case Fitted():
                return N_("{name} fitted a block", name=who)
            case Misfit(_, None):
                return N_("{name}'s block is a stray: remove it", name=who)
            case Misfit(_, str(wanted)):
                # Translators: the color is a name as on the palette, such as "Sky", which cannot be declined.
                return N_(
                    "{name}'s block should be {color}: place it again", name=who, color=PAINT_NAMES[wanted]
                )
        return super().status_of(event, who) if isinstance(event, BlockRemoved | Undone) else None

    def pills(self) -> tuple[Widget, Widget, Widget]:
        size, self._progress = self.text_size, self.match.the(BlueprintProgress)
        self._stars, self._clock = StarRow(MOST, size), Label("0:00", size, width=size * 3.2)
        total = self._progress.size
        self._count = readout([_share(total, total)], size, size * (2 + 1.3 * len(str(total))))
        name = fitted(model_name(cast(Rules, self.rules)), size, size * 6)
        return (
            self.pill(name),
            Panel(Row(self._stars, self._clock), (18, 10), radius=30),
            self.pill(self._count),
        )

    def update_pills(self) -> Hashable:
        progress, elapsed = self.match.the(BlueprintProgress), self.match.the(Clock).elapsed
        left = min((each - elapsed for each in progress.deadlines if each > elapsed), default=0)
        self._stars.light(progress.stars_at(elapsed + 1))
        self._clock.set_text(clock(left))
        self._clock.set_color(theme.WARNING if left <= TICKING_SECONDS * TICKS_PER_SECOND else theme.TEXT)
        self._count.set_text(_share(progress.fitted, progress.size))
        return self._stars.lit, self._clock.text, progress.fitted

    def show(self, status: str, seconds: float) -> None:
        progress = self.match.the(BlueprintProgress)
        nearly = progress.fitted == progress.size and progress.strays
        super().show(N_("Nearly! Remove the blocks with a cross.") if nearly else status, seconds)


def _share(done: int, total: int) -> str:
    return N_("{done} of {total}", done=done, total=total)


class BlueprintView(WorkshopView):
    hud_kind = BlueprintHud
    overlays = (Faults, *WorkshopView.overlays)
    pieces = ()
    _framed: Session | None = None  # the one for whose model the camera was set

    def layout(self, phase: Phase) -> None:
        self.paints = self.panel_colors = cast(Rules, self.session.setup.rules).model.paints
        if phase is Phase.PLAYING and self.people() and self._framed is not self.session:
            self._framed = self.session
            builders = [cursor.cell for cursor in self.session.match.every(Cursor)]
            self.scene.orbit.start_near([*wanted_of(self.session.match), *builders])
        super().layout(phase)

    def react(self, events: Sequence[Event]) -> None:
        """A ghost's colour is named too, for those who cannot tell it."""
        super().react(events)
        match = self.session.match
        for event in events:
            if isinstance(event, CursorMoved) and event.seat in self.people():
                cell = cursor_of(match, event.seat).cell
                if cell not in blocks_of(match) and (ghost := wanted_of(match).get(cell)):
                    name, color = self.sides[event.seat - 1].name, PAINT_NAMES[ghost.color]
                    # Translators: the color is a name  such as "Sky", which cannot be declined.
                    self._status = N_("{name} needs {color} here", name=name, color=color)

    def close_up(self) -> list[Point3]:
        return around(wanted_of(self.session.match))

    def outcome(self) -> Outcome:
        progress, elapsed = self.session.match.the(BlueprintProgress), self.session.match.the(Clock).elapsed
        taken, needed = clock(elapsed), clock(progress.deadlines[0])
        if progress.stars == MOST:
            words = N_("Built in {time}", time=taken)
        elif progress.stars:
            words = N_("Built in {time}. Three stars need {needed}.", time=taken, needed=needed)
        else:
            words = counted(
                "{done} of {count} block fitted. Three stars need {needed}.",
                "{done} of {count} blocks fitted. Three stars need {needed}.",
                progress.size,
                done=progress.fitted,
                needed=needed,
            )

        def picture(wide: bool) -> Widget:
            note = Label(words, 18 if wide else 14, theme.SOFT_TEXT, bold=False, width=290)
            return Column(StarRow(progress.stars, 76 if wide else 40), note, gap=16 if wide else 6)

        headline = (N_("Time's up"), N_("Built!"), N_("Well built!"), N_("Perfect!"))[progress.stars]
        color = theme.ACCENT if progress.stars else theme.TEXT
        return replace(
            super().outcome(),
            headline=headline,
            color=color,
            picture=picture,
            winners=self.sides if progress.stars else (),
        )
