"""The bot of Block Buddies."""
