"""The toys of steam, lava and water."""
