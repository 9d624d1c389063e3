"""The game's declaration, and its first entities."""

from collections.abc import Iterator

from blockbuddies import kit
from blockbuddies.games.rope.bot import Skipper
from blockbuddies.games.rope.parts import (
    BEAD_GAP,
    BEAT,
    PATIENCE,
    RADIUS,
    RUN_SIGNS,
    SPACING,
    Bead,
    Bonked,
    Cleared,
    Jumper,
    Rope,
    Rules,
    RunBoard,
    Star,
    Swished,
    TookStar,
    Tripped,
    Warned,
)
from blockbuddies.games.rope.shapes import BEAD, BEAR
from blockbuddies.games.rope.systems import (
    Drift,
    HangStars,
    Hop,
    JudgeJumps,
    Leap,
    PlaceBeads,
    ShowRuns,
    TakeStars,
    TurnRope,
    WarnOfSpeed,
    is_under,
)
from blockbuddies.kit import CELL, N_, NC_, Position


def holds(match: kit.Match, seat: int) -> list[str]:
    """Jump is worth holding from the pass before a star over that seat."""
    time = match.the(kit.Clock).elapsed
    due = [at for star, at in match.query(Star, Position) if 0 <= star.leap_at - time < BEAT + PATIENCE]
    homes = [home for own, home in match.query(kit.Seat, kit.Home) if own.number == seat]
    return ["jump"] if any(is_under(home, at) for home in homes for at in due) else []


def bead_places(half: int) -> Iterator[tuple[int, int]]:
    """The x and the radius of each, evenly from the middle to one end of a rope that lies along the floor."""
    last = (-BEAD_GAP // 2, RADIUS)
    for x in range(0, half, 4):
        radius = RADIUS - max(0, x - half + RADIUS) ** 2 // RADIUS
        if (x - last[0]) ** 2 + (radius - last[1]) ** 2 >= BEAD_GAP**2:
            yield (last := (x, radius))
    yield half + CELL // 8, 0


def spawn(rules: Rules, seats: int, dice: kit.Dice) -> Iterator[kit.Bundle]:
    plate = rules.arena.terrain() if rules.arena else kit.Plate()
    _, z, y = plate.marked("start")[0].place if rules.arena else (0, 0, 0)
    half = (max(3, seats) - 1) * SPACING // 2 + RADIUS
    reach = half + 2 * CELL
    camera = kit.Camera((-reach, reach), (z, z + 3 * CELL), (y, y + 2 * RADIUS + CELL // 2), 16)
    yield [plate, Rope(), kit.Metronome(), camera]
    for seat, place in enumerate(kit.shuffled(range(seats), dice), start=1):
        x = (2 * place + 1 - seats) * SPACING // 2
        yield [*kit.rooted_buddy(seat, x, z, y), Jumper()]
        yield [RunBoard(seat), RUN_SIGNS[0], Position(x * 9 // 10, z + 2 * CELL, y)]
    for side, paint in ((-1, "berry"), (1, "mint")):
        yield [Position(side * (half + CELL * 3 // 2), z, y), kit.Appearance(BEAR, paint, heading=-15 * side)]
        for number, (x, radius) in enumerate(bead_places(half)):
            bead = Bead(radius, (z, y + RADIUS), (number + (side > 0)) % 2 == 0)
            looks = kit.Appearance(BEAD, "ocean" if bead.striped else "white")
            yield [bead, Position(side * x, z - CELL // 2, y + RADIUS - radius), looks]


ROPE = kit.island_game(
    "rope",
    N_("Jump Rope"),
    goal=N_("Jumps in a row score 1, 2, then 3. Keep holding to leap for a star: 5 if you leap alone."),
    controls=kit.island_controls(stick="", use="", holds=holds),
    # Translators: what a boost does for a player. It follows "Boost:".
    boost=N_("score extra for your jumps"),
    rules=Rules,
    spawn=spawn,
    systems=lambda rules: [
        TurnRope(),
        PlaceBeads(),
        WarnOfSpeed(),
        HangStars(),
        Hop(),
        JudgeJumps(),
        Leap(),
        Drift(),
        TakeStars(rules.star_points),
        ShowRuns(),
    ],
    bot=Skipper,
    arenas=[NC_("arena", "Playground"), NC_("arena", "Circus")],
    genre="survival",
    tune="skip",
    sounds={
        Swished: kit.Cue("swish"),
        Warned: kit.Cue("whistle"),
        Cleared: kit.Cue("point"),
        Tripped: kit.Cue("trip"),
        Bonked: kit.Cue("bonk"),
        TookStar: kit.Cue("gold_taken"),
    },
    feats=[
        kit.Feat(
            "star_leaps",
            N_("High flyer"),
            kit.plural("{count} star", "{count} stars"),
            lambda event: event.seat if isinstance(event, TookStar) else None,
        )
    ],
)
