"""The game's declaration, and its first entities."""

from collections.abc import Iterator

from blockbuddies import kit
from blockbuddies.games.sketch.bot import Sketcher
from blockbuddies.games.sketch.parts import (
    DOWN,
    DRAW,
    ERASE,
    LEAST_TURNS,
    PAIRS_FROM,
    PITCH,
    Erased,
    Laid,
    Paper,
    Prize,
    Revealed,
    Right,
    Rules,
    Wrong,
)
from blockbuddies.games.sketch.systems import (
    DealCards,
    Draw,
    GiveItAway,
    JudgeGuesses,
    Reveal,
    ShowPrize,
    StartDrawing,
)
from blockbuddies.kit import CELL, N_, NC_, Position, Rounds, Seat, Secret, Sign, ticks


def holds(match: kit.Match, seat: int) -> tuple[str, ...]:
    """Only an artist keeps a button down."""
    artists = [own.number for _, own in match.query(Secret, Seat, without=kit.Rooted)]
    return (DRAW, ERASE) if seat in artists else ()


def turns_of(seats: int, phoneless: tuple[int, ...], dice: kit.Dice) -> tuple[tuple[int, ...], ...]:
    """All who can draw do so equally often."""
    everyone = range(1, seats + 1)
    artists = kit.shuffled([seat for seat in everyone if seat not in phoneless] or everyone, dice)
    size = 2 if len(artists) >= PAIRS_FROM else 1
    once = tuple(tuple(artists[first : first + size]) for first in range(0, len(artists), size))
    return once * -(-LEAST_TURNS // len(once))


def spawn(rules: Rules, seats: int, dice: kit.Dice) -> Iterator[kit.Bundle]:
    assert rules.arena
    terrain = rules.arena.terrain()
    places, (x, z, _) = kit.in_a_row(terrain.marked("start"), seats, dice), terrain.marked("pad")[0].place
    paper = Paper(x, z, turns_of(seats, rules.phoneless, dice))
    phases = {
        "peek": ticks(2),
        "draw": -(-rules.drawing_ticks // len(paper.turns)),
        "hint": ticks(2.5),
        "reveal": ticks(1.5),
    }
    camera = kit.Camera(
        (x - 21 * CELL // 2, x + 21 * CELL // 2), (z - 6 * CELL, places[0][1] + CELL), (0, CELL), PITCH
    )
    yield [terrain, camera, paper, Rounds(len(paper.turns), phases)]
    yield [Prize(), Position(x, z - (DOWN + 3) * CELL + 5 * CELL // 4), Sign("")]
    for seat, place in enumerate(places, start=1):
        yield kit.rooted_buddy(seat, *place)


SKETCH = kit.island_game(
    "sketch",
    N_("Brick Sketch"),
    goal=N_(
        "The artist draws what their phone shows, and scores if you guess it. "
        "Point to a card and press Guess, just once: the fewer bricks, the more you get."
    ),
    controls=kit.island_controls(jump=N_("Draw / Guess"), use=N_("Erase"), holds=holds),
    # Translators: what a boost does for a player. It follows "Boost:".
    boost=N_("score extra for a right guess"),
    rules=Rules,
    spawn=spawn,
    using=lambda rules: [Draw()],
    systems=lambda rules: [
        kit.RunRounds(),
        kit.ClearAfterPhase(),
        DealCards(),
        StartDrawing(),
        GiveItAway(),
        kit.Choose(),
        JudgeGuesses(rules.boost_points),
        ShowPrize(),
        Reveal(),
        kit.Walk(),
    ],
    bot=Sketcher,
    arenas=[NC_("arena", "Art Room"), NC_("arena", "Sandpit")],
    needs_phones=True,
    genre="calm",
    tune="doodle",
    sounds={
        Laid: kit.Cue("clack"),
        Erased: kit.Cue("remove"),
        Right: kit.Cue("correct"),
        Wrong: kit.Cue("wrong"),
        Revealed: kit.Cue("chime"),
    },
    feats=[
        kit.Feat(
            "guesses",
            N_("Art critic"),
            kit.plural("{count} right guess", "{count} right guesses"),
            lambda event: event.seat if isinstance(event, Right) else None,
        )
    ],
)
