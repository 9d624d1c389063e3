"""The way through a Party Cup: its players, each match between its card and the standings, the podium."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from random import Random

from blockbuddies.app.cup.match import CupMatch
from blockbuddies.app.new_rules import new_rules
from blockbuddies.app.table import Table
from blockbuddies.catalog import GAMES, HUMAN, Setup
from blockbuddies.controls.menu import Move
from blockbuddies.games.cup.schedule import SHORT_RULES
from blockbuddies.render.color import Color
from blockbuddies.storage.cup import Cup, cup_file
from blockbuddies.storage.records import Records
from blockbuddies.ui.button import Choice
from blockbuddies.ui.confirm import Confirm
from blockbuddies.ui.cup.parts import PLAYER_COLORS
from blockbuddies.ui.cup.players import FIRST_PLAYERS, PlayersCard
from blockbuddies.ui.cup.podium import PodiumCard
from blockbuddies.ui.cup.records import RecordsCard
from blockbuddies.ui.cup.standings import StandingsCard
from blockbuddies.ui.cup.versus import VersusCard
from blockbuddies.ui.hub import MENU_TUNE
from blockbuddies.ui.screen import Screen, Ui


def open_cup(ui: Ui, to_hub: Callable[[], None]) -> None:
    """The stack of screens is empty when this is called, and `to_hub` empties it again."""
    screen = CupScreen(ui, to_hub)
    ui.push(screen)
    screen.begin()


class CupScreen(Table):
    """It draws nothing itself: one card or match at a time lies over it."""

    title = "Party Cup"
    cup: Cup  # once there is one

    def __init__(self, ui: Ui, to_hub: Callable[[], None]) -> None:
        super().__init__(ui)
        self._to_hub = to_hub
        self._file, self._records = cup_file(ui.saves), Records(ui.tell, ui.saves)
        self._players = list(FIRST_PLAYERS)
        self._seated: list[int] = []  # the player in each seat, while that is not their own order
        self._choosing = False  # the players

    @property
    def seats(self) -> Sequence[str]:
        return [self._players[player].kind for player in self._order]

    @property
    def players(self) -> Sequence[tuple[str, Color]]:
        return [(self._players[player].name, PLAYER_COLORS[player]) for player in self._order]

    def free_seats(self) -> list[int]:
        return self.ui.seating.free(self.seats, bots_too=self._choosing)

    def begin(self) -> None:
        saved, notice = self._file.load()
        self.ui.tell(notice)
        if saved:
            self.cup, self._players = saved, list(saved.players)
        if not saved or (saved.finished and self._records.has_counted(saved)):
            self._choose_players()
        elif saved.finished:  # the game was closed before its podium
            self._show_podium()
        else:
            for seat, kind in enumerate(self.seats, start=1):
                if kind != HUMAN:  # a device may have had that seat in another game
                    self.ui.seating.sit(seat, None)
            ways = (("Resume", self._show_versus), ("New cup", self._abandon), ("Back", self.quit))
            self._show(StandingsCard(self.ui, saved, "Welcome back", ways, self.quit))

    def quit(self) -> None:
        self._to_hub()

    def update(self, seconds: float) -> None:
        if not any(isinstance(screen, CupMatch) for screen in self.ui.screens):
            self.ui.speaker.play_music(MENU_TUNE)

    def save(self) -> None:
        """Each result is saved as it comes, so this matters only if a file has vanished since."""
        self.ui.tell(self._file.restore())
        self._records.restore()

    def close(self) -> None:
        self.save()
        self._seat(())
        super().close()

    @property
    def _order(self) -> Sequence[int]:
        return self._seated or range(len(self._players))

    def _seat(self, first: Sequence[int]) -> None:
        """Put these players in the first seats and the rest after them. Their devices go with them."""
        order = [*first, *(player for player in range(len(self._players)) if player not in first)]
        self.ui.seating.move(
            {old: order.index(player) + 1 for old, player in enumerate(self._order, start=1)}
        )
        self._seated = order if first else []

    def _show(self, screen: Screen) -> None:
        self.ui.pop_to(self)
        self._choosing = isinstance(screen, PlayersCard)
        self.ui.push(screen)

    def _abandon(self) -> None:
        question = "A new cup will replace this one. Go on?"
        self._show(Confirm(self.ui, question, "New cup", self._choose_players, self.begin))

    def _choose_players(self) -> None:
        self._show(PlayersCard(self.ui, self._players, self._records, self._start, self.quit))

    def _start(self) -> None:
        self._keep(Cup.drawn(self._players, Random()))
        self._records.welcome(self.cup)
        self._show_versus()

    def _show_versus(self) -> None:
        playing = self.cup.next_fixture.players
        self._seat(playing)
        ways: list[Choice] = [("Play", self._play), ("Phones", self.ui.open_phones)]
        if HUMAN not in self.seats[: len(playing)]:
            ways = [("Skip to the result", partial(self._play, hurry=True)), ("Watch", self._play)]
        seated = [self._players[player] for player in self._order]
        self._show(VersusCard(self.ui, self.cup, seated, [*ways, ("Standings", self._go_on)], self._go_on))

    def _play(self, hurry: bool = False) -> None:
        if self._catch_up():
            self._go_on()
            return
        fixture = self.cup.next_fixture
        game, players = GAMES[fixture.game], [self._players[player] for player in fixture.players]
        rules = new_rules(self.ui, game, fixture.mode, SHORT_RULES[fixture.game, fixture.mode])
        setup = Setup(game, fixture.mode, tuple(player.kind for player in players), fixture.seed, rules)
        match = CupMatch(self.ui, setup, [player.name for player in players], self._record, self._go_on)
        self._show(match)
        if hurry:
            match.move(Move.START)

    def _record(self, merits: Sequence[int]) -> None:
        self._keep(self.cup.with_result(merits))

    def _go_on(self) -> None:
        self.ui.pop_to(self)
        self._seat(())
        self._catch_up()
        if self.cup.finished:
            self._show_podium()
        else:
            ways = (("Next match", self._show_versus), ("Finish later", self.quit))
            self._show(StandingsCard(self.ui, self.cup, "Standings", ways, self.quit))

    def _show_podium(self) -> None:
        """The cup was saved first, so if the game dies before this, the next visit counts it."""
        self._records.count(self.cup)
        self._show(PodiumCard(self.ui, self.cup, self._choose_players, self._show_records, self.quit))

    def _show_records(self) -> None:
        self.ui.push(RecordsCard(self.ui, self._records, partial(self.ui.pop_to, self.ui.screens[-1])))

    def _catch_up(self) -> bool:
        if newer := self._file.moved_on(self.cup):
            self.cup = newer
            self.ui.notify("This cup has been played on elsewhere, so it goes on from there.")
        return newer is not None

    def _keep(self, cup: Cup) -> None:
        self.cup = cup
        self.ui.tell(self._file.save(cup))
