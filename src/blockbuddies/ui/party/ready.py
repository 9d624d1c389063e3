"""The panel under a practice: the game, its goal, the controls as pictures, and who is ready."""

from __future__ import annotations

from collections.abc import Callable, Collection, Mapping
from functools import partial
from typing import NamedTuple

from blockbuddies.catalog import GAMES
from blockbuddies.controls.party import Device, Seating
from blockbuddies.core.color import INK, WHITE, rgb
from blockbuddies.core.controls import PARTY_KEYS, Group
from blockbuddies.core.game import Game
from blockbuddies.core.words import listed
from blockbuddies.cup.cup import Cup
from blockbuddies.cup.scoring import rule_of
from blockbuddies.island.controls import KEY_SET
from blockbuddies.render.cached_layer import CachedLayer
from blockbuddies.render.sketch import Pen, Sketch
from blockbuddies.render.stage import Stage
from blockbuddies.render.viewport import Point
from blockbuddies.ui import icons, theme
from blockbuddies.ui.button import Button
from blockbuddies.ui.figure import name_tag
from blockbuddies.ui.keycaps import KeyCap
from blockbuddies.ui.screen import Ui
from blockbuddies.ui.widgets import Column, Drawing, Label, Panel, Row, Widget, fitted, grid

GO = rgb(0x35F09A)
PAD_COLORS = {"a": rgb(0x4CD964), "x": rgb(0x4DA6FF), "y": rgb(0xFFD42E)}
RING = 24


class Billing(NamedTuple):
    game: Game
    title: str
    goal: str
    stakes: str  # which match it is, and what it pays
    boost: str  # what a boost does, if anyone has one
    resting: str  # who sits it out


def billing_of(cup: Cup) -> Billing:
    fixture, number = cup.next_fixture, len(cup.results) + 1
    game, mode = GAMES[fixture.game], fixture.recipe
    which = "The final!" if number == len(cup.fixtures) else f"Match {number} of {len(cup.fixtures)}."
    times = {1: "", 2: " Double points!"}.get(max(fixture.weight, 1 + fixture.double), " Triple points!")
    resting = listed([cup.players[index].name for index in cup.present if index not in fixture.players])
    boosted = mode.boost and any(cup.players[index].boost for index in fixture.players)
    return Billing(
        game,
        f"{game.short_title}: {mode.title}" if len(game.modes) > 1 else game.title,
        (mode.cup and mode.cup.goal) or mode.goal,
        f"{which}{times} {rule_of(fixture)}",
        f"Boost: {mode.boost}" if boosted else "",
        f"Cheering: {resting}" if resting else "",
    )


def dock_height(ui: Ui) -> float:
    return 228 if ui.viewport.wide else 330


class ReadyDock(Widget):
    def __init__(
        self, ui: Ui, stage: Stage, seating: Seating, billing: Billing, start: Callable[[], None]
    ) -> None:
        area = ui.viewport.area
        super().__init__(area.width, area.height)
        self.fit(stage.root, area)
        self._ui, self._game, wide = ui, billing.game, ui.viewport.wide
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
        self._start = Button("start_now", "Start now", start, (112, 36), text_size=17)
        words, legend = self._words(billing, 560 if wide else 390), self._legend(seating)
        first = next((each.label for each in billing.game.controls.buttons if each.pad == "a"), "A")
        how = Label(
            f"Try it out! When you are ready, hold {first} or press Start (Space).",
            17 if wide else 14,
            GO,
            width=None if wide else 270,
        )
        content = Column(
            Row(words, legend, gap=34) if wide else Column(words, legend),
            Row(how, self._start, gap=14),
            grid(chips, 8 if wide else 4, 5),
            gap=8,
        )
        kept.add(content, 0, 0)
        content.fit(kept.gui, room.inset(8))
        self._places = {seat: ring.bounds(self.gui) for seat, ring in self._rings.items()}
        self._layer = CachedLayer(Stage(stage.output, self.gui), ui.viewport, kept.gui, [room])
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
        ribbon = Panel(Label("Practice", 16, theme.ON_COLOR), (9, 4), fill=GO)
        notes = (billing.stakes, "  ·  ".join(filter(None, (billing.boost, billing.resting))))
        return Column(
            Row(ribbon, fitted(billing.title, 32 if wide else 23, width - 110), gap=12),
            Label(billing.goal, 20 if wide else 15, bold=False, width=width),
            *(fitted(note, 15 if wide else 12, width, theme.ACCENT) for note in notes if note),
            gap=7,
        )

    def _legend(self, seating: Seating) -> Widget:
        """A row for gamepads and one for each key set, under the captions."""
        holders = {seat: device for seat in seating.numbers if (device := seating.holder(seat))}
        groups = [group for group in self._game.controls.groups if all(each.pad for each in group.controls)]
        key_sets = {seat: device for seat, device in holders.items() if device.kind == "Keys"}
        pads = any(device.kind != "Keys" for device in holders.values()) or not key_sets
        size = 34 if len(key_sets) + pads < 3 and self._ui.viewport.wide else 22
        owners: list[Widget] = [_pad_icon(size)] if pads else []
        owners += (name_tag(seating.players[seat - 1].side, size * 0.55, 84) for seat in key_sets)
        columns = [Column(Widget(0, 15), *(_cell(owner, size) for owner in owners), gap=3, align=1)]
        for group in groups:
            rows = [_pad_picture(group, size)] if pads else []
            rows += (self._keys(group, device, size) for device in key_sets.values())
            columns.append(Column(Label(group.label, 15, theme.SOFT_TEXT), *rows, gap=3))
        return Row(*columns, gap=14)

    def _keys(self, group: Group, device: Device, size: float) -> Widget:
        keys = self._ui.settings.current.keys[PARTY_KEYS][device.number - 1]
        pads = {control.action: control.pad or "" for control in group.controls}
        return Row(
            *(
                KeyCap(self._ui, keys[KEY_SET.pad[pads[action]]], size)
                for row in group.rows
                for action in row
            ),
            gap=1,
        )


def _cell(content: Widget, height: float) -> Widget:
    cell = Widget(content.width, height)
    cell.add_centered(content)
    return cell


def _pad_icon(height: float) -> Widget:
    icon, holder = Drawing(54, 40, partial(icons.gamepad, color=WHITE)), Widget(height * 54 / 40, height)
    holder.add(icon, 0, 0)
    icon.gui.set_scale(height / 40)
    return holder


def _pad_picture(group: Group, size: float) -> Widget:
    def stick(pen: Pen, at: Point) -> None:
        pen.disc(at, size / 2, theme.PANEL, border=1.5, edge=WHITE)
        pen.disc(at, size / 4, WHITE)
        for way, (dx, _) in icons.DIRECTIONS.items():
            if dx:
                icons.chevron(pen, (at[0] + dx * size * 0.75, at[1]), way, WHITE, size / 5)

    def button(name: str) -> Widget:
        made = Drawing(size, size, lambda pen, at: pen.disc(at, size / 2, PAD_COLORS.get(name, WHITE)))
        if name in icons.DIRECTIONS:
            made.add_centered(Drawing(0, 0, lambda pen, at: icons.chevron(pen, at, name, INK, size / 5)))
        else:
            made.add_centered(Label(name.upper(), size * (0.6 if len(name) == 1 else 0.42), INK))
        return made

    if group.steering:
        return Drawing(2 * size, size, stick)
    return Row(*(button(control.pad or "") for control in group.controls), gap=2)
