"""The bot of Black."""
