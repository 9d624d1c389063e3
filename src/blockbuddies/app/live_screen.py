"""The screen of a match that people play: its input, its pause and the wait for a device that is away."""

from __future__ import annotations

from collections.abc import Mapping
from functools import partial
from typing import TYPE_CHECKING

from blockbuddies.app.match_runner import MatchRunner
from blockbuddies.app.recorder import Recorder
from blockbuddies.app.shell import Shell
from blockbuddies.controls.controllers import Kind
from blockbuddies.controls.leans import Leans
from blockbuddies.controls.menu import Move
from blockbuddies.controls.pointer import PointerChange
from blockbuddies.controls.press_gate import Source
from blockbuddies.core.commands import Command
from blockbuddies.core.events import Cue
from blockbuddies.core.game import HUMAN
from blockbuddies.core.setup import Setup
from blockbuddies.core.tick import ticks
from blockbuddies.session import Live
from blockbuddies.ui.legend import legend
from blockbuddies.ui.pause import PauseMenu
from blockbuddies.ui.screen import Screen
from blockbuddies.ui.theme import Skin
from blockbuddies.ui.view import Phase
from blockbuddies.ui.waiting import Absentee, WaitingCard, press_request, wake_up_call
from blockbuddies.ui.widgets import Widget

if TYPE_CHECKING:
    from blockbuddies.app.match_flow import MatchFlow

STEERING = ("+left", "+right", "+forward", "+back")
WORTH_ASKING_TICKS = ticks(15)  # of a match, before it is thrown away


