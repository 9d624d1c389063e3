"""How the twists look: an icy floor, the dark and its lanterns, and the wind."""

from __future__ import annotations

import math
from random import Random

from blockbuddies.components.island import CELL, Position
from blockbuddies.components.island.twists import Lantern, Wind
from blockbuddies.core.color import WHITE, Color, faded, rgb
from blockbuddies.render.island.moment import Moment
from blockbuddies.render.world import decals
from blockbuddies.render.world.frame import Frame
from blockbuddies.render.world.settings.base import Setting, darkened

GLOOM = 0.68
GLOW = faded(rgb(0xFFE9A8), 0.26)
_random = Random(0)
STREAKS = [(_random.uniform(-8, 8), _random.uniform(0.5, 2.5), _random.random()) for _ in range(16)]


def twisted(setting: Setting, twist: str) -> Setting:
    if twist == "ice":
        return setting._replace(ground=(rgb(0xC4EEFF), rgb(0xAEE2FA)))
    if twist == "night":
        deep, shallow, fog, foam = map(_dark, (setting.deep, setting.shallow, setting.fog, setting.foam))
        return setting._replace(gloom=GLOOM, deep=deep, shallow=shallow, fog=fog, foam=foam)
    return setting


def _dark(color: Color) -> Color:
    return *darkened(color, GLOOM), color[3]


def place_weather(frame: Frame, moment: Moment) -> None:
    for lantern, at in moment.match.query(Lantern, Position):
        x, _, z = place = moment.place(at)
        frame.decals.append(
            decals.ring((x, frame.floor_below(place), z), 0.82 * lantern.reach / CELL, 0, GLOW, GLOW)
        )
    for wind in moment.match.every(Wind):
        if (wind.x or wind.z) and not moment.match.over:
            _draw_streaks(frame, wind)


def _draw_streaks(frame: Frame, wind: Wind) -> None:
    """A few streaks warn of a gust, and all of them show while it blows."""
    for aside, height, phase in STREAKS if wind.speed else STREAKS[:6]:
        share = (phase + 0.9 * frame.time) % 1
        tail, head = (
            frame.camera.project((wind.x * along + wind.z * aside, height, wind.z * along + wind.x * aside))
            for along in (20 * share - 11, 20 * share - 8.5)
        )
        frame.pen.line(tail, head, 4, faded(WHITE, 0.85 * math.sin(math.pi * share)))
