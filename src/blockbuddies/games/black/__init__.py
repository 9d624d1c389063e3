"""Black: every level has one goal, to make the screen black, and its own rule."""
