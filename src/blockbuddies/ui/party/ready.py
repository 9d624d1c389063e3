"""The panel under a practice: the game, its goal, the controls as pictures, and who is ready."""

from __future__ import annotations

from collections.abc import Callable, Collection, Mapping
from typing import Any, NamedTuple

from blockbuddies.catalog import GAMES
from blockbuddies.controls.party import Seating
from blockbuddies.core.color import INK, rgb
from blockbuddies.core.game import Game, Mode
from blockbuddies.core.language import N_, joined
from blockbuddies.core.setup import Setup
from blockbuddies.core.words import listed
from blockbuddies.cup.cup import Cup
from blockbuddies.cup.scoring import rule_of
from blockbuddies.render.cached_layer import CachedParts
from blockbuddies.render.sketch import Sketch
from blockbuddies.render.stage import Stage
from blockbuddies.ui import theme
from blockbuddies.ui.button import Button
from blockbuddies.ui.figure import name_tag
from blockbuddies.ui.legend import legend
from blockbuddies.ui.screen import Ui
from blockbuddies.ui.widgets import Column, Label, Panel, Row, Widget, fitted, grid

GO = rgb(0x35F09A)
RING = 24


class Billing(NamedTuple):
    game: Game
    title: str
    goal: str
    stakes: str  # which match it is, and what it pays
    boost: str  # what a boost does, if anyone has one
    resting: str  # who sits it out


def billing_alone(setup: Setup) -> Billing:
    """Of a match outside any cup."""
    game, mode = setup.game, setup.recipe
    return Billing(game, _title(game, mode), mode.goal, "", _boost(mode, any(setup.boosts)), "")


def _title(game: Game, mode: Mode[Any]) -> str:
    return joined(": ", (game.short_title, mode.title)) if len(game.modes) > 1 else game.title


def _boost(mode: Mode[Any], anyone_has_one: bool) -> str:
    return N_("Boost: {effect}", effect=mode.boost) if mode.boost and anyone_has_one else ""


def billing_of(cup: Cup) -> Billing:
    fixture, number = cup.next_fixture, len(cup.results) + 1
    game, mode = GAMES[fixture.game], fixture.recipe
    which = (
        N_("The final!")
        if number == len(cup.fixtures)
        else N_("Match {number} of {matches}.", number=number, matches=len(cup.fixtures))
    )
    times = {1: "", 2: N_("Double points!")}.get(
        max(fixture.weight, 1 + fixture.double), N_("Triple points!")
    )
    resting = listed([cup.players[index].name for index in cup.present if index not in fixture.players])
    boosted = any(cup.players[index].boost for index in fixture.players)
    return Billing(
        game,
        _title(game, mode),
        (mode.cup and mode.cup.goal) or mode.goal,
        joined(" ", (which, times, rule_of(fixture))),
        _boost(mode, boosted),
        # Translators: the players who sit this match out.
        N_("Cheering: {names}", names=resting) if resting else "",
    )


def dock_height(ui: Ui) -> float:
    return 228 if ui.viewport.wide else 330


class ReadyDock(Widget):
    def __init__(
        self,
        ui: Ui,
        stage: Stage,
        seating: Seating,
        billing: Billing,
        start_label: str,
        start: Callable[[], None],
        keys_of: Callable[[int], Mapping[str, str]],
    ) -> None:
        area = ui.viewport.area
        super().__init__(area.width, area.height)
        self.fit(stage.root, area)
        self._ui, wide = ui, ui.viewport.wide
        room = area._replace(top=area.bottom - dock_height(ui))
        kept = Widget()
        self.add(kept, 0, 0)
        with Sketch(kept.gui).redraw() as pen:
            pen.gradient(room, *theme.BACKDROP)
            pen.gradient(room._replace(bottom=room.top + 3), theme.ACCENT, theme.ACCENT)
        self._rings = {seat: Widget(RING, RING) for seat in seating.numbers}
        chips = [
            Panel(
                Row(name_tag(player.side, 19 if wide else 15, 104 if wide else 60), self._rings[seat], gap=5),
                (7, 6),
                fill=theme.INSET,
            )
            for seat, player in enumerate(seating.players, start=1)
        ]
        self._start = Button("start_now", start_label, start, (112, 36), text_size=17)
        keys = [
            (player.side, own) for seat, player in enumerate(seating.players, 1) if (own := keys_of(seat))
        ]
        pads = any(device.kind != "Keys" for seat in seating.numbers if (device := seating.holder(seat)))
        size = 34 if len(keys) + pads < 3 and wide and len(billing.game.controls.all) < 9 else 22
        words, controls = (
            self._words(billing, 560 if wide else 390),
            legend(ui, billing.game.controls, keys, pads, size),
        )
        first = next((each.label for each in billing.game.controls.buttons if each.pad == "a"), "A")
        how = Label(
            # Translators: {button} is a button's label, such as Jump.
            N_("Try it out! When you are ready, hold {button} or press Start (Space).", button=first),
            17 if wide else 14,
            GO,
            width=None if wide else 270,
        )
        content = Column(
            Row(words, controls, gap=34) if wide else Column(words, controls),
            Row(how, self._start, gap=14),
            grid(chips, 8 if wide else 4, 5),
            gap=8,
        )
        kept.add(content, 0, 0)
        content.fit(kept.gui, room.inset(8))
        self._places = {seat: ring.bounds(self.gui) for seat, ring in self._rings.items()}
        self._layer = CachedParts(Stage(stage.output, self.gui), ui.viewport, {kept.gui: room})
        self._marks = Sketch(self.gui)
        self._looks: object = None
        self._shown: object = None

    def show(self, shares: Mapping[int, float], awaited: Collection[int]) -> None:
        """`shares` says how ready each seat is, up to 1."""
        if (looks := (self._start.hovered, self._start.held)) != self._looks:
            self._looks = looks
            self._layer.refresh()
        if (shares, awaited) == self._shown:
            return
        self._shown = (shares, awaited)
        with self._marks.redraw() as pen:
            for seat, place in self._places.items():
                (x, y), radius, share = place.center, place.width / 2, shares.get(seat, 0)
                if share >= 1:
                    pen.disc((x, y), radius, GO)
                    pen.path(
                        [
                            (x - 0.45 * radius, y),
                            (x - 0.1 * radius, y + 0.35 * radius),
                            (x + 0.45 * radius, y - 0.3 * radius),
                        ],
                        radius / 4,
                        INK,
                    )
                elif seat in awaited:
                    pen.ring((x, y), radius * 0.8, radius / 3, theme.BORDER)
                    if share > 0.2:
                        pen.arc((x, y), radius * 0.8, (0, (share - 0.2) / 0.8), radius / 3, GO)

    def destroy(self) -> None:
        self._layer.close()
        super().destroy()

    def _words(self, billing: Billing, width: float) -> Widget:
        wide = self._ui.viewport.wide
        ribbon = Panel(Label(N_("Practice"), 16, theme.ON_COLOR), (9, 4), fill=GO)
        notes = (billing.stakes, joined("  ·  ", (billing.boost, billing.resting)))
        return Column(
            Row(ribbon, fitted(billing.title, 32 if wide else 23, width - ribbon.width - 24), gap=12),
            Label(billing.goal, 20 if wide else 15, bold=False, width=width),
            *(fitted(note, 15 if wide else 12, width, theme.ACCENT) for note in notes if note),
            gap=7,
        )
