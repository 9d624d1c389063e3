"""Why the party may refuse an action."""

from blockbuddies.core.errors import UserError
from blockbuddies.core.language import N_

NOT_NOW = N_("That cannot be done just now.")
NOT_BY_PHONE = N_("That needs a press at the computer or on a gamepad.")
ONLY_THE_HOST = N_("Only the host can do that.")
NOT_YOURS = N_("Only their own home can change a player.")
FULL = N_("The party is full.")
TOO_FEW = N_("That needs more players.")
COLOR_TAKEN = N_("Every other color is taken.")


def already_here(name: str) -> str:
    return N_("{name} is already here. Choose another name.", name=name)


class RefusedError(UserError):
    """An action changes nothing, for a reason that can be shown to whoever took it."""
