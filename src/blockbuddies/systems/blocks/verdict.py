"""Where scripts for the first release find it."""

from blockbuddies.systems.verdict import Verdict

__all__ = ["Verdict"]
