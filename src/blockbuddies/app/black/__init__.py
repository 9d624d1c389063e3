"""The screen of Black, which has no seats or start card."""
