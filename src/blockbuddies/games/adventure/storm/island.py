"""All of the island's toys, as the game takes them."""

from collections.abc import Iterator

from blockbuddies import kit
from blockbuddies.games.adventure.arena import ToyArena
from blockbuddies.games.adventure.storm import (
    barriers,
    bath,
    cloud,
    fireballs,
    flights,
    geysers,
    lava,
    lightning,
    melting,
    pipes,
    rainbow,
    rockets,
    rod,
    windsock,
)
from blockbuddies.games.adventure.storm.steps import STEPS

__all__ = ["SOUNDS", "STEPS", "systems", "things_on"]

SOUNDS = {
    event: cue
    for toy in (windsock, geysers, lava, melting, bath, cloud, lightning, rockets, rainbow)
    for event, cue in toy.SOUNDS.items()
}


def things_on(plate: kit.Plate) -> Iterator[kit.Bundle]:
    yield from windsock.windsocks_on(plate)
    yield from geysers.geysers_on(plate)
    yield from lava.channels_on(plate)
    yield from melting.lake_on(plate)
    yield from fireballs.fireballs_on(plate)
    yield from bath.bath_on(plate)
    yield from cloud.storm_on(plate)
    yield from rockets.rockets_on(plate)
    yield from rod.rods_on(plate)
    yield from barriers.barriers_on(plate)
    yield from rainbow.rainbow_on(plate)


def systems(level: ToyArena) -> list[kit.System]:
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
        cloud.Drift(level),
        rockets.FlyRockets(),
        cloud.Rage(level),
        lightning.Strike(),
        barriers.DropBarriers(level),
        rainbow.GrowRainbow(level),
        flights.Fly(),
        windsock.TurnWindsocks(),
        geysers.ShowGeysers(),
        pipes.LayPipes(level),
        pipes.ShowSteam(),
        lava.ShowLava(),
        melting.ShowBubbles(),
        bath.ShowBath(),
        bath.ShowDrains(level),
        cloud.ShowStorm(),
        rod.ShowRods(),
    ]
