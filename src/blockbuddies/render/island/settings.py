"""The island at different times of day and year."""

from typing import NamedTuple

from blockbuddies.core.color import Color, rgb
from blockbuddies.render.solids import DAY, Light


class Setting(NamedTuple):
    water: Color
    fog: Color
    ground: Color  # of a plain tile. It is pale, so that all eight buddies show on it
    sand: Color
    leaves: Color
    light: Light = DAY


SETTINGS = {
    "day": Setting(rgb(0x35B6F2), rgb(0xCDEEFF), rgb(0xB4E394), rgb(0xFFE9AD), rgb(0x3FBF55)),
    "sunset": Setting(
        rgb(0x6F7BD9),
        rgb(0xFFB88A),
        rgb(0xE8D5A0),
        rgb(0xFFCF9E),
        rgb(0xE8813A),
        ((1.08, 0.99, 0.9), (0.62, 0.52, 0.76)),
    ),
    "night": Setting(
        rgb(0x16296B),
        rgb(0x4A3F9E),
        rgb(0x66799F),
        rgb(0x8A8FC0),
        rgb(0x1F8577),
        ((0.98, 1.0, 1.06), (0.5, 0.54, 0.84)),
    ),
    "winter": Setting(rgb(0x3D8FD1), rgb(0xF0F7FF), rgb(0xDCEAF7), rgb(0xFAFDFF), rgb(0x8FD4C4)),
}
