"""The scene of Block Buddies."""
