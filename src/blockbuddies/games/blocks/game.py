"""The declaration of Block Buddies."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING

from blockbuddies.components.blocks import COLORS
from blockbuddies.core.controls import Controls, Group, Stick, Tap
from blockbuddies.core.game import HUMAN, USUAL_SIDES, Best, CupRules, Ends, Game, Mode
from blockbuddies.core.tick import ticks
from blockbuddies.core.words import counted
from blockbuddies.games.blocks import blueprint, free, goldrush, models, progress, recipe, state
from blockbuddies.games.blocks.bots.assembler import Assembler
from blockbuddies.games.blocks.bots.builder import Builder
from blockbuddies.games.blocks.bots.prospector import Prospector

if TYPE_CHECKING:
    from blockbuddies.app.presentation import Presentation
    from blockbuddies.bench.measure import Scene

TWO, ONE_OR_TWO = range(2, 3), range(1, 3)

CONTROLS = Controls(
    Stick(kind=Tap, keys=(("w", "i"), ("s", "k"), ("a", "j"), ("d", "l"))),
    Group("Down, up", Tap("lower", keys=("q", "u"), pad="lb"), Tap("raise", keys=("e", "o"), pad="rb")),
    Tap("place", keys=("r", "p"), pad="a"),
    Tap("remove", keys=("f", ";"), pad="x"),
    Group(
        "Color",
        *(Tap(color, keys=tuple(keys)) for color, keys in zip(COLORS, ("17", "28", "39", "40"), strict=True)),
        rows=(COLORS[:2], COLORS[2:]),
    ),
    Tap("cycle", keys=(), pad="y"),
    pad_help="Stick moves, LB and RB go down and up, A places, X removes, Y is Color",
    phone_script="blocks",
)


def _presentation(mode: str) -> Presentation:
    from blockbuddies.games.blocks.ui.presentations import PRESENTATIONS

    return PRESENTATIONS[mode]


def _bench_scenes() -> Mapping[str, Scene]:
    from blockbuddies.games.blocks.ui.bench import SCENES

    return SCENES


BLOCKS = Game(
    "blocks",
    "Block Buddies",
    pitch="Two builders race to own the most blocks.",
    controls=CONTROLS,
    presentation=_presentation,
    default_seats=(HUMAN, HUMAN),
    sides=USUAL_SIDES[:2],
    time_lapse=True,
    progress=progress.SECTIONS,
    bench_scenes=_bench_scenes,
    modes=[
        Mode(
            "classic",
            recipe.Rules,
            TWO,
            recipe.spawn,
            recipe.systems,
            Builder,
            state.report,
            goal="Fast local multiplayer building — race to own the most blocks before the timer ends",
            ranking_scores=state.scores,
            cup=CupRules({"round_ticks": ticks(60)}),
            best=Best("best_blocks", lambda score: counted(score, "block")),
        ),
        Mode(
            "goldrush",
            goldrush.Rules,
            TWO,
            goldrush.spawn,
            goldrush.systems,
            Prospector,
            goldrush.report,
            title="Gold Rush",
            goal="Bricks refill slowly and gold cells are worth five, so be in the right place first",
            ranking_scores=state.scores,
            cup=CupRules({"round_ticks": ticks(70)}),
            best=Best("best_gold_rush", lambda score: f"{score} in Gold Rush"),
        ),
        Mode(
            "blueprint",
            blueprint.Rules,
            ONE_OR_TWO,
            blueprint.spawn,
            blueprint.systems,
            Assembler,
            blueprint.report,
            title="Blueprint",
            goal="Fill in the ghost model together: right colors, no strays, and be quick for three stars",
            summary=blueprint.summary,
            default_rules=blueprint.default_rules,
            levels=len(models.blueprints()),
        ),
        Mode(
            "free",
            free.Rules,
            ONE_OR_TWO,
            free.spawn,
            free.systems,
            Builder,
            state.report,
            title="Free build",
            goal="No clock and no winner: build what you like, and it is saved to your gallery",
            ends=Ends.NEVER,
            door="Gallery",
        ),
    ],
)
