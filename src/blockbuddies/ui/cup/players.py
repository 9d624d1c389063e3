"""Who is in the cup: their names, whether each is a person or a bot, and their devices."""

from __future__ import annotations

from collections.abc import Iterable
from functools import partial

from blockbuddies.controls.menu import Move
from blockbuddies.controls.party import Party, Player
from blockbuddies.controls.press_gate import Source
from blockbuddies.core.game import HUMAN
from blockbuddies.cup.schedule import PLAYER_COUNTS
from blockbuddies.storage.records import Records
from blockbuddies.ui.button import Action, Button, choice_row
from blockbuddies.ui.cup.parts import PLAYER_COLORS, CupCard
from blockbuddies.ui.cup.records import RecordsCard
from blockbuddies.ui.naming import NameCard
from blockbuddies.ui.screen import Ui
from blockbuddies.ui.seats import JOINING, count_chips, kind_chips
from blockbuddies.ui.widgets import Column, Label, Row, Widget, fitted, grid

GOAL = "Short matches from three games, in about 15 minutes. Most points lifts the cup."
FIRST_PLAYERS = (("Fox", HUMAN), ("Panda", HUMAN), ("Bolt", "easy"), ("Gizmo", "easy"))
NICKNAMES = (
    *("Fox", "Panda", "Otter", "Tiger", "Koala", "Penguin", "Dragon", "Bunny"),
    *("Bolt", "Gizmo", "Rocket", "Pickle", "Waffle", "Ziggy", "Comet"),
)


def gather(party: Party, players: Iterable[tuple[str, str]]) -> None:
    """Make a party of these names and kinds, in the cup's colours."""
    colored = (Player(name, color, kind) for (name, kind), color in zip(players, PLAYER_COLORS, strict=False))
    party.gather("cup", colored, "Party Cup")


class PlayersCard(CupCard):
    def __init__(
        self, ui: Ui, party: Party, records: Records, start: Action, open_phones: Action, back: Action
    ) -> None:
        super().__init__(ui, party, "start", {Move.START: start, Move.BACK: back})
        self._records, self._start, self._open_phones, self._back = records, start, open_phones, back

    @property
    def players(self) -> list[Player]:
        return self.party.players

    def compose(self) -> Widget:
        panels = [self._player(seat, player) for seat, player in enumerate(self.players, start=1)]
        players = grid(panels, 2, 14) if self.wide else Column(*panels, gap=7)
        others = (
            ("phones", "Phones", self._open_phones),
            ("records", "Records", self._show_records),
            ("back", "Back", self._back),
        )
        content = Column(
            self.heading("Party Cup"),
            Label(GOAL, 19 if self.wide else 15, bold=False, width=players.width),
            count_chips(PLAYER_COUNTS, len(self.players), self._resize),
            players,
            choice_row(("start", "Start the cup", self._start), *others, wide=self.wide),
            self.note(JOINING),
            gap=18 if self.wide else 10,
        )
        return self.sheet(content)

    def _player(self, seat: int, player: Player) -> Widget:
        color, width = PLAYER_COLORS[seat - 1], 372 if self.wide else 356
        words = Row(fitted(player.name, 26, width - 180, color), self.note("Rename"), gap=12)
        name = Button(f"name {seat}", words, partial(self._ask_name, seat), (width - 102, 44))
        kinds = kind_chips(seat, player.kind, self._choose, color, width)
        top = Row(name, self.device_button(seat, player.kind, (96, 44)), gap=6)
        return self.tinted(Column(top, kinds, gap=10 if self.wide else 7), color)

    def _unused(self, *names: str) -> list[str]:
        used = {player.name.casefold() for player in self.players}
        return [name for name in names if name.casefold() not in used]

    def _resize(self, count: int) -> None:
        players = [(player.name, player.kind) for player in self.players[:count]]
        for name, kind in FIRST_PLAYERS[len(players) : count]:
            spare = self._unused(name, *NICKNAMES)
            players.append((next(each for each in spare if each not in dict(players)), kind))
        gather(self.party, players)
        self.layout()

    def _choose(self, seat: int, kind: str, by: Source) -> None:
        self.party.choose(seat, kind, by)
        self.layout()

    def _ask_name(self, seat: int) -> None:
        name, suggestions = self.players[seat - 1].name, self._unused(*self._records.by_name, *NICKNAMES)
        done = partial(self._rename, seat)
        self.ui.screens.push(
            NameCard(self.ui, f"Who is player {seat}?", name, suggestions, done, self._return)
        )

    def _rename(self, seat: int, name: str) -> None:
        player = self.players[seat - 1]
        if name.casefold() != player.name.casefold() and not self._unused(name):
            self.ui.notify(f"{name} is already in this cup. Choose another name.")
            return
        # "ana" is the Ana who has records.
        saved = (known for known in self._records.by_name if known.casefold() == name.casefold())
        player.name = next(saved, name)
        self._return()

    def _show_records(self) -> None:
        self.ui.screens.push(RecordsCard(self.ui, self._records, self._return))

    def _return(self) -> None:
        self.ui.screens.pop_to(self)
        self.layout()
