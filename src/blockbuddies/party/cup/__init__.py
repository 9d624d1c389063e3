"""The rules of the Party Cup: who plays what, and for how many points."""
