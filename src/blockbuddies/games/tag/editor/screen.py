"""The editor's screen: it turns the mouse, keys and pads into edits, and keeps the draft saved."""

from __future__ import annotations

import math
from collections.abc import Callable
from functools import partial
from itertools import product

from msgspec.structs import replace

from blockbuddies.controls.controllers import Device
from blockbuddies.controls.keys import MODIFIERS
from blockbuddies.controls.menu import Move
from blockbuddies.controls.pointer import DIRECTIONS, PointerChange
from blockbuddies.controls.press_gate import Source
from blockbuddies.controls.repeat import Repeat
from blockbuddies.core.cycling import following
from blockbuddies.core.events import Cue
from blockbuddies.core.game import Game
from blockbuddies.core.language import N_, NC_, joined, translated
from blockbuddies.games.tag import arenas
from blockbuddies.games.tag.arena import (
    AIR,
    LONGEST_NAME,
    PLATFORMS,
    PORTALS,
    ZONES,
    ArenaDrawing,
    Look,
    Place,
)
from blockbuddies.games.tag.editor import edits
from blockbuddies.games.tag.editor.bars import Bars, EditorMenu, Readout
from blockbuddies.games.tag.editor.brushes import BRUSHES
from blockbuddies.games.tag.editor.canvas import Canvas
from blockbuddies.games.tag.editor.check import Check
from blockbuddies.games.tag.editor.files import Work
from blockbuddies.games.tag.scene.style import Style
from blockbuddies.ui.button import Action
from blockbuddies.ui.keycaps import key_name
from blockbuddies.ui.naming import NameCard
from blockbuddies.ui.screen import Screen, Ui

CHECK_SECONDS = 0.004  # of each frame
NAMES = (
    NC_("arena", "Playground"),
    NC_("arena", "Tree house"),
    NC_("arena", "Trap"),
    NC_("arena", "Sky high"),
    NC_("arena", "Maze"),
    NC_("arena", "Bouncy castle"),
)
LOOKS: dict[Look, str] = {
    "checker": NC_("arena look", "checker"),
    "factory": NC_("arena look", "factory"),
    "space": NC_("arena look", "space"),
    "volcano": NC_("arena look", "volcano"),
    "reef": NC_("arena look", "reef"),
    "candy": NC_("arena look", "candy"),
    "meadow": NC_("arena look", "meadow"),
    "ruins": NC_("arena look", "ruins"),
    "beach": NC_("arena look", "beach"),
    "snow": NC_("arena look", "snow"),
}
KEYS = {
    "space": "a",
    "enter": "a",
    "x": "x",
    "backspace": "x",
    "q": "lb",
    "e": "rb",
    "t": "y",
    "tab": "start",
}
KEYS |= {f"arrow_{way}": way for way in DIRECTIONS}


def name_card(ui: Ui, drawing: ArenaDrawing, rename: Callable[[str], None], back: Action) -> NameCard:
    names = [translated(name) for name in NAMES]  # one becomes the player's own
    return NameCard(ui, N_("Name your arena"), drawing.name, names, rename, back, LONGEST_NAME)


