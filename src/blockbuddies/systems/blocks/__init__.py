"""The systems of Block Buddies."""
