"""One step of tag movement, as a pure function. The movement system and the bots' planner both call it.

A survey takes tens of thousands of steps, so this compares where it could call min and max, which are slower.
"""

from typing import Annotated, NamedTuple

from msgspec import Meta, Struct

from blockbuddies.components import Boost, Buttons
from blockbuddies.components.tag import TILE, Motion, Soaked
from blockbuddies.components.tag.layout import Layout

# Under a tile a tick, so that a step crosses the top of at most one row.
Speed = Annotated[int, Meta(ge=1, lt=TILE)]
Percent = Annotated[int, Meta(ge=1, le=200)]
Ticks = Annotated[int, Meta(ge=0, le=600)]
Size = Annotated[int, Meta(ge=TILE // 2, le=2 * TILE)]

FLOOR = TILE  # the top of the bottom row, which nobody drops through
_DIRECTIONS = {"left": -1, "right": 1}


class Physics(Struct, frozen=True, forbid_unknown_fields=True):
    """Speeds are sub-units a tick, and gravities are that a tick."""

    width: Size = 320
    height: Size = 320
    run_speed: Speed = 40
    it_percent: Percent = 100  # of the run speed

    jump_speed: Speed = 85
    gravity: Speed = 4
    let_go_gravity: Speed = 18  # so a tap is a hop
    apex_gravity: Speed = 2  # a moment to aim at the top of a full jump
    apex_speed: Speed = 10
    fall_gravity: Speed = 5
    fall_speed: Speed = 92
    coyote_ticks: Ticks = 6  # to jump after leaving a ledge
    buffer_ticks: Ticks = 6  # for which an early jump waits for the ground

    can_drop: bool = True
    # Whoever falls into a portal can come out below its twin. Stored matches without this let them fall
    # on through the floor.
    portals_stop_at_floor: bool = False
    dash_ticks: Ticks = 0  # with none, there is no dash
    dash_speed: Speed = 92
    recharge_ticks: Ticks = 90

    spring_speed: Speed = 120
    belt_speed: Speed = 20
    syrup_percent: Percent = 45
    water_percent: Percent = 78
    water_gravity: Speed = 1
    sink_speed: Speed = 34
    updraft_lift: Speed = 9
    updraft_speed: Speed = 68

    boost_percents: tuple[Percent, Percent] = (125, 145)  # of the run speed


class Pad(NamedTuple):
    run: int = 0  # -1, 0 or 1
    jump: bool = False  # held
    jump_pressed: bool = False
    drop: bool = False
    dash_pressed: bool = False


def pad_of(buttons: Buttons) -> Pad:
    down = buttons.pressed + buttons.held
    run = 0
    for button in down:  # with both down, the later wins
        run = _DIRECTIONS.get(button, run)
    return Pad(run, "jump" in down, "jump" in buttons.pressed, "drop" in down, "dash" in buttons.pressed)


def run_speed(physics: Physics, is_it: bool, soaked: Soaked | None = None, boost: Boost | None = None) -> int:
    speed = physics.run_speed * physics.it_percent // 100 if is_it else physics.run_speed
    if boost:
        speed = speed * physics.boost_percents[boost.level - 1] // 100
    return speed * soaked.percent // 100 if soaked else speed


def step(body: Motion, pad: Pad, terrain: Layout, physics: Physics, speed: int) -> Motion:
    x, y, _, vy, ground, was_in, facing, rising, coyote, buffered, dashing, recharging, _ = body
    run, jump_held, jump_pressed, drop, dash_pressed = pad
    stunts: tuple[str, ...] = ()

    # Zones act first. A portal takes a body only as it enters, or its twin would send it straight back.
    tile = (x // TILE, (y + physics.height // 2) // TILE)
    medium = terrain.media.get(tile, "")
    if medium != was_in:
        if tile in terrain.warps:
            dx, dy = terrain.warps[tile]
            x, y, stunts = x + dx, y + dy, ("portal",)
            if y < FLOOR and physics.portals_stop_at_floor:
                y = FLOOR
        elif medium == "water":
            stunts = ("splash",)

    # Running has no inertia: full speed at once, and a dead stop.
    facing = run or facing
    if recharging:
        recharging -= 1
    if dash_pressed and physics.dash_ticks and not recharging:
        dashing, recharging, stunts = physics.dash_ticks, physics.recharge_ticks, (*stunts, "dash")
    if dashing:
        vx, dashing = facing * physics.dash_speed, dashing - 1
    else:
        vx = run * speed
    if medium or (ground and ground != "plain"):
        vx = _hindered(vx, ground, medium, physics)

    # Two countdowns forgive a jump that is a little late or a little early.
    if ground:
        coyote = physics.coyote_ticks + 1
    elif coyote:
        coyote -= 1
    if jump_pressed:
        buffered = physics.buffer_ticks + 1
    elif buffered:
        buffered -= 1
    if coyote and buffered:
        vy, rising, coyote, buffered, stunts = physics.jump_speed, True, 0, 0, (*stunts, "jump")
    vy = _pulled(vy, rising, jump_held, medium, physics)

    # Move, inside the walls and under the ceiling.
    half, row, (columns, rows) = physics.width // 2, y // TILE, terrain.size
    x, y = x + vx, y + vy
    if x < half:
        x = half
    if x > (wall := columns * TILE - half):
        x = wall
    if y > (ceiling := rows * TILE - physics.height):
        y = ceiling

    # Platforms catch only feet that come down through their top.
    was_on, ground = ground, ""
    if vy < 0 and y < row * TILE and (row * TILE == FLOOR or not (drop and physics.can_drop)):
        tops = terrain.tops
        ground = tops.get((x // TILE, row)) or tops.get(((x - half) // TILE, row)) or ""
        ground = ground or tops.get(((x + half - 1) // TILE, row), "")
    if ground == "spring":
        y, vy, ground, rising, coyote = row * TILE, physics.spring_speed, "", False, 0
        stunts = (*stunts, "spring")
    elif ground:
        y, vy, rising = row * TILE, 0, False
        stunts = stunts if was_on else (*stunts, "land")
    return Motion(x, y, vx, vy, ground, medium, facing, rising, coyote, buffered, dashing, recharging, stunts)


def _hindered(vx: int, ground: str, medium: str, physics: Physics) -> int:
    percent = (
        physics.syrup_percent if ground == "syrup" else physics.water_percent if medium == "water" else 100
    )
    slowed = abs(vx) * percent // 100  # rounded alike in both directions
    belt = physics.belt_speed * ((ground == "belt_right") - (ground == "belt_left"))
    return (slowed if vx > 0 else -slowed) + belt


def _pulled(vy: int, rising: bool, jump_held: bool, medium: str, physics: Physics) -> int:
    if medium == "updraft":
        return max(vy, min(vy + physics.updraft_lift, physics.updraft_speed))
    if rising and vy > 0 and not jump_held:
        return vy - physics.let_go_gravity
    if medium == "water":
        return max(vy - physics.water_gravity, -physics.sink_speed)
    if rising and jump_held and abs(vy) <= physics.apex_speed:
        return vy - physics.apex_gravity
    vy -= physics.gravity if vy > 0 else physics.fall_gravity
    return vy if vy > -physics.fall_speed else -physics.fall_speed
