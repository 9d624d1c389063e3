"""Runs a session in the window: its ticks, its pause menu and its result."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from blockbuddies.app.pacer import Pacer
from blockbuddies.app.views import VIEWS
from blockbuddies.catalog import HUMAN
from blockbuddies.controls.menu import Move
from blockbuddies.core.commands import Command
from blockbuddies.core.events import Cue
from blockbuddies.render.color import Color
from blockbuddies.render.viewport import Point
from blockbuddies.session import Session
from blockbuddies.ui import theme
from blockbuddies.ui.pause import PauseMenu
from blockbuddies.ui.result import Outcome, ResultCard
from blockbuddies.ui.screen import Screen, Ui
from blockbuddies.ui.view import Phase
from blockbuddies.ui.waiting import Absentee, WaitingCard

MUSIC_UNDER_MENUS = 0.45
SKIPPED_TICKS_A_FRAME = 120


class MatchScreen(Screen):
    """A subclass says where sessions come from, and where leaving leads."""

    again_label: str
    leave_label: str
    pause_labels = ("Restart", "Leave")
    names: Sequence[str] = ()  # by seat, in place of the view's own
    takes_commands = False
    speed = 1.0  # of the match against the wall clock
    solo = False  # any device may play it, without taking a seat
    stick: Point = (0, 0)  # how a pad's stick leans

    def __init__(self, ui: Ui, session: Session, phase: Phase) -> None:
        super().__init__(ui)
        self.session, self.phase = session, phase
        self.view = VIEWS[session.setup.game.name][session.setup.mode](ui, self.stage, self, session)
        self._pacer = Pacer()
        self._skipping = False
        self._laid_out = False

    def restart(self) -> None:
        raise NotImplementedError

    def leave(self) -> None:
        raise NotImplementedError

    @property
    def running(self) -> bool:
        return self.phase is Phase.PLAYING and self.on_top

    @property
    def waiting(self) -> bool:
        return self.phase is Phase.WAITING

    @property
    def seats(self) -> Sequence[str]:
        return self.session.setup.seats

    @property
    def players(self) -> Sequence[tuple[str, Color]]:
        """The name and colour of each seat, as results and phones show them."""
        given = dict(enumerate(self.names))
        return [(given.get(index, name), color) for index, (name, color) in enumerate(self.view.players)]

    @property
    def skippable(self) -> bool:
        return self.view.skippable

    def free_seats(self) -> list[int]:
        return [] if self.solo else self.ui.seating.free(self.seats, bots_too=self.waiting)

    def button(self, seat: int, action: str, down: bool) -> None:
        """A key or a pad's control changed. `action` is its name in the bindings."""

    def let_go(self, seat: int) -> None:
        """Release whatever a seat holds, as its device has gone or changed."""
        for key_set in self.ui.settings.current.keys[self.session.setup.game.name][seat - 1 : seat]:
            for action in key_set:
                self.button(seat, action, down=False)

    def press(self, command: Command, letting_go: bool = False) -> None:
        """A release counts even in a pause, or the button would be stuck down after it."""
        if self.running or (letting_go and self.phase is Phase.PLAYING):
            self._pacer.pressed.append(command)

    def pause(self) -> None:
        if self.running:
            self.ui.push(
                PauseMenu(self.ui, lambda: self.ui.pop_to(self), self.restart, self.leave, self.pause_labels)
            )

    def start(self) -> None:
        """The touch panel's Start, which is Space."""
        self.ui.screens[-1].move(Move.START)

    def reset(self) -> None:
        """The touch panel's Reset."""
        top = self.ui.screens[-1]
        if not isinstance(top, ResultCard) or top.listening:
            self.leave()

    def move(self, move: Move) -> None:
        if move is Move.BACK:
            self.pause()
        elif move is Move.START and self.skippable:
            self._skipping = True

    def interrupt(self) -> None:
        self.pause()

    def layout(self) -> None:
        self.view.layout(self.phase)
        self._laid_out = True

    def update(self, seconds: float) -> None:
        self._wait_for_devices()
        if self.running and self._skipping:
            self._skip_on()
        elif self.running:
            self._run_ticks(seconds)
        if self.running and self.speed and self.session.finished:
            self.finish()
            if self not in self.ui.screens:
                return
        # Under a start card or a pause it stands still, so that the app need not draw at all.
        if self.running or self.ui.screens[-1].lively or self._laid_out:
            self.view.draw(seconds * self.speed, self._pacer.between_ticks)
        self._laid_out = False
        self.ui.speaker.play_music(self.view.music, 1 if self.running else MUSIC_UNDER_MENUS)

    def sound(self, cue: Cue) -> None:
        self.ui.speaker.play(cue)
        for seat in cue.felt_by:
            self.ui.buzz(seat, cue.felt_ms)

    def switch_to(self, session: Session, phase: Phase) -> None:
        self.ui.pop_to(self)
        self.session.match.close()
        self.session, self.phase = session, phase
        self._pacer = Pacer()
        self._skipping = False
        self.view.show(session)
        self.layout()

    def finish(self) -> None:
        self.phase = Phase.FINISHED
        self.layout()
        self.show_result()

    def outcome(self) -> Outcome:
        """The view's, under the names of `players`."""
        match, outcome, names = self.session.match, self.view.outcome(), [name for name, _ in self.players]
        standings = [replace(each, name=name) for each, name in zip(outcome.standings, names, strict=False)]
        if not match.over:  # a replay of a match that was left
            return Outcome("The end", theme.TEXT, standings)
        headline = f"{names[match.winner - 1]} wins" if match.winner else outcome.headline
        return replace(outcome, headline=headline, standings=standings)

    def show_result(self) -> None:
        self.ui.push(
            ResultCard(
                self.ui, self.outcome(), (self.again_label, self.restart), (self.leave_label, self.leave)
            )
        )

    def close(self) -> None:
        self.view.close()
        self.session.match.close()
        super().close()

    def _absent(self) -> list[Absentee]:
        if self.phase is not Phase.PLAYING or self.solo or not self.takes_commands:
            return []
        return [
            Absentee(seat, *self.players[seat - 1], device.kind)
            for seat, device in sorted(self.ui.seating.kept.items())
            if list(self.seats[seat - 1 : seat]) == [HUMAN] and not self.skippable
        ]

    def _wait_for_devices(self) -> None:
        """No tick passes while a player's device is away, whenever it went. Once all are back it pauses."""
        absent = self._absent()
        card = next((screen for screen in self.ui.screens if isinstance(screen, WaitingCard)), None)
        if self.takes_commands and card and card.absent != absent:
            self.ui.pop_to(self)
            self.pause()
            self.ui.presses.close(after_play=True)
        if absent and (self.on_top or isinstance(self.ui.top, PauseMenu)):
            self.ui.pop_to(self)
            self.ui.push(WaitingCard(self.ui, absent, self._go_on_without, self.leave))

    def _go_on_without(self) -> None:
        self.ui.seating.go_on_without(each.seat for each in self._absent())
        self.ui.pop_to(self)

    def _run_ticks(self, seconds: float) -> None:
        for pressed in self._pacer.ticks_due(seconds, self.speed):
            events = self.session.step(pressed)
            self.view.react(events)
            for event in events:
                if isinstance(event, Cue):
                    self.sound(event)

    def _skip_on(self) -> None:
        """Fast forward in silence, a frame's worth at a time so that the window stays alive."""
        for _ in range(SKIPPED_TICKS_A_FRAME):
            self.view.react(self.session.step())
        self._skipping = self.skippable
