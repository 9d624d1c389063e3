"""DirectGUI: the theme, a few widgets, and the HUDs and screens made of them."""
