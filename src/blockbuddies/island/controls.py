"""A stick and two buttons. A party's key sets are these, with the rest of a gamepad beside them."""

from blockbuddies.core.controls import PARTY_KEYS, Control, Controls, Held, Holds, Stick
from blockbuddies.core.language import N_, NC_

# For the games that need more than two buttons.
_EXTRAS = (
    Control("left_shoulder", keys=("q", ",", "t", "8"), pad="lb"),
    Control("right_shoulder", keys=("e", "rshift", "u", "0"), pad="rb"),
    Control("third", keys=("r", "'", "7", "["), pad="y"),
)


def island_controls(
    *,
    stick: str = NC_("steer with a stick", "Move"),
    jump: str = N_("Jump"),
    # Translators: a button for a short burst of speed.
    use: str = N_("Dash"),
    analogue: bool = False,
    holds: Holds | None = None,
) -> Controls:
    """Each is a label, and an empty one leaves its control out. An `analogue` stick tells how it leans."""
    parts = (Stick(stick, analogue=analogue), Held("jump", jump), Held("use", use, icon="dash"))
    labelled = (part for part in parts if part.label)
    return Controls(*labelled, key_table=PARTY_KEYS, holds=holds)


KEY_SET = Controls(Stick(), Held("jump"), Held("use"), *_EXTRAS, key_table=PARTY_KEYS)
