"""The system's clipboard, for plain text. Panda3D has none."""
