"""A running match: a session, the clock that paces it, its view and the speaker.

A live match, a replay and slow motion differ in their session, and in the screen that owns the runner.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from operator import itemgetter

from blockbuddies.app.pacer import Pacer
from blockbuddies.core.buddies import Side
from blockbuddies.core.commands import Command
from blockbuddies.core.events import Cue
from blockbuddies.core.language import N_
from blockbuddies.core.ranking import places
from blockbuddies.render.stage import Stage
from blockbuddies.session import Session
from blockbuddies.ui import theme
from blockbuddies.ui.result import Outcome
from blockbuddies.ui.screen import Ui
from blockbuddies.ui.view import MatchControls, Phase

MUSIC_UNDER_MENUS = 0.45
SKIPPED_TICKS_A_FRAME = 120


@dataclass(frozen=True)
class Watching:
    """The `MatchControls` of someone who only watches."""

    pause: Callable[[], None] = lambda: None
    takes_commands = False

    def press(self, command: Command) -> None:
        pass

    def keys_of(self, seat: int) -> Mapping[str, str]:
        return {}

    def start(self) -> None:
        pass

    def reset(self) -> None:
        pass


class MatchRunner:
    def __init__(
        self,
        ui: Ui,
        stage: Stage,
        controls: MatchControls,
        session: Session,
        phase: Phase = Phase.PLAYING,
        names: Sequence[str] = (),
        play_cue: Callable[[Cue], None] | None = None,
    ) -> None:
        """`names`, by seat, take the place of the game's own."""
        self._ui, self.names, self._play_cue = ui, names, play_cue or ui.speaker.play
        self.session, self.phase = session, phase
        self.view = session.setup.game.presentation(session.setup.mode).view(ui, stage, controls, session)
        self.speed = 1.0  # of the match against the wall clock
        self.skipping = False  # while set, it fast forwards in silence
        self.waits_for_a_press = False  # while set, no tick passes
        self._pacer = Pacer()
        self._laid_out = False

    @property
    def sides(self) -> list[Side]:
        """The name and colour of each seat, as results and phones show them."""
        given, own = dict(enumerate(self.names)), self.view.sides
        # A stored name is plain English. Where it is the game's own, that one can be translated.
        return [
            side if given.get(index, side.name) == side.name else side._replace(name=given[index])
            for index, side in enumerate(own)
        ]

    def press(self, command: Command) -> None:
        self._pacer.pressed.append(command)
        self.waits_for_a_press &= command.lets_go

    def advance(self, seconds: float) -> None:
        """Run the ticks that are due. A skip runs a frame's worth at a time, so the window stays alive."""
        if self.waits_for_a_press:
            return
        if self.skipping:
            for _ in range(SKIPPED_TICKS_A_FRAME):
                self.view.react(self.session.step())
            return
        for pressed in self._pacer.ticks_due(seconds, self.speed * self.session.pace):
            corrections, events = self.session.corrections, self.session.step(pressed)
            if self.session.corrections != corrections:
                self.view.corrected()
            self.view.react(events)
            for event in events:
                if isinstance(event, Cue):
                    self._play_cue(event)

    def draw(self, seconds: float, running: bool) -> None:
        # Under a start card or a pause it stands still, so that the app need not draw at all.
        moving = running or self._ui.screens[-1].lively
        if moving or self._laid_out:
            self.view.draw(seconds * self.speed, self._pacer.between_ticks)
        if not (moving and seconds):
            self.view.settle()
        self._laid_out = False
        tune, speed = self.view.music, self.speed if running and not self.skipping else 0
        self._ui.speaker.play_music(tune and tune.paced(speed), 1 if running else MUSIC_UNDER_MENUS)

    def layout(self) -> None:
        self.view.layout(self.phase)
        self._laid_out = True

    def switch_to(self, session: Session, phase: Phase) -> None:
        """Closes the session and runs another in the same view. `layout` must follow."""
        self.session.close()
        self.session, self.phase = session, phase
        self._pacer, self.skipping = Pacer(), False
        self.view.show(session)

    def outcome(self) -> Outcome:
        """The result to display: standings sorted best first, with the players' names."""
        match, mode = self.session.confirmed, self.session.setup.declaration
        outcome, sides = self.view.outcome(), self.sides
        standings = [
            replace(each, name=side.name, side=side)
            for each, side in zip(outcome.standings, sides, strict=False)
        ]
        if not match.over:  # a replay of a match that was left
            return Outcome(N_("The end"), theme.TEXT, standings)
        winners = outcome.winners
        if mode.ranking_scores:
            ranks = places(mode.ranking_scores(match))
            standings = [each for _, each in sorted(zip(ranks, standings, strict=False), key=itemgetter(0))]
            winners = [side for side, place in zip(sides, ranks, strict=False) if place == 1]
        headline = N_("{name} wins", name=sides[match.winner - 1].name) if match.winner else outcome.headline
        return replace(outcome, headline=headline, standings=standings, winners=winners)

    def close(self) -> None:
        self.view.close()
        self.session.close()
