"""Plays the whole game at random for a long time, and checks that nothing breaks or piles up."""
