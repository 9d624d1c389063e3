"""The way through a Party Cup: its players, each match between its card and the standings, the podium."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from random import Random

from blockbuddies.app.cup.match import CupMatch
from blockbuddies.app.shell import Shell
from blockbuddies.catalog import GAMES
from blockbuddies.controls.party import Joining
from blockbuddies.core.game import HUMAN, CupRules
from blockbuddies.core.setup import Setup
from blockbuddies.storage.cup import Cup, CupPlayer, cup_file
from blockbuddies.storage.records import Records
from blockbuddies.ui.button import Choice
from blockbuddies.ui.confirm import Confirm
from blockbuddies.ui.cup.players import FIRST_PLAYERS, PlayersCard, gather
from blockbuddies.ui.cup.podium import PodiumCard
from blockbuddies.ui.cup.records import RecordsCard
from blockbuddies.ui.cup.standings import StandingsCard
from blockbuddies.ui.cup.versus import VersusCard
from blockbuddies.ui.hub import MENU_TUNE
from blockbuddies.ui.screen import Screen


def open_cup(shell: Shell, to_hub: Callable[[], None]) -> None:
    """The stack of screens is empty when this is called, and `to_hub` empties it again."""
    screen = CupScreen(shell, to_hub)
    shell.ui.screens.push(screen)
    screen.begin()


class CupScreen(Screen):
    """The bottom screen during a cup. It draws nothing itself: one card or match at a time lies over it."""

    cup: Cup  # once there is one

    def __init__(self, shell: Shell, to_hub: Callable[[], None]) -> None:
        super().__init__(shell.ui)
        self._shell, self._party, self._to_hub = shell, shell.party, to_hub
        self._file, self._records = cup_file(shell.saves), Records(self.ui.tell, shell.saves)
        gather(self._party, FIRST_PLAYERS)

    def begin(self) -> None:
        saved, notice = self._file.load()
        self.ui.tell(notice)
        if saved:
            self.cup = saved
            gather(self._party, ((player.name, player.kind) for player in saved.players))
        if not saved or (saved.finished and self._records.has_counted(saved)):
            self._choose_players()
        elif saved.finished:  # the game was closed before its podium
            self._show_podium()
        else:
            for number, kind in enumerate(self._party.kinds, start=1):
                if kind != HUMAN:  # a device may have had that number in another game
                    self._party.assign(number, None)
            choices = (
                ("resume", "Resume", self._show_versus),
                ("new_cup", "New cup", self._abandon),
                ("back", "Back", self.quit),
            )
            self._show(StandingsCard(self.ui, self._party, saved, "Welcome back", choices, self.quit))

    def quit(self) -> None:
        self._to_hub()

    def update(self, seconds: float) -> None:
        if not self._shell.live:
            self.ui.speaker.play_music(MENU_TUNE)

    def save(self) -> None:
        """Each result is saved as it comes, so this matters only if a file has vanished since."""
        self.ui.tell(self._file.restore())
        self._records.restore()

    def close(self) -> None:
        self.save()
        self._party.dismiss()
        super().close()

    def _show(self, screen: Screen, joining: Joining = Joining.PEOPLE) -> None:
        self.ui.screens.pop_to(self)
        self._party.admit(joining)
        self.ui.screens.push(screen)

    def _abandon(self) -> None:
        question = "A new cup will replace this one. Go on?"
        self._show(Confirm(self.ui, question, "New cup", self._choose_players, self.begin))

    def _choose_players(self) -> None:
        card = PlayersCard(
            self.ui, self._party, self._records, self._start, self._shell.open_phones, self.quit
        )
        self._show(card, Joining.ANYONE)

    def _start(self) -> None:
        self._keep(
            Cup.drawn([CupPlayer(player.name, player.kind) for player in self._party.players], Random())
        )
        self._records.welcome(self.cup)
        self._show_versus()

    def _show_versus(self) -> None:
        choices: list[Choice] = [("play", "Play", self._play), ("phones", "Phones", self._shell.open_phones)]
        if all(self.cup.players[player].kind != HUMAN for player in self.cup.next_fixture.players):
            choices = [
                ("skip", "Skip to the result", partial(self._play, hurry=True)),
                ("play", "Watch", self._play),
            ]
        choices.append(("standings", "Standings", self._go_on))
        self._show(VersusCard(self.ui, self._party, self.cup, choices, self._go_on))

    def _play(self, hurry: bool = False) -> None:
        if self._catch_up():
            self._go_on()
            return
        fixture = self.cup.next_fixture
        game = GAMES[fixture.game]
        short = game.mode(fixture.mode).cup or CupRules()
        rules = game.presentation(fixture.mode).own_files.rules(self.ui, game, fixture.mode, short.rules)
        self._party.seat([player + 1 for player in fixture.players])
        kinds = tuple(player.kind for player in self._party.seating.players)
        match = CupMatch(
            self._shell, Setup(game, fixture.mode, kinds, fixture.seed, rules), self._record, self._go_on
        )
        self._show(match.screen, Joining.ABSENT)  # an onlooker must not take over from someone on the keys
        match.screen.runner.skipping = hurry

    def _record(self, ranking_scores: Sequence[int]) -> None:
        self._keep(self.cup.with_result(ranking_scores))

    def _go_on(self) -> None:
        self.ui.screens.pop_to(self)
        self._party.seat(())
        self._catch_up()
        if self.cup.finished:
            self._show_podium()
        else:
            choices = (
                ("next_match", "Next match", self._show_versus),
                ("finish_later", "Finish later", self.quit),
            )
            self._show(StandingsCard(self.ui, self._party, self.cup, "Standings", choices, self.quit))

    def _show_podium(self) -> None:
        """The cup was saved first, so if the game dies before this, the next visit counts it."""
        self._records.count(self.cup)
        self._show(
            PodiumCard(self.ui, self._party, self.cup, self._choose_players, self._show_records, self.quit)
        )

    def _show_records(self) -> None:
        self.ui.screens.push(
            RecordsCard(self.ui, self._records, partial(self.ui.screens.pop_to, self.ui.screens[-1]))
        )

    def _catch_up(self) -> bool:
        if newer := self._file.moved_on(self.cup):
            self.cup = newer
            self.ui.notify("This cup has been played on elsewhere, so it goes on from there.")
        return newer is not None

    def _keep(self, cup: Cup) -> None:
        self.cup = cup
        self.ui.tell(self._file.save(cup))
