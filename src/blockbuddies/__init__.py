"""Block Buddies, a couch party game."""
