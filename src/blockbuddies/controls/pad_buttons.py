"""What a gamepad's controls do outside a game's own. They are named as on an Xbox pad."""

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
