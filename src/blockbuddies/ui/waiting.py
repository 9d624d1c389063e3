"""The card that holds a match while a player's pad or phone is away."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from blockbuddies.controls.controllers import Kind
from blockbuddies.core.color import Color
from blockbuddies.core.controls import PARTY_KEYS
from blockbuddies.core.language import N_
from blockbuddies.core.words import listed
from blockbuddies.ui import icons
from blockbuddies.ui.button import Action, Button, Choice
from blockbuddies.ui.confirm import Confirm
from blockbuddies.ui.keycaps import key_name
from blockbuddies.ui.menu import Menu
from blockbuddies.ui.screen import Ui
from blockbuddies.ui.widgets import Column, Drawing, Label, Row, Widget, card, fitted

WIDTH = 340
ADVICE = {
    "Phone": N_("Wake the phone, and open the game's page."),
    "Gamepad": N_("Switch the gamepad on, or plug it in."),
    "Keys": N_("Press Jump on their keys."),
    "Online": N_("Their home can join again with the invite."),
}
WHO_PLAYS = N_("Until they are back, the keys or another gamepad or phone can play for them.")
BOT_PLAYS = N_("A bot plays until they are back. If that takes long, they get no points.")


class Absentee(NamedTuple):
    seat: int
    name: str
    color: Color
    kind: Kind


def press_request(name: str) -> str:
    return N_("{name}, press a button on your gamepad.", name=name)


def wake_up_call(ui: Ui, name: str, device: str) -> str:
    """How someone who is asleep at a party gets their buddy back. `device` is such as "Keys 2" or "Phone"."""
    kind, _, number = device.partition(" ")
    for each, keys in enumerate(ui.settings.current.keys[PARTY_KEYS], start=1):
        if kind == "Keys" and number == str(each):
            return N_("{name}, press {key} to wake your buddy up", name=name, key=key_name(ui, keys["jump"]))
    if kind == "Phone":
        return N_("{name}, scan the code to wake your buddy up", name=name)
    return press_request(name) if kind == "Gamepad" else N_("Press a button to wake your buddy up")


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
        asked: Callable[[], tuple[Kind, str] | None],
    ) -> None:
        """`asked` gives any call for one named player to press a button, with their kind of device."""
        self._asked, self._shown = asked, asked()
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
        if self._shown and self._shown[0] == kind:
            return Label(self._shown[1], 22, self.ui.skin.accent, width=WIDTH)
        return Label(ADVICE[kind], 16, self.ui.skin.soft, bold=False, width=WIDTH)

    def _ask(self, question: str, verb: str, do: Action, note: str = "") -> None:
        self._focus_on("wait")
        self.ui.screens.push(
            Confirm(
                self.ui, question, verb, do, partial(self.ui.screens.pop_to, self), keep=N_("Wait"), note=note
            )
        )


def _who(absentee: Absentee) -> Widget:
    name = fitted(absentee.name, 44, WIDTH - 64, absentee.color)
    if icon := {"Phone": icons.phone, "Gamepad": icons.gamepad}.get(absentee.kind):
        return Row(Drawing(52, 48, partial(icon, color=absentee.color)), name, gap=12)
    return name
