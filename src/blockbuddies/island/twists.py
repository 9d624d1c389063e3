"""The twists by name, as players see them and as the rules get them."""

from typing import Literal

from blockbuddies.core.game import Twist
from blockbuddies.core.language import N_, NC_
from blockbuddies.core.system import System
from blockbuddies.systems.island.twists import (
    Blow,
    DropMeteors,
    GrowGiants,
    LightLanterns,
    Retune,
    SwapPlaces,
)

TwistName = Literal["", "ice", "moon", "giants", "wind", "night", "turbo", "meteors", "swap"]

TWISTS: dict[Twist, System] = {
    Twist("ice", NC_("twist", "Ice"), N_("The floor is slippery.")): Retune(grip=1, air_grip=1, skid=1),
    Twist("moon", NC_("twist", "Low gravity"), N_("Jumps are high and slow.")): Retune(
        gravity=1, jump_speed=28, shove_lift=13, throw_lift=12
    ),
    Twist("giants", NC_("twist", "Giants"), N_("Whoever is last grows huge.")): GrowGiants(),
    Twist("wind", NC_("twist", "Wind"), N_("Gusts push everyone about.")): Blow(),
    Twist("night", NC_("twist", "Night"), N_("Things show only near a buddy.")): LightLanterns(),
    Twist("turbo", NC_("twist", "Turbo"), N_("Everyone is faster.")): Retune(
        run_speed=32, grip=9, air_grip=4, dash_speed=68, recharge_ticks=36
    ),
    Twist("meteors", NC_("twist", "Meteors"), N_("Keep out of the red circles.")): DropMeteors(),
    Twist("swap", NC_("twist", "Swap"), N_("Everyone suddenly changes places.")): SwapPlaces(),
}
BY_ID = {twist.id: twist for twist in TWISTS}
ALL_TWISTS = tuple(BY_ID)
