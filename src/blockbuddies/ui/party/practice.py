"""The panel under a practice: the game, its goal, the controls as pictures, and who is ready."""

from __future__ import annotations

from collections.abc import Callable, Collection, Mapping
from typing import NamedTuple

from blockbuddies.controls.controllers import Controllers
from blockbuddies.core.buddies import Side
from blockbuddies.core.color import INK, rgb
from blockbuddies.core.creations import OwnArena
from blockbuddies.core.game import Game
from blockbuddies.core.language import N_, joined
from blockbuddies.core.setup import Setup
from blockbuddies.core.words import listed
from blockbuddies.party.cup.cup import Cup
from blockbuddies.party.cup.scoring import rule_of
from blockbuddies.render.cached_layer import CachedParts
from blockbuddies.render.sketch import Sketch
from blockbuddies.render.stage import Stage
from blockbuddies.ui import theme
from blockbuddies.ui.button import Button
from blockbuddies.ui.figure import name_tag
from blockbuddies.ui.legend import legend
from blockbuddies.ui.party.cup_words import stakes_of
from blockbuddies.ui.screen import Ui
from blockbuddies.ui.twists import twist_line
from blockbuddies.ui.widgets import Column, Label, Panel, Row, Widget, fitted, grid

GO = rgb(0x35F09A)
RING = 24


class Briefing(NamedTuple):
    """What the panel says of the coming match."""

    game: Game
    title: str
    goal: str
    stakes: str  # which match of the cup it is, and what it pays
    notes: str  # such as what a boost does, and who sits it out


def briefing_of(setup: Setup, cup: Cup | None) -> Briefing:
    game, mode = setup.game, setup.declaration
    title = joined(": ", (game.short_title, mode.title)) if len(game.modes) > 1 else game.title
    goal = (mode.cup and mode.cup.goal) or mode.goal  # which names no numbers that the rules may change
    notes = [mode.options.terms(setup.rules, len(setup.seats))]
    if (arena := getattr(setup.rules, "arena", None)) and getattr(arena, "maker", None) is not None:
        notes.append(OwnArena(arena.name, arena.maker).title)
    if twist := mode.options.twist(getattr(setup.rules, "twist", "")):
        notes.append(twist_line(twist))
    if mode.boost and any(setup.boosts):
        notes.append(N_("Boost: {effect}", effect=mode.boost))
    if not cup:
        return Briefing(game, title, goal, "", joined("  ·  ", notes))

    fixture = cup.next_fixture
    stakes = joined("  ·  ", (stakes_of(cup), rule_of(fixture)))
    if resting := [cup.players[index].name for index in cup.present if index not in fixture.players]:
        # Translators: the players who sit this match out.
        notes.append(N_("Cheering: {names}", names=listed(resting)))
    return Briefing(game, title, goal, stakes, joined("  ·  ", notes))


def _how_to_be_ready(button: str, kinds: Collection[str]) -> str:
    """For the kinds of device that are in use."""
    if set(kinds) == {"Phone"}:
        return N_("Try it out! When you are ready, tap Ready on your phone.")
    if "Keys" not in kinds:
        return N_("Try it out! When you are ready, hold {button} or press Start.", button=button)
    # Translators: {button} is a button's label, such as Jump.
    return N_("Try it out! When you are ready, hold {button} or press Start (Space).", button=button)


def dock_height(ui: Ui) -> float:
    return 228 if ui.viewport.wide else 330


class PracticeDock(Widget):
    def __init__(
        self,
        ui: Ui,
        stage: Stage,
        controllers: Controllers,
        briefing: Briefing,
        start: tuple[str, Callable[[], None]],
        keys_of: Callable[[int], Mapping[str, str]],
        demonstrating: bool,
    ) -> None:
        area = ui.viewport.area
        super().__init__(area.width, area.height)
        self.fit(stage.root, area)
        self._ui, self.demonstrating, wide = ui, demonstrating, ui.viewport.wide
        room = area._replace(top=area.bottom - dock_height(ui))
        kept = Widget()
        self.add(kept, 0, 0)
        with Sketch(kept.gui).redraw() as pen:
            pen.gradient(room, *theme.BACKDROP)
            pen.gradient(room._replace(bottom=room.top + 3), theme.ACCENT, theme.ACCENT)
        self._rings = {seat: Widget(RING, RING) for seat in controllers.seats}
        chips = [
            Panel(
                Row(
                    name_tag(
                        _marked(player.side, seat, controllers), 19 if wide else 15, 104 if wide else 60
                    ),
                    self._rings[seat],
                    gap=5,
                ),
                (7, 6),
                fill=theme.PANEL,
            )
            for seat, player in enumerate(controllers.players, start=1)
        ]
        self._start = Button("start_now", *start, (112, 36), text_size=17)
        keys = [
            (player.side, own) for seat, player in enumerate(controllers.players, 1) if (own := keys_of(seat))
        ]
        kinds = {device.kind for device in controllers.holders.values()} - {"Online"}
        rows = len(keys) + len(kinds - {"Keys"})
        size = 34 if rows < 3 and wide and len(briefing.game.controls.all) < 9 else 22
        words = self._words(briefing, 560 if wide else 390)
        controls = legend(ui, briefing.game.controls, keys, kinds, size)
        first = next((each.label for each in briefing.game.controls.buttons if each.pad == "a"), "A")
        how = Label(
            _how_to_be_ready(first, kinds),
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
        """`shares` says for how long each of the seats that are `awaited` has held its button, up to 1."""
        if (looks := (self._start.hovered, self._start.held)) != self._looks:
            self._looks = looks
            self._layer.refresh()
        if (shares, awaited) == self._shown:
            return
        self._shown = (shares, awaited)
        with self._marks.redraw() as pen:
            for seat, place in self._places.items():
                (x, y), radius, share = place.center, place.width / 2, shares.get(seat, 0)
                if seat not in awaited:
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
                else:
                    pen.ring((x, y), radius * 0.8, radius / 3, theme.BORDER)
                    if share > 0.2:
                        pen.arc((x, y), radius * 0.8, (0, (share - 0.2) / 0.8), radius / 3, GO)

    def destroy(self) -> None:
        self._layer.close()
        super().destroy()

    def _words(self, briefing: Briefing, width: float) -> Widget:
        wide = self._ui.viewport.wide
        # Translators: bots are showing how the game is played.
        label, fill = (
            (N_("Demo: move to join in"), theme.ACCENT) if self.demonstrating else (N_("Practice"), GO)
        )
        ribbon = Panel(fitted(label, 16, width * 0.45, theme.ON_COLOR), (9, 4), fill=fill)
        notes = (briefing.stakes, briefing.notes)
        return Column(
            Row(ribbon, fitted(briefing.title, 32 if wide else 23, width - ribbon.width - 24), gap=12),
            Label(briefing.goal, 20 if wide else 15, bold=False, width=width),
            *(fitted(note, 15 if wide else 12, width, theme.ACCENT) for note in notes if note),
            gap=7,
        )


def _marked(side: Side, seat: int, controllers: Controllers) -> Side:
    if not (absence := controllers.awaited.get(seat)):
        return side
    name = N_("{name} (away)", name=side.name) if absence.kept else N_("Bot for {name}", name=side.name)
    return side._replace(name=name)
