"""The card that holds a match while a player's pad or phone is away."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from blockbuddies.controls.party import Kind
from blockbuddies.core.color import Color
from blockbuddies.core.language import N_
from blockbuddies.core.words import listed
from blockbuddies.ui import icons
from blockbuddies.ui.button import Action, Button, Choice
from blockbuddies.ui.confirm import Confirm
from blockbuddies.ui.menu import Menu
from blockbuddies.ui.screen import Ui
from blockbuddies.ui.widgets import Column, Drawing, Label, Row, Widget, card, fitted

WIDTH = 340
ADVICE = {
    "Phone": N_("Wake the phone, and open the game's page."),
    "Gamepad": N_("Switch the gamepad on, or plug it in."),
}
WHO_PLAYS = N_("Until they are back, the keys or another gamepad or phone can play for them.")
BOT_PLAYS = N_("A bot plays for them until they are back.")


class Absentee(NamedTuple):
    seat: int
    name: str
    color: Color
    kind: Kind


def press_request(name: str) -> str:
    return N_("{name}, press a button on your gamepad.", name=name)


class WaitingCard(Menu):
    """No one press leads out of it, since the others may still be pressing for the match."""

    covers_panel = veils = True

    def __init__(
        self,
        ui: Ui,
        absent: Sequence[Absentee],
        go_on: Action,
        leave: Action,
        show_code: Action,
        bots_stand_in: bool,
        asked: Callable[[], str],
    ) -> None:
        """`asked` gives the name of whoever is to press a button on a pad that is back, if anyone."""
        self._asked, self._shown = asked, ""
        super().__init__(ui, "wait", {})
        self.absent, self._go_on, self._leave = absent, go_on, leave
        self._show_code, self._who_plays = show_code, BOT_PLAYS if bots_stand_in else WHO_PLAYS

    @property
    def names(self) -> str:
        return listed([each.name for each in self.absent])

    @property
    def prompt(self) -> str:
        return N_("Waiting for {names}", names=self.names)

    def update(self, seconds: float) -> None:
        if self._shown != self._asked():
            self.layout()

    def compose(self) -> Widget:
        self._shown = self._asked()
        skin, kinds = self.ui.skin, dict.fromkeys(each.kind for each in self.absent)
        go_on = partial(
            self._ask,
            N_("Go on without {names}?", names=self.names),
            N_("Go on"),
            self._go_on,
            self._who_plays,
        )
        leave = partial(self._ask, N_("Leave this match?"), N_("Leave"), self._leave)
        others: list[Choice] = [("leave", N_("Leave"), leave)]
        if "Phone" in kinds:
            others.insert(0, ("show_the_code", N_("Show the code"), self._show_code))
        width = (WIDTH + 12) / len(others) - 12
        content = Column(
            # Translators: a heading over a list of names.
            Label(N_("Waiting for"), 26, skin.soft),
            Column(*map(_who, self.absent), gap=10),
            Column(*map(self._advice, kinds)),
            Button("wait", N_("Keep waiting"), lambda: None, (WIDTH, 52), fill=skin.accent, text_size=22),
            Button("go_on_without_them", N_("Go on without them"), go_on, (WIDTH, 46)),
            Row(*(Button(*other, (width, 46), text_size=18) for other in others), gap=12),
            gap=16,
        )
        return card(content, fill=skin.card)

    def _advice(self, kind: Kind) -> Widget:
        if kind == "Gamepad" and self._shown:
            return Label(press_request(self._shown), 22, self.ui.skin.accent, width=WIDTH)
        return Label(ADVICE[kind], 16, self.ui.skin.soft, bold=False, width=WIDTH)

    def _ask(self, question: str, verb: str, do: Action, note: str = "") -> None:
        self._focus_on("wait")
        self.ui.screens.push(
            Confirm(
                self.ui, question, verb, do, partial(self.ui.screens.pop_to, self), keep=N_("Wait"), note=note
            )
        )


def _who(absentee: Absentee) -> Widget:
    icon = icons.phone if absentee.kind == "Phone" else icons.gamepad
    picture = Drawing(52, 48, partial(icon, color=absentee.color))
    return Row(picture, fitted(absentee.name, 44, WIDTH - 64, absentee.color), gap=12)
