"""This set of toys, as a game takes it."""

from collections.abc import Iterator

from blockbuddies import kit
from blockbuddies.toybox.arena import ToyArena
from blockbuddies.toybox.storm import (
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
from blockbuddies.toybox.storm.steps import STEPS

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


def systems(arena: ToyArena) -> list[kit.System]:
    return [
        geysers.DropPlugs(),
        geysers.SharePressure(arena),
        geysers.RideGeysers(),
        lava.Flow(),
        lava.Scald(),
        melting.HeatLake(),
        melting.Melt(),
        windsock.BlowBricksHome(arena),
        fireballs.Leap(),
        bath.FloatDucks(arena),
        bath.Fill(arena),
        cloud.Drift(arena),
        rockets.FlyRockets(),
        cloud.Rage(arena),
        lightning.Strike(),
        barriers.DropBarriers(arena),
        rainbow.GrowRainbow(arena),
        flights.Fly(),
        windsock.TurnWindsocks(),
        geysers.ShowGeysers(),
        pipes.LayPipes(arena),
        pipes.ShowSteam(),
        lava.ShowLava(),
        melting.ShowBubbles(),
        bath.ShowBath(),
        bath.ShowDrains(arena),
        cloud.ShowStorm(),
        rod.ShowRods(),
    ]
