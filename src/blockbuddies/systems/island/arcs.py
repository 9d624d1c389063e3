from blockbuddies.components.island import Tuning
from blockbuddies.core.system import the


def upward_speed_for(flight: int, rise: int = 0) -> int:
    """The upward speed of a throw that is to be about `rise` above its start after `flight` ticks."""
    return the(Tuning).gravity * flight // 2 + rise // flight
