"""Splat-a-pult: one lobs paint from a catapult, and the rest run across in front of it."""
