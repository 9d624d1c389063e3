"""Screens that show a match again."""