class LiveScreen(Screen):
    """Its flow says what comes before and after a match, and where leaving leads."""

    def __init__(self, shell: Shell, flow: MatchFlow, session: Live, phase: Phase) -> None:
        super().__init__(shell.ui)
        self._shell, self.flow, self.controllers = shell, flow, shell.controllers
        self.session, setup = session, session.setup
        self.runner = MatchRunner(self.ui, self.stage, self, self.session, phase, play_cue=self._play_cue)
        self.recorder = Recorder(shell.saves, self.ui.games, self.session, self.runner)
        self.input = (flow.input_kind or setup.game.presentation(setup.mode).input)(self)
        self.held: set[Command] = set()  # the directions that are down, whether or not play goes on
        self.leans = Leans()
        shell.live = self

    @property
    def takes_commands(self) -> bool:
        return self.flow.for_real

    @property
    def running(self) -> bool:
        return self.runner.phase is Phase.PLAYING and self.on_top

    @property
    def watched(self) -> bool:
        return self.running and HUMAN not in self.session.setup.seats

    @property
    def waiting(self) -> bool:
        return self.runner.phase is Phase.WAITING

    @property
    def prompt(self) -> str:
        return self.flow.prompt

    @property
    def skin(self) -> Skin:
        return self.runner.view.skin

    @property
    def notice_floor(self) -> float:
        return self.runner.view.notice_floor

    @property
    def docked_height(self) -> float:
        return max(self.runner.view.docked_height, self.flow.docked_height)

    def switch_to(self, setup: Setup, phase: Phase) -> None:
        self.save()
        self.ui.screens.pop_to(self)
        self.session = Live(setup)
        self.runner.switch_to(self.session, phase)
        self.recorder = Recorder(self._shell.saves, self.ui.games, self.session, self.runner)
        self.layout()
        self.hold(self.held)
        self.leans.start_over()

    def hold(self, held: set[Command]) -> None:
        """Press again what people have kept down since before this match began."""
        for command in sorted(held, key=lambda each: (each.seat, each.action)):
            self.held.add(command)
            if self.runner.phase is Phase.PLAYING:
                self.runner.press(command)

    def press(self, command: Command, letting_go: bool = False) -> None:
        """A release counts even in a pause, or the button would be stuck down after it."""
        if command.action in STEERING:
            self.held.add(command)
        elif letting_go:
            self.held.discard(Command(command.seat, f"+{command.action[1:]}"))
        if self.running or (letting_go and self.runner.phase is Phase.PLAYING):
            self.runner.press(command)

    def keys_of(self, seat: int) -> Mapping[str, str]:
        return self.input.keys_of(seat)

    def pause(self) -> None:
        if self.running and not self.flow.open_menu():
            flow, resume = self.flow, partial(self.ui.screens.pop_to, self)
            mode = self.session.setup.declaration
            # Modes with no winner lose nothing: they are saved as they go, or start afresh at a press anyway.
            undecided = bool(mode.ranking_scores or mode.cup) and not self.session.decided
            at_stake = (
                undecided
                and flow.for_real
                and (flow.always_asks or self.session.match.ticks > WORTH_ASKING_TICKS)
            )
            menu = PauseMenu(
                self.ui,
                resume,
                flow.restart,
                flow.leave,
                flow.pause_labels,
                self._shell.open_settings,
                at_stake,
                self._legend,
                self.runner.view.keys_in_use,
            )
            self.ui.screens.push(menu)

    def start(self) -> None:
        self.flow.start()

    def reset(self) -> None:
        self.flow.reset()

    def quit(self) -> None:
        self.flow.quit()

    def key(self, key: str, down: bool) -> None:
        self.input.key(key, down)

    def point(self, change: PointerChange) -> None:
        self.input.point(change)

    def move(self, move: Move, by: Source = None) -> None:
        if self.flow.move(move, by):
            return
        if move is Move.BACK:
            self.pause()
        elif move is Move.START and self.flow.skippable:
            self.runner.skipping = True

    def interrupt(self) -> None:
        if self.flow.for_real and not self.session.unstoppable:
            self.pause()

    def layout(self) -> None:
        self.runner.layout()
        self.flow.layout()

    def update(self, seconds: float) -> None:
        self._wait_for_devices()
        self.input.update(seconds)
        self.input.end_toggles()
        slowed = self.runner.phase is Phase.PLAYING and self.flow.may_be_slowed
        self.runner.speed = self.ui.settings.current.play_speed / 100 if slowed else 1
        for command in self.leans.changes(seconds, self.running):
            self.press(command, command.lets_go)
        going = self.running or (self.session.unstoppable and self.runner.phase is Phase.PLAYING)
        if going:
            self.runner.advance(seconds)
            self.runner.skipping &= self.flow.skippable
        self.flow.update()
        if self.running and self.session.finished:
            self.save()
            self.runner.phase = Phase.FINISHED
            self.flow.finish()
        if self in self.ui.screens:
            self.runner.draw(seconds, self.running or (going and self.runner.phase is Phase.PLAYING))
            if self.runner.phase is Phase.PLAYING and self.recorder.due(self.running or going):
                self.flow.save(in_background=True)

    def save(self) -> None:
        """Save a match that is in play, as it ends or is left."""
        if self.runner.phase is Phase.PLAYING and self.session.confirmed.ticks:
            self.flow.save(in_background=False)

    def close(self) -> None:
        self._shell.live = None
        self.save()
        self.flow.close()
        self.runner.close()
        super().close()

    def _legend(self) -> Widget:
        seats = range(1, len(self.session.setup.seats) + 1)
        keys = [(side, self.keys_of(seat)) for seat, side in zip(seats, self.runner.sides, strict=False)]
        kinds = {device.kind for device in self.controllers.holders.values()}
        size = 34 if self.ui.viewport.wide else 19
        return legend(
            self.ui, self.session.setup.game.controls, [each for each in keys if each[1]], kinds, size
        )

    def _play_cue(self, cue: Cue) -> None:
        self.ui.speaker.play(cue)
        for seat in cue.felt_by:
            self._shell.buzz(seat, cue.felt_ms)

    def _absent(self) -> list[Absentee]:
        seats = self.flow.absent_seats() if self.runner.phase is Phase.PLAYING else []
        return [
            Absentee(seat, *self.runner.sides[seat - 1][:2], self.controllers.kept[seat].kind)
            for seat in seats
        ]

    def _wait_for_devices(self) -> None:
        """No tick passes while a player's device is away, whenever it went. Once all are back it pauses."""
        absent, screens = self._absent(), self.ui.screens
        card = next((screen for screen in screens if isinstance(screen, WaitingCard)), None)
        if card and card.absent != absent:
            screens.pop_to(self)
            self.interrupt()
            screens.presses.close(after_play=True)
        if absent and (self.on_top or isinstance(screens.top, PauseMenu)):
            screens.pop_to(self)
            ways = (self._go_on, self.flow.leave, self._shell.open_phones)
            screens.push(WaitingCard(self.ui, absent, *ways, bool(self._shell.players), self._asked_to_press))

    def _asked_to_press(self) -> tuple[Kind, str] | None:
        if players := self._shell.players:
            keyed = (
                each for each in players.asleep if each.presence == "away" and each.device.startswith("Keys")
            )
            if asked := players.asked_to_press or next(keyed, None):
                kind: Kind = "Gamepad" if asked.device == "Gamepad" else "Keys"
                return kind, wake_up_call(self.ui, asked.name, asked.device)
        elif seat := self.controllers.asked_to_press:
            return "Gamepad", press_request(self.controllers.players[seat - 1].name)
        return None

    def _go_on(self) -> None:
        self.ui.screens.pop_to(self)
        self.flow.go_on_without([each.seat for each in self._absent()])
