"""A twist in words."""

from blockbuddies.core.game import Twist
from blockbuddies.core.language import joined


def twist_line(twist: Twist) -> str:
    return joined(": ", (twist.title, twist.words))
