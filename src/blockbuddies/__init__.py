"""Block Buddies, a couch party game."""

__version__ = "1.0.0"
