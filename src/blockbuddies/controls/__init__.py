"""Devices, each turned into commands for a match and moves for the menus."""
