"""The declaration of Block Buddies."""

from __future__ import annotations

from collections.abc import Mapping
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from blockbuddies.components.blocks import COLORS
from blockbuddies.components.blocks.events import BlockClaimed, BlockPlaced, GoldTaken
from blockbuddies.core.buddies import Side
from blockbuddies.core.color import rgb
from blockbuddies.core.controls import NO_KEY, Controls, Group, Keys, Stick, Tap
from blockbuddies.core.creations import CreationKind
from blockbuddies.core.game import HUMAN, Best, CupRules, Ends, Feat, Game, Mode, RuleOptions, Workshop
from blockbuddies.core.language import N_, NC_, plural
from blockbuddies.core.tick import ticks
from blockbuddies.games.blocks import blueprint, classic, free, goldrush, models, progress, state
from blockbuddies.games.blocks.bots.assembler import Assembler
from blockbuddies.games.blocks.bots.builder import Builder
from blockbuddies.games.blocks.bots.paver import Paver
from blockbuddies.games.blocks.bots.prospector import Prospector
from blockbuddies.games.blocks.course import mode as course
from blockbuddies.games.blocks.course.plot import PLOT
from blockbuddies.games.blocks.tool_keys import TOOL_KEYS
from blockbuddies.systems.blocks.read_tools import JUMPS, TOOL_ACTIONS

if TYPE_CHECKING:
    from blockbuddies.app.presentation import Presentation
    from blockbuddies.bench.measure import Scene

RIVALS, TEAM = range(2, 5), range(1, 5)
# Translators: what a boost does for a player. It follows "Boost:".
BOOST = N_("each new block is a tower, and taller while you trail")
FEATS = (
    Feat(
        "blocks",
        N_("Busy builder"),
        plural("{count} block", "{count} blocks"),
        lambda event: event.seat if isinstance(event, BlockPlaced) else None,
        drama=0,
    ),
    Feat(
        "stolen_blocks",
        N_("Magpie"),
        plural("{count} stolen block", "{count} stolen blocks"),
        lambda event: event.seat if isinstance(event, BlockClaimed) else None,
        drama=0,
    ),
    Feat(
        "gold_blocks",
        N_("Gold digger"),
        plural("{count} gold block", "{count} gold blocks"),
        lambda event: event.seat if isinstance(event, GoldTaken) else None,
    ),
)


def _keys(pair: str) -> Keys:
    """The third and fourth builder have none until someone binds them."""
    return (*pair, NO_KEY, NO_KEY)


CONTROLS = Controls(
    Stick(kind=Tap, keys=[_keys(pair) for pair in ("wi", "sk", "aj", "dl")]),
    Group(N_("Down, up"), Tap("lower", keys=_keys("qu"), pad="lb"), Tap("raise", keys=_keys("eo"), pad="rb")),
    Tap("place", NC_("put a block", "Place"), keys=_keys("rp"), pad="a"),
    Tap("remove", N_("Remove"), keys=_keys("f;"), pad="x"),
    Group(
        N_("Color"),
        *(Tap(color, keys=_keys(keys)) for color, keys in zip(COLORS, ("17", "28", "39", "40"), strict=True)),
        rows=(COLORS[:2], COLORS[2:]),
    ),
    Tap("cycle", N_("Color"), keys=(), pad="y"),
    pad_help=N_("Stick moves, LB and RB go down and up, A places, X removes, Y is Color"),
    phone_script="blocks",
    pointer=frozenset(JUMPS),
    more=TOOL_ACTIONS | {*PLOT.paints, *PLOT.toys},
)


def _presentation(mode: str) -> Presentation:
    from blockbuddies.games.blocks.ui.presentations import PRESENTATIONS

    return PRESENTATIONS[mode]


def _bench_scenes() -> Mapping[str, Scene]:
    from blockbuddies.games.blocks.ui.bench import SCENES

    return SCENES


def _creation_kinds() -> list[CreationKind[Any]]:
    from blockbuddies.games.blocks.course.shared import Courses
    from blockbuddies.games.blocks.shared_builds import Builds

    return [Builds(), Courses()]


def _export(source: Path, target: Path) -> None:
    from blockbuddies.games.blocks.ui.export import export

    export(source, target)


BLOCKS = Game(
    "blocks",
    "Block Buddies",
    pitch=N_("Builders race to own the most blocks."),
    controls=CONTROLS,
    presentation=_presentation,
    default_seats=(HUMAN, HUMAN),
    sides=[
        Side("P1", rgb(0x2BE2FF)),
        Side("P2", rgb(0xFF9324)),
        Side("P3", rgb(0x7CF04A)),
        Side("P4", rgb(0xD58CFF)),
    ],
    progress=progress.SECTIONS,
    bench_scenes=_bench_scenes,
    creation_kinds=_creation_kinds,
    workshop=Workshop("free", N_("Gallery"), _export, TOOL_KEYS),
    modes=[
        Mode(
            "classic",
            classic.Rules,
            RIVALS,
            classic.spawn,
            classic.systems,
            Builder,
            state.report,
            goal=N_("Fast local multiplayer building — race to own the most blocks before the timer ends"),
            ranking_scores=state.scores,
            cup=CupRules(
                {"round_ticks": ticks(60)},
                N_("Place blocks, or take over those of others. The most blocks wins."),
                genre="calm",
            ),
            boost=BOOST,
            feats=FEATS,
            best=Best("best_blocks", plural("{count} block", "{count} blocks")),
        ),
        Mode(
            "goldrush",
            goldrush.Rules,
            RIVALS,
            goldrush.spawn,
            goldrush.systems,
            Prospector,
            goldrush.report,
            title=N_("Gold Rush"),
            goal=N_("Bricks refill slowly and gold cells are worth five, so be in the right place first"),
            ranking_scores=state.scores,
            cup=CupRules({"round_ticks": ticks(70)}, genre="calm"),
            boost=BOOST,
            feats=FEATS,
            best=Best("best_gold_rush", lambda score: N_("{score} in Gold Rush", score=score)),
        ),
        Mode(
            "blueprint",
            blueprint.Rules,
            TEAM,
            blueprint.spawn,
            blueprint.systems,
            Assembler,
            blueprint.report,
            title=N_("Blueprint"),
            goal=N_(
                "Fill in the ghost model together: right colors, no strays, and be quick for three stars"
            ),
            summary=blueprint.summary,
            cup=CupRules(
                variants=[{"level": level} for level in range(1, 5)], stars=blueprint.stars, genre="team"
            ),
            feats=FEATS[:1],
            options=RuleOptions(
                blueprint.default_rules, earlier={"count_builders": False}, levels=len(models.blueprints())
            ),
        ),
        Mode(
            "free",
            free.Rules,
            TEAM,
            free.spawn,
            free.systems,
            partial(Builder, contest=False),
            state.report,
            title=N_("Free build"),
            goal=N_("No clock and no winner: build what you like, and it is saved to your gallery"),
            ends=Ends.NEVER,
            stand_ins=False,
        ),
        Mode(
            "course",
            course.Rules,
            TEAM,
            course.spawn,
            course.systems,
            Paver,
            course.report,
            title=NC_("something built", "Course"),
            goal=N_("Build a course with toys and creatures, run it, and give it to a friend"),
            ends=Ends.NEVER,
            stand_ins=False,
        ),
    ],
)
