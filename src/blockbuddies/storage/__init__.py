"""The files that the game keeps for its players."""
