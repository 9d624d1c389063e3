"""Where keys, the mouse, pads and phones meet the screens."""
