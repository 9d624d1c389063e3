"""Who is in the cup: their names, whether each is a person or a bot, and their devices."""

from __future__ import annotations

from functools import partial

from blockbuddies.catalog import HUMAN
from blockbuddies.controls.menu import Move
from blockbuddies.games.cup.schedule import PLAYER_COUNTS
from blockbuddies.storage.cup import Player
from blockbuddies.storage.records import Records
from blockbuddies.ui.button import Action, Button, choice_row
from blockbuddies.ui.cup.parts import PLAYER_COLORS, CupCard
from blockbuddies.ui.cup.records import RecordsCard
from blockbuddies.ui.naming import NameCard
from blockbuddies.ui.screen import Ui
from blockbuddies.ui.seats import JOINING, count_chips, kind_chips
from blockbuddies.ui.widgets import Column, Label, Row, Widget, fitted, grid

GOAL = "Short matches from three games, in about 15 minutes. Most points lifts the cup."
FIRST_PLAYERS = (
    Player("Fox", HUMAN),
    Player("Panda", HUMAN),
    Player("Bolt", "easy"),
    Player("Gizmo", "easy"),
)
NICKNAMES = (
    *("Fox", "Panda", "Otter", "Tiger", "Koala", "Penguin", "Dragon", "Bunny"),
    *("Bolt", "Gizmo", "Rocket", "Pickle", "Waffle", "Ziggy", "Comet"),
)
START = "Start the cup"
CARD = "cup"  # its name to the seating


class PlayersCard(CupCard):
    def __init__(self, ui: Ui, players: list[Player], records: Records, start: Action, back: Action) -> None:
        """It changes `players` in place."""
        super().__init__(ui, START, {Move.START: start, Move.BACK: back})
        self.players, self._records, self._start, self._back = players, records, start, back

    def layout(self) -> None:
        self._set_kinds(self.ui.seating.fill(CARD, self._kinds))
        super().layout()

    def compose(self) -> Widget:
        panels = [self._player(seat, player) for seat, player in enumerate(self.players, start=1)]
        players = grid(panels, 2, 14) if self.wide else Column(*panels, gap=7)
        others = (("Phones", self.ui.open_phones), ("Records", self._show_records), ("Back", self._back))
        content = Column(
            self.heading("Party Cup"),
            Label(GOAL, 19 if self.wide else 15, bold=False, width=players.width),
            count_chips(PLAYER_COUNTS, len(self.players), self._resize),
            players,
            choice_row((START, self._start), *others, wide=self.wide),
            self.note(JOINING),
            gap=18 if self.wide else 10,
        )
        return self.sheet(content)

    def _player(self, seat: int, player: Player) -> Widget:
        color, width = PLAYER_COLORS[seat - 1], 372 if self.wide else 356
        words = Row(fitted(player.name, 26, width - 180, color), self.note("Rename"), gap=12)
        name = Button(f"name {seat}", partial(self._ask_name, seat), (width - 102, 44), content=words)
        kinds = kind_chips(seat, player.kind, self._choose, color, width)
        top = Row(name, self.device_button(seat, player.kind, (96, 44)), gap=6)
        return self.tinted(Column(top, kinds, gap=10 if self.wide else 7), color)

    def _unused(self, *names: str) -> list[str]:
        used = {player.name.casefold() for player in self.players}
        return [name for name in names if name.casefold() not in used]

    def _resize(self, count: int) -> None:
        del self.players[count:]
        for newcomer in FIRST_PLAYERS[len(self.players) : count]:
            self.players.append(Player(self._unused(newcomer.name, *NICKNAMES)[0], newcomer.kind))
        self.layout()

    def _choose(self, seat: int, kind: str) -> None:
        self._set_kinds(self.ui.seating.choose(CARD, self._kinds, seat, kind, by=self.ui.acting))
        self.layout()

    @property
    def _kinds(self) -> list[str]:
        return [player.kind for player in self.players]

    def _set_kinds(self, kinds: list[str]) -> None:
        self.players[:] = [Player(each.name, kind) for each, kind in zip(self.players, kinds, strict=True)]

    def _ask_name(self, seat: int) -> None:
        name, suggestions = self.players[seat - 1].name, self._unused(*self._records.by_name, *NICKNAMES)
        done = partial(self._rename, seat)
        self.ui.push(NameCard(self.ui, f"Who is player {seat}?", name, suggestions, done, self._return))

    def _rename(self, seat: int, name: str) -> None:
        player = self.players[seat - 1]
        if name.casefold() != player.name.casefold() and not self._unused(name):
            self.ui.notify(f"{name} is already in this cup. Choose another name.")
            return
        # "ana" is the Ana who has records.
        saved = (known for known in self._records.by_name if known.casefold() == name.casefold())
        self.players[seat - 1] = Player(next(saved, name), player.kind)
        self._return()

    def _show_records(self) -> None:
        self.ui.push(RecordsCard(self.ui, self._records, self._return))

    def _return(self) -> None:
        self.ui.pop_to(self)
        self.layout()
