"""The game's declaration, and its first entities."""

from collections.abc import Iterator

from blockbuddies import kit
from blockbuddies.components.island import Hidden
from blockbuddies.components.island.disguises import Disguise
from blockbuddies.games.crowd.bot import Sleuth
from blockbuddies.games.crowd.parts import (
    GUESTS,
    TOUCH,
    Blundered,
    Caught,
    Extra,
    Floor,
    Glinted,
    Paid,
    Rules,
    Spy,
    Statue,
    Swung,
    Unmasked,
    Walk,
)
from blockbuddies.games.crowd.shapes import STATUES
from blockbuddies.games.crowd.systems import (
    Accuse,
    Announce,
    ClearReceipts,
    Glint,
    Mask,
    Pay,
    ShowPointers,
    Steer,
    Stroll,
    TouchStatues,
    Wander,
)
from blockbuddies.kit import CELL, N_, NC_, Position


def spawn(rules: Rules, seats: int, dice: kit.Dice) -> Iterator[kit.Bundle]:
    """Who is who is left to `Mask`, since a practice starts from these same places."""
    assert rules.arena
    plate = rules.arena.terrain()
    floor, goals = (
        [each.cell for each in plate.marked("start")],
        [each.place for each in plate.marked("goal")],
    )
    xs, zs = zip(*map(kit.middle_of, floor), strict=True)
    camera = kit.Camera((min(xs) - CELL // 2, max(xs) + CELL // 2), (min(zs), max(zs) + CELL), pitch=48)
    yield [plate, Floor(frozenset(floor)), camera]
    for number, place in enumerate(goals):
        yield [Statue(number), Position(*place), kit.Appearance(STATUES[number], "mint", size=130)]
        yield [Position(*place[:2], place[2] + 2 * CELL), kit.Zone(TOUCH, "sun")]
    places = [Position(*kit.middle_of(cell)) for cell in kit.shuffled(floor, dice)]
    clear = [at for at in places if all(at.distance_to(Position(*goal)) > 2 * TOUCH for goal in goals)]
    for number, at in enumerate([*clear, *places][:GUESTS], start=1):
        if number <= seats:
            body = kit.rooted_buddy(number, at.x, at.z)
            yield [*body, Hidden(), Spy(), Unmasked(0), Disguise(number), Walk()]
        else:
            yield [at, kit.Heading(), Extra(), Disguise(number), Walk()]


CROWD = kit.island_game(
    "crowd",
    N_("Odd One Out"),
    goal=N_(
        "Touch each statue unnoticed for 1, or shove a real player for 3. "
        "Get caught or guess wrong, and lose your latest points."
    ),
    # Translators: "Find me" is a button that points out a player's own buddy in a crowd.
    controls=kit.island_controls(jump=N_("Find me"), use=N_("Shove")),
    # Translators: what a boost does for a player. It follows "Boost:".
    boost=N_("touch statues from further away"),
    rules=Rules,
    spawn=spawn,
    using=lambda rules: [Mask(), ShowPointers()],
    systems=lambda rules: [
        Steer(),
        Wander(),
        Stroll(),
        TouchStatues(rules.statue_points),
        Accuse(rules.unmasking_points),
        Glint(),
        Pay(),
        ClearReceipts(),
        Announce(),
    ],
    bot=Sleuth,
    arenas=[NC_("arena", "Ballroom"), NC_("arena", "Garden Party")],
    genre="chase",
    tune="masquerade",
    sounds={
        Glinted: kit.Cue("chime"),
        Paid: kit.Cue("point"),
        Swung: kit.Cue("slap"),
        Caught: kit.Cue("unmask"),
        Blundered: kit.Cue("wrong"),
    },
    feats=[
        kit.Feat(
            "unmaskings",
            N_("Detective"),
            kit.plural("{count} unmasking", "{count} unmaskings"),
            lambda event: event.by if isinstance(event, Caught) else None,
        )
    ],
)
