"""`blockbuddies doctor`: what the game finds on this machine, and what to do about anything missing."""
