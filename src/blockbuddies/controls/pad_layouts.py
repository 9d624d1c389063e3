"""What a gamepad does. Controls are named as on an Xbox pad, and actions as in the key bindings."""

from typing import NamedTuple

from blockbuddies.controls.menu import Move

MENU_MOVES = {
    "up": Move.UP,
    "down": Move.DOWN,
    "left": Move.LEFT,
    "right": Move.RIGHT,
    "a": Move.ACCEPT,
    "b": Move.BACK,
    "start": Move.START,
}
PAUSE, SKIP = "start", "select"  # in play


class Layout(NamedTuple):
    actions: dict[str, str]
    help: str


_RUN = {"left": "left", "right": "right", "a": "jump"}

LAYOUTS = {
    "blocks": Layout(
        {"up": "forward", "down": "back", "left": "left", "right": "right", "lb": "lower", "rb": "raise"}
        | {"a": "place", "x": "remove", "y": "cycle"},
        "Stick moves, LB and RB go down and up, A places, X removes, Y is Color",
    ),
    "tag": Layout(_RUN | {"down": "drop"}, "Stick runs, A jumps, down drops"),
    "quicktag": Layout(_RUN | {"x": "dash"}, "Stick runs, A jumps, X is Tag/Dash"),
    "black": Layout(
        {"up": "up", "down": "down", "left": "left", "right": "right", "a": "press"}
        | {"x": "undo", "lb": "restart", "y": "hint", "rb": "show", SKIP: "skip"},
        "Stick steers, A presses, X undoes, LB restarts, Y hints, RB shows a move",
    ),
}
