"""Measures contrast, flashing and reduced motion from real frames. See docs/access.md."""
