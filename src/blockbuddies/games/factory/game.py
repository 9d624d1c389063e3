"""The game's declaration, and its first entities."""

from collections.abc import Iterator

from blockbuddies import kit
from blockbuddies.games.factory.bot import Worker
from blockbuddies.games.factory.parts import (
    Dipped,
    Filled,
    Missed,
    Order,
    Pot,
    Quota,
    Rules,
    Stacked,
    Starred,
    Supply,
)
from blockbuddies.games.factory.shapes import easel, painted_pot
from blockbuddies.games.factory.systems import (
    AwardStars,
    Catch,
    Dip,
    LetGo,
    Restock,
    ShowOrders,
    StackBricks,
    TagBricks,
    TakeOrders,
)
from blockbuddies.kit import N_, NC_, Appearance, Carrying, Position


def spawn(rules: Rules, seats: int, dice: kit.Dice) -> Iterator[kit.Bundle]:
    assert rules.arena
    plate = rules.arena.terrain()
    quotas = (
        (two * (8 - seats) + eight * (seats - 2) + 3) // 6
        for two, eight in (rules.first_star, rules.next_star)
    )
    yield [plate, kit.Stars(), Quota(*quotas)]
    for marker in plate.marked("belt"):  # on the ground, since it may run under an arch
        yield kit.place_toy(plate, marker._replace(y=0))
    for marker in plate.marked("bricks"):
        yield [Supply(), Position(*marker.place)]
    for marker in plate.marked("pad"):
        paint = plate.floor(marker.cell).paint
        yield [Pot(paint), Position(*marker.place), Appearance(painted_pot(paint), paint, shadow=False)]
    order = kit.shuffled(range(1, seats + 1), dice)
    for half, room in enumerate(kit.shuffled((-1, 1), dice)):
        starts, easels = (
            sorted(
                (each.place for each in plate.marked(mark) if each.place[0] * room > 0),
                key=lambda at: abs(at[0]),
            )
            for mark in ("start", "goal")
        )
        for number, seat in enumerate(order[half::2]):
            # With nobody to shove, a grab that missed would only dash them into the water.
            parts = kit.buddy(seat, *starts[number % len(starts)])
            yield [*(part for part in parts if not isinstance(part, kit.Dash)), Carrying()]
        for place in easels[: 1 + seats // 3]:
            yield [Order(), Position(*place), Appearance(easel((), 0, 0), shadow=False)]


FACTORY = kit.island_game(
    "factory",
    N_("Toy Works"),
    goal=N_("All together, dip bricks in paint and stack them like the pictures. Pass them across!"),
    use=N_("Grab or pass"),
    rules=Rules,
    spawn=spawn,
    using=lambda rules: [LetGo(), kit.PickUp()],
    systems=lambda rules: [
        *kit.toy_systems(),
        Catch(),
        Restock(),
        Dip(),
        StackBricks(),
        TakeOrders(rules.order_ticks),
        ShowOrders(rules.order_ticks),
        AwardStars(),
        TagBricks(),
        kit.Respawn(),
    ],
    bot=Worker,
    arenas=[NC_("arena", "Mill Stream"), NC_("arena", "Night Shift")],
    twists=["ice", "moon", "turbo", "meteors"],
    tune="workday",
    cooperative=True,
    sounds={
        Dipped: kit.Cue("spray"),
        Stacked: kit.Cue("clack"),
        Filled: kit.Cue("ding"),
        Missed: kit.Cue("wrong"),
        Starred: kit.Cue("fanfare"),
    },
    feats=[
        kit.Feat(
            "dips",
            N_("Paint dipper"),
            kit.plural("{count} brick painted", "{count} bricks painted"),
            lambda event: event.seat if isinstance(event, Dipped) else None,
        )
    ],
)
