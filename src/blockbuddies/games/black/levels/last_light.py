"""Only the game's own furniture is left: the level number, the hint button and the pointer.

Each yields to an earlier level's gesture, and wears that level's clue.
"""

import math
from collections.abc import Iterator
from typing import NamedTuple

from blockbuddies.components.black import BLACK, GREY, WHITE, Piece
from blockbuddies.components.black.events import Spot
from blockbuddies.core.language import N_, NC_
from blockbuddies.games.black.geometry import between, clamp, polar, turned
from blockbuddies.games.black.moves import drag, wind, winding
from blockbuddies.games.black.pieces import box, disc, polygon, ring, trail, words
from blockbuddies.systems.black.level import Gesture, Level

HORIZON, NOON = -30, -260
NIGHT = HORIZON + 110
NUMBER_X, BUTTON, HUB = -240, (250, -230), (0, 250)
BUTTON_RADIUS, PUPIL, REEL = 150, 22, 205
TURNS = 2
POINTER = ((0, -110), (78, 62), (0, 28), (-78, 62))


class State(NamedTuple):
    number: float = NOON
    pupil: int = PUPIL
    wound: float = 0
    hand: Spot | None = None
    swelling: bool = False


def _left(state: State) -> tuple[bool, bool, bool]:
    """Whether the number, the button and the pointer are each still there."""
    return state.number < NIGHT, state.pupil <= BUTTON_RADIUS + 60, state.wound < TURNS


class LastLight(Level[State]):
    name = NC_("puzzle", "Last light")
    nudge = N_("You have met all three before.")
    # Translators: make the number sink as the sun sets. It recalls the puzzles Sunset, Pupil and Spool.
    rule = N_(
        "Set the number like the sun, hold the dot like the pupil, and wind the pointer like the spool."
    )
    start = State()
    undoable = False

    def pieces(self, state: State) -> Iterator[Piece]:
        number, button, pointer = _left(state)
        if number:
            day = (NIGHT - state.number) / (NIGHT - NOON)
            yield disc((NUMBER_X, state.number), 130, BLACK, "number", live=True)
            yield words((NUMBER_X, state.number), "25", 40 + 240 * day, WHITE, "number")
            for ripple, width in enumerate((380, 220, 110)):
                yield box((NUMBER_X, HORIZON + 34 * ripple), (width, 8), GREY, ("sea", ripple))
        if button:
            yield disc(BUTTON, BUTTON_RADIUS, WHITE, "button", live=True)
            hook = [polar(50, step / 16 - 0.25, (BUTTON[0], BUTTON[1] - 42)) for step in range(12)]
            yield from trail([*hook, (BUTTON[0], BUTTON[1] + 26)], 32, BLACK, "hook")
            yield disc((BUTTON[0], BUTTON[1] + 84), 38, GREY, "iris")
            yield disc(
                between((BUTTON[0], BUTTON[1] + 84), BUTTON, state.pupil / 230 - 0.1),
                state.pupil,
                BLACK,
                "pupil",
            )
        if pointer:
            yield ring(HUB, REEL, "reel", width=8, live=True)
            yield from (disc(polar(165, spoke / 6 - state.wound, HUB), 18, GREY, spoke) for spoke in range(6))
            size = 1.1 - state.wound / TURNS
            corners = (
                polar(math.hypot(*c) * size, turned((0, -1), c) - state.wound - 0.07, HUB) for c in POINTER
            )
            yield polygon(corners, WHITE, "pointer")

    def press(self, state: State, key: str, at: Spot) -> State:
        return state._replace(hand=at, swelling=key == "button")

    def drag(self, state: State, key: str, at: Spot) -> State:
        hand = state.hand or at
        if key == "number" and state.number < NIGHT:
            state = state._replace(number=clamp(state.number + at[1] - hand[1], NOON, NIGHT))
        elif key == "reel" and state.wound < TURNS:
            state = state._replace(wound=wind(state.wound, hand, at, HUB))
        return state._replace(hand=at)

    def release(self, state: State, key: str) -> State:
        return state._replace(hand=None, swelling=False)

    def tick(self, state: State) -> State:
        _, button, _ = _left(state)
        if not button:
            return state
        return state._replace(pupil=state.pupil + 2 if state.swelling else max(PUPIL, state.pupil - 3))

    def solved(self, state: State) -> bool:
        return not any(_left(state))

    def hint(self, state: State) -> Gesture:
        number, button, _ = _left(state)
        if number:
            return drag((NUMBER_X, state.number - 60), (NUMBER_X, NIGHT))
        if button:
            return Gesture("hold", (BUTTON,), linger=BUTTON_RADIUS)
        return winding(HUB, 165, state.wound, TURNS - state.wound)


FIRST_EDITION = LastLight()
STAGES = (FIRST_EDITION,)
