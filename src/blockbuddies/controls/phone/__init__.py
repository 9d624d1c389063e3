"""Phones as controllers, through a page that the game serves."""
