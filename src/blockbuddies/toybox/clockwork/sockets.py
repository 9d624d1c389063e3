"""A switch that a toy of this set works, in the place of a weight."""

from dataclasses import dataclass

from blockbuddies import kit
from blockbuddies.toybox.parts import Switch


@dataclass(frozen=True, slots=True)
class Socket:
    """On a `Switch` that `PressSwitches` leaves alone."""


def socket_at(plate: kit.Plate, marker: kit.Marker) -> list[object]:
    return [Switch(plate.floor(marker.cell).paint), Socket(), kit.Position(*marker.place)]
