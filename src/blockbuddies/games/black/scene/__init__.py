"""The scene of Black."""
