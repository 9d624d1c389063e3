"""The game's declaration, and its first entities."""

from collections.abc import Iterator

from blockbuddies import kit
from blockbuddies.games.catapult.bot import Dodger
from blockbuddies.games.catapult.parts import (
    WALL_HEIGHT,
    WALL_PAINT,
    Catapult,
    Crossed,
    Fired,
    Hit,
    Rules,
    Sights,
    Splatted,
    field_of,
)
from blockbuddies.games.catapult.shapes import LOADED
from blockbuddies.games.catapult.systems import (
    Aim,
    Cross,
    Fire,
    Mount,
    PoseCatapult,
    SendBack,
    SlowInPaint,
    Splat,
    arrow,
)
from blockbuddies.kit import N_, NC_, Appearance, Home, Position


def spawn(rules: Rules, seats: int, dice: kit.Dice) -> Iterator[kit.Bundle]:
    assert rules.arena
    plate = rules.arena.terrain()
    field, (left, right) = field_of(plate), (Position(*each.place) for each in plate.marked("flag"))
    yield [plate, field, *kit.taking_turns(seats, rules.round_ticks, rules.worths, dice)]
    yield [Catapult(), Position((left.x + right.x) // 2, left.z, left.y), Appearance(LOADED)]
    yield [Sights(), Position(0, field.near)]
    for marker in plate.marked("bricks"):
        yield [kit.Stack(WALL_HEIGHT, WALL_PAINT), Position(*marker.place)]
    for seat, place in enumerate(kit.spread(plate.marked("start"), seats, dice), start=1):
        yield [*kit.buddy(seat, *place), arrow(seat, Home(*place))]


CATAPULT = kit.island_game(
    "catapult",
    N_("Splat-a-pult"),
    goal=N_("Run from side to side for 2 points, and hide behind walls. On the catapult, splat the others!"),
    controls=kit.island_controls(use=N_("Dash or fire"), analogue=True),
    # Translators: what a boost does for a player. It follows "Boost:".
    boost=N_("reload sooner, and score extra for crossing"),
    rules=Rules,
    spawn=spawn,
    using=lambda rules: [SlowInPaint(rules.sticky_speed)],
    systems=lambda rules: [
        kit.RunRounds(),
        kit.PassRole(),
        kit.CollideWithStacks(),
        Mount(),
        Aim(rules.aim_speed),
        Fire(rules),
        PoseCatapult(),
        Splat(),
        SendBack(),
        Cross(),
        kit.Respawn(),
    ],
    bot=Dodger,
    arenas=[NC_("arena", "Castle Yard"), NC_("arena", "Frozen Ponds")],
    twists=["ice", "moon", "wind", "turbo"],
    one_against_all=True,
    genre="survival",
    tune="fortress",
    sounds={
        Fired: kit.Cue("twang"),
        Splatted: kit.Cue("splat"),
        Crossed: kit.Cue("point"),
        kit.TookRole: kit.Cue("creak"),
    },
    feats=[
        kit.Feat(
            "splats",
            N_("Sharpshooter"),
            kit.plural("{count} splat", "{count} splats"),
            lambda event: event.seat if isinstance(event, Hit) else None,
        )
    ],
)
