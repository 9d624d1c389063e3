"""The menus that change the settings."""
