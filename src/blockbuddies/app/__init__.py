"""The window, the frame loop and the flow between screens."""
