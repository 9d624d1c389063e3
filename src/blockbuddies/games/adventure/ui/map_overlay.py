"""What the map gets over the scene: each flag's stars, an arrow, and confetti."""

from __future__ import annotations

from blockbuddies.components.island import CELL, Position, Sign
from blockbuddies.core.color import WHITE
from blockbuddies.core.match import Match
from blockbuddies.games.adventure.level import FINISHED
from blockbuddies.games.adventure.parts import Door
from blockbuddies.games.adventure.story import CHEERING_TICKS, Story
from blockbuddies.games.adventure.ui import pictures, tips
from blockbuddies.render.particles import Particles
from blockbuddies.render.world.frame import Frame
from blockbuddies.ui import theme
from blockbuddies.ui.confetti import confetti

SHOWER_TICKS = 200  # between showers of confetti
COLORS = (theme.ACCENT, pictures.BERRY, pictures.MINT, pictures.ORANGE, WHITE)


class MapOverlay:
    def __init__(self) -> None:
        self._shower, self._showers = Particles(), 0

    def place(self, frame: Frame, match: Match, seconds: float) -> None:
        for door, sign, at in match.query(Door, Sign, Position):
            x, y, z = tips.in_cells(at.x, at.z, at.y + sign.above)
            if FINISHED not in door.stars:
                tips.place_arrow(frame, (x, y - sign.above / CELL - 0.9, z + 0.3), theme.ACCENT)
            if door.stars and frame.shows((x, y, z)):
                across, down = frame.camera.project((x, y, z))
                pictures.stars(
                    frame.pen, (across, down - frame.text_size(46)), door.stars, frame.text_size(11)
                )
        cheering = any(story.chapter in ("island", "ending") for story in match.every(Story))
        if cheering and self._showers * SHOWER_TICKS <= match.ticks < CHEERING_TICKS:
            self._showers = match.ticks // SHOWER_TICKS + 1
            self._shower = confetti(frame.window, COLORS, self._showers)
        self._shower.draw(frame.pen, seconds)
