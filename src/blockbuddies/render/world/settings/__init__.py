"""The places in which a terrain can stand, by name."""

from blockbuddies.render.world.settings import bath, day, night, sunset, volcano, winter
from blockbuddies.render.world.settings.base import Setting

SETTINGS: dict[str, Setting] = {
    "day": day.SETTING,
    "sunset": sunset.SETTING,
    "winter": winter.SETTING,
    "night": night.SETTING,
    "volcano": volcano.SETTING,
    "bath": bath.SETTING,
}
