"""Turns the components of a match on the island into a frame of the world."""
