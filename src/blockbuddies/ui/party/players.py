"""Everyone at the party in a list, for changing with a mouse or a menu pad, and for adding bots."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from blockbuddies.controls.local_players import LocalPlayers
from blockbuddies.controls.menu import Move
from blockbuddies.core.language import N_, NC_
from blockbuddies.party.players import Player
from blockbuddies.ui import theme
from blockbuddies.ui.button import Action, Button, Choice, choice_row
from blockbuddies.ui.figure import Figure, name_tag
from blockbuddies.ui.menu import Menu
from blockbuddies.ui.screen import Ui
from blockbuddies.ui.seats import DEVICES, SEAT_NAMES, tinted
from blockbuddies.ui.widgets import Column, Label, Row, Widget, card, grid

JOINING = N_("To join, press a button on a gamepad, a key set's Jump, or scan the code.")


class PlayersCard(Menu):
    def __init__(
        self,
        ui: Ui,
        players: LocalPlayers,
        change: Callable[[Player, str], None],
        add_bot: Action | None,
        back: Action,
    ) -> None:
        """`change` is told of a press on a player's name, color, hat, boost, skill or remove."""
        super().__init__(ui, "done", {Move.START: back, Move.BACK: back})
        self._players, self._change, self._add_bot, self._back = players, change, add_bot, back
        self._shown = players.home.party.players

    def update(self, seconds: float) -> None:
        everyone = self._players.home.party.players
        if self._shown != everyone:
            if len(everyone) < len(self._shown):  # the buttons after theirs are now another player's
                self.focus = "done"
            self.layout()

    def compose(self) -> Widget:
        self._shown, wide = self._players.home.party.players, self.ui.viewport.wide
        panels = [self._panel(number, player) for number, player in enumerate(self._shown, start=1)]
        more: list[Choice] = [("add_bot", N_("Add a bot"), self._add_bot)] if self._add_bot else []
        content = Column(
            Label(N_("Players"), 44 if wide else 30),
            *([grid(panels, 2 if wide else 1, 10 if wide else 5)] if panels else []),
            Label(JOINING, 16 if wide else 13, theme.SOFT_TEXT, bold=False, width=860 if wide else 440),
            choice_row(("done", N_("Done"), self._back), *more, wide=wide),
            gap=14,
        )
        return card(content, (26, 20) if wide else (10, 14))

    def _panel(self, number: int, player: Player) -> Widget:
        """Only their own home changes a player, and only that or the host's removes them."""
        home = self._players.home
        own = player.home == home.id

        def chip(what: str, face: str | Widget, width: float, height: float = 36) -> Widget:
            if own or (what == "remove" and home.is_host):
                return Button(
                    f"{what} {number}",
                    face,
                    partial(self._press, player.id, what),
                    (width, height),
                    fill=theme.PANEL if what == "name" else theme.BUTTON,  # dark, under their colour
                    text_size=16,
                )
            blank = Widget(width, height)
            if isinstance(face, Widget):
                blank.add_centered(face)
            return blank

        if own and not player.is_person:
            driver = chip("skill", SEAT_NAMES[player.kind], 110)
        else:
            driver = Label(self._device(player), 15, theme.SOFT_TEXT, bold=False, width=110)
        top = Row(chip("name", name_tag(player.side, 22, 190), 208, 40), driver, gap=6)
        looks = Row(
            chip("color", N_("Color"), 70),
            chip("hat", N_("Hat"), 66),
            # Translators: help for a weaker player, from 0 to 2.
            chip("boost", N_("Boost {level}", level=player.boost), 88),
            chip("remove", NC_("a player", "Remove"), 82),
            gap=6,
        )
        return tinted(
            Row(Figure(player.side, 86), Column(top, looks, gap=6), gap=10), player.side.color, (10, 7)
        )

    def _device(self, player: Player) -> str:
        if not player.is_person:
            return SEAT_NAMES[player.kind]
        if player.presence != "here":
            return N_("Away")
        if not (device := self._players.device_of(player)):
            return DEVICES["Online"]
        return N_("Keys {number}", number=device.number) if device.kind == "Keys" else DEVICES[device.kind]

    def _press(self, id: str, what: str) -> None:
        if player := self._players.home.party.player(id):  # they may have left since the card was made
            self._change(player, what)
