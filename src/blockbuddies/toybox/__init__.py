"""Building bricks, switches, creatures and other toys, for any island game, from the marks of its arena.

The names here are public, and docs/kit-reference.md lists them.
"""

from blockbuddies.toybox.arena import ToyArena, ToyRules
from blockbuddies.toybox.bricks import builder
from blockbuddies.toybox.toys import sounds, systems, things_on, using

__all__ = ["ToyArena", "ToyRules", "builder", "sounds", "systems", "things_on", "using"]
