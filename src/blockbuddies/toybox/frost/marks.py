"""The marks that call for these toys."""

MARKS = ("ice", "icewall", "igloo", "fish", "chute", "cloud", "campfire", "snowman")
