"""All of the island's toys, as the game takes them."""

from collections.abc import Iterator

from blockbuddies import kit
from blockbuddies.games.adventure.level import Level
from blockbuddies.games.adventure.storm import bath, cloud, fireballs, geysers, lava, melting, windsock
from blockbuddies.games.adventure.storm.steps import STEPS

__all__ = ["SOUNDS", "STEPS", "systems", "things_on"]

SOUNDS = windsock.SOUNDS | geysers.SOUNDS | lava.SOUNDS | melting.SOUNDS | bath.SOUNDS | cloud.SOUNDS


def things_on(plate: kit.Plate) -> Iterator[kit.Bundle]:
    yield from windsock.windsocks_on(plate)
    yield from geysers.geysers_on(plate)
    yield from lava.channels_on(plate)
    yield from melting.lake_on(plate)
    yield from fireballs.fireballs_on(plate)
    yield from bath.bath_on(plate)
    yield from cloud.storm_on(plate)


def systems(level: Level) -> list[kit.System]:
    return [
        geysers.SharePressure(level),
        geysers.RideGeysers(),
        lava.Flow(),
        lava.Scald(),
        melting.HeatLake(),
        melting.Melt(),
        windsock.BlowBricksHome(level),
        fireballs.Leap(),
        bath.FloatDucks(),
        bath.Fill(level),
        cloud.FlyRockets(),
        cloud.Rage(level),
        cloud.Strike(),
        cloud.GrowRainbow(),
        geysers.ShowGeysers(),
        lava.ShowLava(),
        melting.ShowBubbles(),
        bath.ShowBath(),
        cloud.ShowStorm(),
    ]