class EditorScreen(Screen):
    def __init__(
        self,
        ui: Ui,
        game: Game,
        style: Style,
        work: Work,
        try_out: Callable[[ArenaDrawing, Source], None],
        leave: Callable[[], object],
    ) -> None:
        super().__init__(ui)
        self._style, self._work, self._try_out, self._leave = style, work, try_out, leave
        self._seats, self._physics = arenas.STARTS_NEEDED[game.id], arenas.physics_of(game)
        self._looks = list(dict.fromkeys(arena.look for arena in arenas.shipped(game.id)))
        self.history = edits.History(work.opened)
        self.check = Check(work.opened, self._seats, self._physics)
        self.brush, self.mirror = "#", False
        self.cursor: Place = (work.opened.size[0] // 2, work.opened.size[1] - 4)
        self.canvas: Canvas | None = None
        self.bars: Bars | None = None
        self._painting = ""  # the brush of a stroke that is under way
        self._anchor = self.cursor  # where it began
        self._uncut = self._resized = work.opened  # before and after a run of presses of Size
        self._by: Source = None
        self._repeat, self._modifiers = Repeat(0.25, 0.06), set[str]()
        self._actions: dict[str, Action] = {
            "done": self.finish,
            "name": self._ask_name,
            "look": lambda: self._change(
                replace(self.history.now, look=following(self.history.now.look, self._looks))
            ),
            "size": self._resize,
            "mirror": lambda: setattr(self, "mirror", not self.mirror),
            "undo": self.history.undo,
            "redo": partial(self.history.undo, redo=True),
            "try": self._try,
        }

    @property
    def docked_height(self) -> float:
        return self.ui.viewport.area.bottom - self.bars.room.bottom if self.bars and self.on_top else 0

    def layout(self) -> None:
        self._clear()

    def update(self, seconds: float) -> None:
        covered = any(each.running for each in self.ui.screens)
        (self.stage.root.hide if covered else self.stage.root.show)()
        if covered:
            return
        self._repeat.update(seconds, self.ui.screens.top)
        if not self.on_top:
            self._end_stroke()
        drawing = self.history.now
        if not self.bars or self.bars.readout != self._readout():
            if self.bars:
                self.bars.destroy()
            self.bars = Bars(
                self.ui, self.stage, self._readout(), self._actions, partial(setattr, self, "brush")
            )
        if not self.canvas or self.canvas.drawing != drawing:
            if self.canvas:
                self.canvas.close()
            self.canvas = Canvas(self.stage, self.ui.viewport, self.bars.room, self._style, drawing)
            self._move_to(self.cursor)
        self._checked(0 if self._painting else CHECK_SECONDS)
        if not self._painting:
            self.save()
        self.canvas.mark(self.cursor, self.mirror, self.check.mistakes)
        self.bars.refresh(None)

    def save(self) -> None:
        self._work.keep_draft(self.history.now)

    def finish(self) -> None:
        """It is saved as an arena if it can be played, and otherwise stays a draft."""
        self.save()
        if self._work.is_draft and self._checked(math.inf).mistakes:
            self.ui.notify(N_("It is kept as a draft. Mend what is marked in red to play it."))
        elif self._work.is_draft:
            self.ui.notify(
                self._work.finish(self.history.now)
                or N_("{name} is ready. Choose it among the arenas.", name=self.history.now.name)
            )
        self._leave()

    def quit(self) -> None:
        self.finish()

    def move(self, move: Move, by: Source = None) -> None:
        if move is Move.BACK:
            self._press("start", True)

    def interrupt(self) -> None:
        self._end_stroke()

    def point(self, change: PointerChange) -> None:
        if not (self.on_top and self.canvas):
            return
        place = self.canvas.place_at(change.at)
        if change.action.endswith("release"):
            self._end_stroke()
        elif place:
            # A hand drifts, and a platform is level.
            self._move_to((place[0], self._anchor[1]) if self._painting in PLATFORMS else place)
            if change.action in ("press", "right_press"):
                self._by = None
                self._press("a" if change.action == "press" else "x", True)

    def key(self, key: str, down: bool) -> None:
        self._modifiers = self._modifiers | {key} if down else self._modifiers - {key}
        held = {MODIFIERS.get(each, each[1:]) for each in self._modifiers}
        letter = key_name(self.ui, key).lower()
        if not self.on_top or not self.ui.screens.presses.admits(None):
            return
        if down and held & {"control", "meta"} and letter in ("z", "y"):
            self.history.undo(redo=letter == "y" or "shift" in held)
        elif key in KEYS:
            self._by = None
            self._press(KEYS[key], down)

    def pad(self, device: Device, control: str, down: bool) -> bool:
        self._by = device
        self.ui.screens.act(device, partial(self._press, control, down))
        return True

    def close(self) -> None:
        self.save()
        self._clear()
        super().close()

    def _press(self, control: str, down: bool) -> None:
        """Keys and the mouse stand for a pad's controls."""
        if not down:
            self._repeat.release(control)
            if control in ("a", "x"):
                self._end_stroke()
        elif control in DIRECTIONS:
            self._step(control)
            self._repeat.hold(control, self, partial(self._step, control))
        elif control in ("a", "x"):
            self._painting, self._anchor = self.brush if control == "a" else AIR, self.cursor
            self._dab(self.cursor)
        elif control in ("lb", "rb"):
            self.brush = following(self.brush, list(BRUSHES)[:: 1 if control == "rb" else -1])
        elif control in ("start", "select"):
            self.ui.screens.push(EditorMenu(self.ui, self._readout, self._actions))
        elif control in ("b", "y"):
            self._actions["undo" if control == "b" else "try"]()

    def _step(self, way: str) -> None:
        (x, row), (dx, dy) = self.cursor, DIRECTIONS[way]
        self._move_to((x + dx, row + dy))

    def _move_to(self, place: Place) -> None:
        """A quick drag skips no cell, and water and updrafts fill its box.

        Starts and portals are set down one at a time.
        """
        (width, height), (was_x, was_row) = self.history.now.size, self.cursor
        self.cursor = x, row = min(max(place[0], 0), width - 1), min(max(place[1], 0), height - 1)
        if self._painting in ZONES.keys() - {*PORTALS}:
            xs, rows = (
                range(min(ends), max(ends) + 1) for ends in zip(self._anchor, self.cursor, strict=True)
            )
            self._dab(*product(xs, rows))
        elif self._painting not in ("", edits.START, *PORTALS):
            dx, dy = x - was_x, row - was_row
            steps = max(abs(dx), abs(dy))
            for step in range(1, steps + 1):
                self._dab((round(was_x + dx * step / steps), round(was_row + dy * step / steps)))

    def _dab(self, *places: Place) -> None:
        before = self.history.now
        for place in places:
            self.history.change(
                edits.painted(self.history.now, place, self._painting, self._seats, self.mirror)
            )
        if self.history.now != before:
            self.ui.speaker.play(Cue("step"))

    def _end_stroke(self) -> None:
        self._painting = ""
        self.history.end_stroke()

    def _change(self, drawing: ArenaDrawing) -> None:
        self._end_stroke()
        self.history.change(drawing)
        self.history.end_stroke()

    def _resize(self) -> None:
        """What a smaller size cuts off comes back at a larger, until something else is changed."""
        now = self.history.now
        if now != self._resized:
            self._uncut = now
        self._resized = edits.resized(self._uncut, following(now.size, edits.SIZES))
        self._change(self._resized)
        if edits.resized(self._resized, self._uncut.size) != self._uncut:
            self.ui.notify(N_("Not everything fits in this size. Press Size or Undo to get it back."))

    def _checked(self, seconds: float) -> Check:
        if self.check.drawing.map != self.history.now.map:
            self.check = Check(self.history.now, self._seats, self._physics)
        self.check.work(seconds)
        return self.check

    def _try(self) -> None:
        self._end_stroke()
        self.save()
        if mistakes := self._checked(math.inf).mistakes:
            self.ui.notify(joined(" ", [N_("First mend what is marked in red."), mistakes[0].advice]))
        else:
            self._try_out(self.history.now, self._by)

    def _ask_name(self) -> None:
        back = partial(self.ui.screens.pop_to, self)

        def rename(name: str) -> None:
            self._change(replace(self.history.now, name=name))
            back()

        self.ui.screens.push(name_card(self.ui, self.history.now, rename, back))

    def _readout(self) -> Readout:
        drawing = self.history.now
        labels = {
            "done": N_("Done"),
            "name": N_("Name: {name}", name=drawing.name),
            # Translators: the scenery of an arena.
            "look": N_("Look: {look}", look=LOOKS[drawing.look]),
            "size": N_("Size: {size}", size="{} \N{MULTIPLICATION SIGN} {}".format(*drawing.size)),
            "mirror": NC_("paint both sides alike", "Mirror"),
            "undo": N_("Undo"),
            "redo": N_("Redo"),
            "try": N_("Try it"),
        }
        return Readout(tuple(labels.items()), self.brush, self.mirror, self._by is not None)

    def _clear(self) -> None:
        if self.bars:
            self.bars.destroy()
        if self.canvas:
            self.canvas.close()
        self.bars = self.canvas = None
