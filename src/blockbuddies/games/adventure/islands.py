"""The islands after the first. Each adds its own toys to every level, and its own steps to a solution."""

from blockbuddies.games.adventure.clockwork import island as clockwork
from blockbuddies.games.adventure.frost import island as frost
from blockbuddies.games.adventure.storm import island as storm

LATER_ISLANDS = (frost, clockwork, storm)
