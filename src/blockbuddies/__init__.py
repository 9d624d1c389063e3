"""Block Buddies, a couch party game."""

__version__ = "1.2.0"
