"""A match that is played to its tune."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Metronome:
    """The tune starts with the clock and keeps in step with it, so that rules can count its beats."""
