"""The match, its commands, its events and the tick."""
