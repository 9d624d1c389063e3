"""From the map into a level, and on to the next. Each star is saved as it is earned."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from typing import cast

from blockbuddies.app.match_flow import GameFlow
from blockbuddies.app.navigator import Navigator
from blockbuddies.app.presentation import Presentation
from blockbuddies.components import Seat
from blockbuddies.components.island import Position
from blockbuddies.controls.controllers import Joining, Occupant
from blockbuddies.core.buddies import USUAL_BUDDIES, Buddy
from blockbuddies.core.commands import Command
from blockbuddies.core.game import HUMAN
from blockbuddies.core.language import N_
from blockbuddies.core.setup import Setup
from blockbuddies.games.adventure.company import LEAVE
from blockbuddies.games.adventure.level import MAP, NAMES, SEATS, StarName
from blockbuddies.games.adventure.parts import Tally
from blockbuddies.games.adventure.stars import stars_of
from blockbuddies.games.adventure.ui.view import AdventureView
from blockbuddies.party.players import migrated_id
from blockbuddies.storage.level_stars import LevelStars
from blockbuddies.storage.records import Records
from blockbuddies.storage.rules import rules_for
from blockbuddies.ui.result import ResultCard
from blockbuddies.ui.view import Phase


def travellers(records: Records) -> dict[str, Buddy]:
    """A buddy for each seat, by id: those who played last, and then the usual ones."""
    found: dict[str, Buddy] = {}
    remembered = (
        (id, records.buddies[name].buddy) for name, id in records.ids.items() if name in records.buddies
    )
    for id, buddy in (*remembered, *((migrated_id(each.name), each) for each in USUAL_BUDDIES)):
        if len(found) < SEATS and all(
            buddy.color != other.color and buddy.name != other.name for other in found.values()
        ):
            found[id] = buddy
    return found


class AdventureFlow(GameFlow):
    pause_labels = (N_("Restart"), N_("To the map"))

    def __init__(self, navigator: Navigator, setup: Setup) -> None:
        super().__init__(navigator, setup)
        self._given = setup
        self._travellers = travellers(Records(self.ui.games, self.ui.notify))
        self._progress = LevelStars(self.ui.games, self.shell.saves)
        self.ui.tell(self._progress.load())
        self._kinds = (*setup.seats, *[HUMAN] * SEATS)[:SEATS]
        sides = (buddy.side() for buddy in self._travellers.values())
        self.shell.controllers.gather(setup.game.id, map(Occupant, sides, self._kinds))
        self._saved: list[StarName] = []

    @property
    def _tally(self) -> Tally:
        return self.session.match.the(Tally)

    @property
    def _present(self) -> list[int]:
        return [seat.number for seat, _ in self.session.match.query(Seat, Position)]

    def begin(self, at_once: bool) -> None:
        self.play(self._tally.level if at_once else MAP)

    def play(self, level: int) -> None:
        came_from = self._tally.level * (not self.screen.waiting)
        chosen: Mapping[str, object] = {"level": level, "present": self._present}
        if level == MAP:
            earned = self._progress.of(self._travellers)
            chosen = {**chosen, "earned": earned, "coming_from": came_from or max(earned, default=0)}
        rules = rules_for(self._given.game, self._given.mode, chosen)
        self.pause_labels = (N_("Restart"), N_("To the map") if level else N_("More games"))
        self.shell.controllers.admit(Joining.PEOPLE)
        self._saved = []
        self.screen.switch_to(
            replace(
                self._given,
                seats=self._kinds,
                rules=rules,
                boosts=(),
                buddies=tuple(self._travellers.values()),
            ),
            Phase.PLAYING,
        )

    def restart(self) -> None:
        self.play(self._tally.level)

    def leave(self) -> None:
        if self._tally.level:
            self.play(MAP)
        else:
            self.quit()

    def quit(self) -> None:
        self.navigator.to_hub(self._given)

    def absent_seats(self) -> list[int]:
        """The match never waits: whoever's device has gone leaves, until they press again."""
        return []

    def update(self) -> None:
        controllers, view = self.shell.controllers, cast(AdventureView, self.screen.runner.view)
        for seat in controllers.kept.keys() & self._present:
            self.screen.press(Command(seat, LEAVE))
        if view.devices != (kinds := {device.kind for device in controllers.holders.values()}):
            view.devices = kinds
            self.screen.layout()
        self._keep_stars()

    def save(self, in_background: bool) -> None:
        if self._tally.level:
            super().save(in_background)

    def finish(self) -> None:
        self._keep_stars()
        if self._tally.finished:
            super().finish()
        else:
            self.play(self._tally.chosen)

    def show_result(self) -> None:
        level = self._tally.level
        to_map = ("leave", N_("To the map"), self.leave)
        again = ("again", N_("Play again"), self.restart)
        onward = ("next", N_("Level {number}", number=level + 1), partial(self.play, level + 1))
        choices = (onward, to_map) if level < len(NAMES) else (to_map, again)
        self.ui.screens.push(ResultCard(self.ui, self.screen.runner.outcome(), *choices, back=to_map))

    def close(self) -> None:
        self.shell.controllers.dismiss()

    def _keep_stars(self) -> None:
        """What a bot earns is nobody's."""
        stars = stars_of(self._tally)
        if stars != self._saved and set(self._kinds) == {HUMAN}:
            self._saved = stars
            for seat, id in enumerate(self._travellers, start=1):
                if seat in self._present:
                    self.ui.tell(self._progress.add(id, {self._tally.level: tuple(stars)}))


PRESENTATION = Presentation(AdventureView, flow=AdventureFlow)
