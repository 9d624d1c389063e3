"""Rebinding: pick a game and a seat, press an action's button, and press its new key."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from blockbuddies.controls.keys import ON_THE_KEYPAD_TOO
from blockbuddies.controls.menu import Move
from blockbuddies.controls.press_gate import Source
from blockbuddies.core.color import BLACK, INK, WHITE, mixed
from blockbuddies.core.language import N_, NC_, joined
from blockbuddies.core.library import Library
from blockbuddies.storage.bindings import label_of
from blockbuddies.ui import theme
from blockbuddies.ui.button import Button
from blockbuddies.ui.confirm import Confirm
from blockbuddies.ui.keycaps import NAMED_KEYS, KeyCap, key_name
from blockbuddies.ui.screen import Ui
from blockbuddies.ui.settings.sheet import GAP, SettingsSheet, share, spread
from blockbuddies.ui.widgets import Column, Label, Panel, Row, Widget, fitted, grid

CHIP_HEIGHT, ACTION_HEIGHT, CAP_SIZE = 38, 42, 30
MOST_CHIPS = 6


class KeysMenu(SettingsSheet):
    def __init__(self, ui: Ui, back: Callable[[], None]) -> None:
        self.game, self.seat = next(iter(ui.settings.usual_keys)), 1
        self.waiting: str | None = None  # the action that gets the next key
        super().__init__(ui, self.game, back)

    def compose(self) -> Widget:
        width, across = (800, 4) if self.ui.viewport.wide else (theme.TALL_WIDTH, 2)
        cell = share(width, across)
        key_sets = self.ui.settings.current.keys[self.game]
        games = self._game_picker(width, across)
        size = (share(width, len(key_sets)), CHIP_HEIGHT)
        seats = [
            self.chip(f"P{seat}", f"P{seat}", partial(self._show, self.game, seat), size, seat == self.seat)
            for seat in range(1, len(key_sets) + 1)
        ]
        actions = [self._action(action, key, cell) for action, key in key_sets[self.seat - 1].items()]
        # As tall for every game, so that no button moves away from under the mouse.
        most = max(len(key_sets[0]) for key_sets in self.ui.settings.usual_keys.values())
        room = Widget(width, -(-most // across) * (ACTION_HEIGHT + GAP) - GAP)
        room.add(grid(actions, across, GAP, align=0), 0, 0)
        pickers = Column(games, Row(*seats, gap=GAP), gap=GAP)
        body = Column(pickers, self._prompt(), room, gap=14)
        return self.sheet(N_("Keys"), body, ("reset", N_("Reset to defaults"), self._ask_to_reset))

    def key(self, key: str, down: bool) -> None:
        if down and (action := self.waiting):
            self._wait_for(None)
            notices = [self.ui.settings.rebind(self.game, self.seat, action, key)]
            if key in ON_THE_KEYPAD_TOO:
                notices.append(
                    N_(
                        "The game cannot tell the keypad's {key} from the other one.",
                        key=NAMED_KEYS.get(key, key),
                    )
                )
            self.tell(joined(" ", filter(None, notices)))

    def move(self, move: Move, by: Source = None) -> None:
        if not self.waiting:
            super().move(move, by)
        elif move in (Move.BACK, Move.ACCEPT):  # from a pad or a phone, which has no key to give
            self.interrupt()

    def interrupt(self) -> None:
        self._wait_for(None)
        self.layout()

    def _game_picker(self, width: float, across: int) -> Widget:
        """A chip for each game, or with many, arrows either side of the chosen one."""
        ids = list(self.ui.settings.usual_keys)

        def chip(id: str, label: str, game: str, width: float) -> Widget:
            return self.chip(id, label, partial(self._show, game, 1), (width, CHIP_HEIGHT), game == self.game)

        if len(ids) <= MOST_CHIPS:
            across = min(across, 3)
            chips = [chip(id, _title(self.ui.games, id), id, share(width, across)) for id in ids]
            return grid(chips, across, GAP, align=0)
        before, after = (ids[(ids.index(self.game) + step) % len(ids)] for step in (-1, 1))
        chosen = chip(self.game, _title(self.ui.games, self.game), self.game, width - 2 * (60 + GAP))
        return Row(chip("previous", "<", before, 60), chosen, chip("next", ">", after, 60), gap=GAP)

    def _prompt(self) -> Widget:
        if self.waiting:
            words = N_(
                "Press the new key for P{seat}: {action}",
                seat=self.seat,
                action=label_of(self.ui.games, self.game, self.waiting),
            )
            return Label(words, 16, self.ui.skin.accent)
        return Label(N_("Pick an action, then press its new key."), 16, self.ui.skin.soft, bold=False)

    def _action(self, action: str, key: str, width: float) -> Button:
        waiting = action == self.waiting
        color = mixed(self.ui.skin.accent, BLACK, 0.9) if waiting else theme.TEXT
        cap = fitted(N_("Press a key"), 14, width / 2, color) if waiting else self._cap(key)
        return Button(
            action,
            spread(
                fitted(
                    label_of(self.ui.games, self.game, action),
                    15 if "_" in action else 17,
                    width - 28 - cap.width,
                    color,
                ),
                cap,
                width - 24,
            ),
            partial(self._toggle, action),
            (width, ACTION_HEIGHT),
            fill=self.ui.skin.accent if waiting else theme.INSET,
        )

    def _cap(self, key: str) -> Widget:
        name = key_name(self.ui, key)
        if len(name) == 1 or key.startswith("arrow_"):
            return KeyCap(self.ui, key, CAP_SIZE, WHITE)
        return Panel(fitted(name or NC_("key", "None"), 12, 70, INK), (6, 8), fill=WHITE, radius=7)

    def _wait_for(self, action: str | None) -> None:
        self.waiting, self.captures_keys = action, action is not None

    def _toggle(self, action: str) -> None:
        self._wait_for(None if action == self.waiting else action)
        self.layout()

    def _show(self, game: str, seat: int) -> None:
        self.game, self.seat = game, seat
        self.interrupt()

    def _ask_to_reset(self) -> None:
        self.interrupt()
        back = partial(self.ui.screens.pop_to, self)
        self.ui.screens.push(
            Confirm(self.ui, N_("Reset to defaults"), N_("Reset"), self.ui.not_by_phone(self._reset), back)
        )

    def _reset(self) -> None:
        """The whole game, because one seat's default may be in use by another."""
        self.ui.screens.pop_to(self)
        keys = {**self.ui.settings.current.keys, self.game: self.ui.settings.usual_keys[self.game]}
        self.tell(
            self.ui.settings.change(keys=keys)
            or N_("{game} has its default keys.", game=_title(self.ui.games, self.game))
        )


def _title(games: Library, table: str) -> str:
    if table in games.more_keys:
        return games.more_keys[table].title
    return games[table].title if table in games else N_("Party and island")
