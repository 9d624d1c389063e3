"""A stick and two buttons. A party's key sets are these, with the rest of a gamepad beside them."""

from blockbuddies.core.controls import PARTY_KEYS, Control, Controls, Held, Stick
from blockbuddies.core.language import N_

# For the games that need more than two buttons.
_EXTRAS = (
    Control("left_shoulder", keys=("q", ",", "t", "8"), pad="lb"),
    Control("right_shoulder", keys=("e", "rshift", "u", "0"), pad="rb"),
    Control("third", keys=("r", "'", "7", "["), pad="y"),
)


# Translators: a button for a short burst of speed.
def island_controls(use: str = N_("Dash")) -> Controls:
    """`use` is the label of the second button."""
    return Controls(Stick(), Held("jump"), Held("use", use, icon="dash"), key_table=PARTY_KEYS)


KEY_SET = Controls(Stick(), Held("jump"), Held("use"), *_EXTRAS, key_table=PARTY_KEYS)
