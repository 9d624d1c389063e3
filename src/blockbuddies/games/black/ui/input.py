"""The pointer of Black, which the mouse, keys, a pad and fingers on phones all move."""

from __future__ import annotations

import math
from collections.abc import Hashable
from typing import cast

from blockbuddies.app.live_screen import LiveScreen
from blockbuddies.app.match_input import MatchInput
from blockbuddies.components.black import REACH, Piece, Puzzle
from blockbuddies.controls.keys import bound_to
from blockbuddies.controls.pointer import DIRECTIONS, PointerChange, Steering
from blockbuddies.core.commands import Command
from blockbuddies.games.black.geometry import clamp
from blockbuddies.games.black.state import level_of
from blockbuddies.games.black.ui import phone
from blockbuddies.games.black.ui.view import BlackView
from blockbuddies.render.viewport import Point
from blockbuddies.systems.black.hits import piece_at
from blockbuddies.systems.black.level import Level
from blockbuddies.systems.black.read_pointer import FINGERS, finger_action

RESTING = 40  # a thumb wanders no further on the page


class PointerInput(MatchInput):
    def __init__(self, screen: LiveScreen) -> None:
        super().__init__(screen)
        self.view = cast(BlackView, screen.runner.view)
        self.fingers: dict[Hashable, int] = {}
        self._landed: dict[Hashable, Point] = {}  # where each came down
        self._steering = Steering()
        self._at: Point = (0, 0)  # on the page
        self._kept = False  # whether a tap has left the pointer pressed
        self._may_keep = False  # whether the press that is under way may end so

    def key(self, key: str, down: bool) -> None:
        actions = [action for _, action in bound_to(key, self.screen.ui.settings.current.keys[self.game.id])]
        if not actions and key == "enter":
            actions = ["press"]
        for action in actions:
            self.button(1, action, down)

    def button(self, seat: int, action: str, down: bool) -> None:
        if down and not self.screen.running:
            return
        if action in DIRECTIONS:
            self._steering.hold(action, down)
        elif action == "press":
            self.update(0)
            if down:
                self.view.steered = self._at
            self._click("press" if down else "release", self._at)
        elif down and action in self.view.buttons:
            self.view.actions[action]()

    def choose(self, name: str, seat: int) -> bool:
        for action in (action for action, known_as in phone.BUTTONS.items() if known_as == name):
            self.button(1, action, down=True)
        return True

    def touch(self, finger: Hashable, verb: str, at: Point) -> None:
        """A finger on any phone takes the lowest free number, so several phones make one hand."""
        free = [number for number in FINGERS if number not in self.fingers.values()]
        if verb == "press" and finger not in self.fingers and free:
            self.fingers[finger], self._landed[finger] = free[0], at
        if self.fingers.get(finger, 1) > 1 and self._is_playing(verb, self._landed[finger], at):
            self._hand_over_the_pointer(finger, at)
            verb = "press"
        if verb == "release":
            self._landed.pop(finger, None)
        if finger in self.fingers:
            self._point(verb, at, self.fingers.pop(finger) if verb == "release" else self.fingers[finger])

    def let_go(self, seat: int) -> None:
        for finger in list(self.fingers):
            self.touch(finger, "release", self._at)
        super().let_go(seat)
        if self._kept:
            self._click("press", self._at)

    def point(self, change: PointerChange) -> None:
        if change.action in ("move", "press", "release"):
            self.view.steered = None
            self._click(change.action, self.view.scene.to_page(change.at))

    def update(self, seconds: float) -> None:
        dx, dy = self._steering.movement(seconds, self.stick if self.screen.running else (0, 0))
        if dx or dy:
            left, top, right, bottom = (clamp(edge, -REACH, REACH) for edge in self.view.scene.seen.inset(10))
            self._point("move", (clamp(self._at[0] + dx, left, right), clamp(self._at[1] + dy, top, bottom)))
            self.view.steered = self._at

    def _click(self, verb: str, at: Point) -> None:
        """For a player who holds by a tap, a piece that can be dragged stays in hand until the next press."""
        match = self.screen.session.match
        in_hand = match.the(Puzzle).held is not None and level_of(match).is_held
        if verb == "release" and in_hand and self._may_keep:
            self._kept = True
        elif verb == "press" and self._kept and in_hand:
            self._kept = self._may_keep = False
            self._point("release", at)
        else:
            if verb == "press":
                self._kept, self._may_keep = False, self.screen.ui.settings.current.toggle_holds
            self._point(verb, at)

    def _is_playing(self, verb: str, landed: Point, at: Point) -> bool:
        """In a level for one finger, whether a second is the one that plays, while the first only rests."""
        match = self.screen.session.match
        if type(level_of(match)).touch is not Level.touch:
            return False
        if verb == "press":
            return piece_at(match.every(Piece), at) is not None
        return verb == "move" and math.dist(landed, at) > RESTING and match.the(Puzzle).held is None

    def _hand_over_the_pointer(self, finger: Hashable, at: Point) -> None:
        for resting in [each for each, number in self.fingers.items() if number == 1]:
            self.touch(resting, "release", self._at)
        self._point("release", at, self.fingers[finger])
        self.fingers[finger] = 1

    def _point(self, verb: str, at: Point, finger: int = 1) -> None:
        if finger == 1:
            self._at = at
        command = Command(1, finger_action(verb, finger), (round(at[0]), round(at[1])))
        self.screen.press(command, letting_go=verb == "release")
