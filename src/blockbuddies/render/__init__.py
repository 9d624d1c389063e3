"""Everything that Panda3D draws or plays. It reads matches and never changes them."""
