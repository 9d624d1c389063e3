"""The card on which players are handed a new prize each, and may put it on."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from blockbuddies.controls.menu import Move
from blockbuddies.controls.press_gate import Source
from blockbuddies.core.buddies import Buddy
from blockbuddies.core.color import WHITE, faded
from blockbuddies.core.events import Cue
from blockbuddies.core.language import N_
from blockbuddies.party.prizes import PRIZES, Look
from blockbuddies.render import poses
from blockbuddies.render.sketch import Sketch
from blockbuddies.ui import theme
from blockbuddies.ui.button import Action, Button
from blockbuddies.ui.confetti import confetti
from blockbuddies.ui.figure import Figure, name_tag
from blockbuddies.ui.menu import Menu
from blockbuddies.ui.screen import Ui
from blockbuddies.ui.widgets import Column, Label, Panel, Widget, fitted, grid

NEWS = {"hat": N_("A new hat!"), "face": N_("A new face!"), "dance": N_("A new dance!")}
DEAF_SECONDS = 0.8  # so that the press that led here does not answer it
CHOOSING_SECONDS = 5  # for which no player's device can hurry the others
CHEERING_SECONDS = 1.5  # once everyone wears theirs


def taking_words(look: Look) -> str:
    return N_("Try it") if look.kind == "dance" else N_("Wear it")


class Gift(NamedTuple):
    buddy: Buddy
    look: Look
    wear: Action
    device: Source = None  # its owner's, at a party


class PrizeCard(Menu):
    covers_panel = True

    def __init__(self, ui: Ui, gifts: Sequence[Gift], go_on: Callable[[], None]) -> None:
        super().__init__(ui, "wear 0", {Move.BACK: go_on, Move.START: lambda: self.move(Move.ACCEPT)})
        self.gifts, self._go_on = gifts, go_on
        self._waiting = list(range(len(gifts)))
        self._age = self._worn_at = 0.0
        self._sketch = Sketch(self.stage.root.attach_new_node("confetti", sort=1))
        self._shower = confetti(
            ui.viewport.area, (*(each.buddy.side().color for each in gifts), theme.ACCENT, WHITE)
        )
        ui.speaker.play(Cue("gold_taken"))

    @property
    def listening(self) -> bool:
        return self._age >= DEAF_SECONDS

    @property
    def prompt(self) -> str:
        kinds = {gift.look.kind for gift in self.gifts}
        return NEWS[kinds.pop()] if len(kinds) == 1 else N_("New prizes!")

    def compose(self) -> Widget:
        wide, count = self.ui.viewport.wide, len(self.gifts)
        across = min(count, 4 if wide else 2 if count <= 6 else 3)
        rows = -(-count // across)
        width = min(300, (1000 if wide else 380) / across - 24)
        height = min(1.1 * width, (260, 120, 76)[rows - 1] if wide else (260, 140, 76)[rows - 1])
        self._figures = [Figure(gift.look.on(gift.buddy).side(), height) for gift in self.gifts]
        stands = [self._stand(number, width) for number in range(count)]
        onward = Button("go_on", N_("Later") if self._waiting else N_("Go on"), self._go_on, (180, 46))
        title = fitted(self.prompt, 52 if wide else 36, 900 if wide else 370, theme.ACCENT)
        return Column(title, grid(stands, across, 10), onward, gap=16)

    def move(self, move: Move, by: Source = None) -> None:
        """At a party a player's button puts on their own prize, and nobody else's."""
        if not (
            by and any(gift.device for gift in self.gifts) and move in (Move.ACCEPT, Move.START, Move.BACK)
        ):
            super().move(move, by)
            return
        own = [number for number in self._waiting if self.gifts[number].device == by]
        declines = move is Move.BACK or (move is Move.ACCEPT and self.focus == "go_on")
        if not self.listening:
            return
        if own and not declines:
            self._wear(own[0])
        elif own == self._waiting or self._age >= CHOOSING_SECONDS:
            self._go_on()

    def update(self, seconds: float) -> None:
        self._age += seconds
        for number, (gift, figure) in enumerate(zip(self.gifts, self._figures, strict=True)):
            time, dances = self._age + number * 0.37, gift.look.kind == "dance" or number not in self._waiting
            figure.show(poses.dancing(time, figure.side.dance) if dances else poses.waving(time))
        with self._sketch.redraw() as pen:
            if not self.ui.settings.current.reduced_motion:
                self._shower.draw(pen, seconds)
        if self.on_top and not self._waiting and self._age >= self._worn_at + CHEERING_SECONDS:
            self._go_on()

    def _wear(self, number: int) -> None:
        self._waiting.remove(number)
        self.gifts[number].wear()
        self.ui.speaker.play(Cue("spring"))
        self.focus, self._worn_at = f"wear {self._waiting[0]}" if self._waiting else "go_on", self._age
        self.layout()

    def _stand(self, number: int, width: float) -> Widget:
        gift, figure, large = self.gifts[number], self._figures[number], width > 200 and len(self.gifts) <= 4
        size, color = (min(width, 220), 52 if large else 34), figure.side.color
        reason = Widget(width, 40 if large else 34)
        words = Label(
            PRIZES[gift.look].reason, 17 if large else 13 if width > 150 else 10, theme.SOFT_TEXT, width=width
        )
        reason.add_centered(words)
        if number in self._waiting:
            wear = partial(self._wear, number)
            foot: Widget = Button(
                f"wear {number}",
                taking_words(gift.look),
                wear,
                size,
                fill=theme.ACCENT,
                text_size=size[1] / 2,
            )
        else:
            foot = Widget(*size)
            foot.add_centered(fitted(N_("Looking good!"), size[1] / 2, width))
        headroom, name = Widget(0, figure.height * 0.08), name_tag(figure.side, 26 if large else 17, width)
        inside = Column(headroom, figure, name, reason, foot, gap=10 if large else 4)
        return Panel(inside, (8, 10), fill=faded(color, 0.16), edge=faded(color, 0.7), radius=24)
