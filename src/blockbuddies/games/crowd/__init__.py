"""Odd One Out: everyone looks alike. Find yourself, visit the statues, and shove whoever seems human."""
