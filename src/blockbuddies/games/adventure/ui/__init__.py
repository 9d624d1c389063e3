"""The adventure in the window."""
