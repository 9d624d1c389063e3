"""The adventure: one to four buddies build their way across the islands, a level at a time."""
