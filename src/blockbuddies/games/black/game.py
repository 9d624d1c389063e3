"""The declaration of Black."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING

from blockbuddies.core.buddies import Side
from blockbuddies.core.color import rgb
from blockbuddies.core.controls import Control, Controls, Tap
from blockbuddies.core.game import HUMAN, Ends, Game, Mode, RuleOptions
from blockbuddies.core.language import N_, NC_
from blockbuddies.games.black import mode, progress, state
from blockbuddies.games.black.bots.follower import Follower
from blockbuddies.games.black.levels import ALL_LEVELS
from blockbuddies.systems.black.read_pointer import POINTER_ACTIONS

if TYPE_CHECKING:
    from blockbuddies.app.presentation import Presentation
    from blockbuddies.bench.measure import Scene

WAYS = {
    "up": NC_("direction", "Up"),
    "down": NC_("direction", "Down"),
    "left": NC_("direction", "Left"),
    "right": NC_("direction", "Right"),
}
CONTROLS = Controls(
    *(Control(way, label, keys=(f"arrow_{way}",), pad=way) for way, label in WAYS.items()),
    Control("press", NC_("action", "Press"), keys=("space",), pad="a"),
    Tap("undo", N_("Undo"), keys=("z",), pad="x"),
    Tap("restart", N_("Restart"), keys=("r",), pad="lb"),
    Control("hint", N_("Hint"), keys=("h",), pad="y"),
    Control("show", N_("Show a move"), keys=("g",), pad="rb"),
    Control("skip", N_("Skip"), keys=("k",), pad="select"),
    pad_help=N_("Stick steers, A presses, X undoes, LB restarts, Y hints, RB shows a move"),
    pointer=POINTER_ACTIONS,
    shared=True,
    phone_script="black",
)


def _presentation(mode: str) -> Presentation:
    from blockbuddies.games.black.ui.flow import PRESENTATION

    return PRESENTATION


def _bench_scenes() -> Mapping[str, Scene]:
    from blockbuddies.games.black.ui.bench import SCENES

    return SCENES


BLACK = Game(
    "black",
    "Black",
    short_title="BLACK",
    pitch=N_("Twenty-five puzzles, one goal, no instructions."),
    controls=CONTROLS,
    presentation=_presentation,
    default_seats=(HUMAN,),
    sides=[Side("Black", rgb(0x999999))],
    progress=progress.SECTIONS,
    bench_scenes=_bench_scenes,
    modes=[
        Mode(
            "classic",
            mode.Rules,
            range(1, 2),
            mode.spawn,
            mode.systems,
            Follower,
            state.report,
            goal=N_("Make the whole screen black. Every level has its own rule."),
            summary=state.summary,
            ends=Ends.WHEN_SOLVED,
            options=RuleOptions(earlier={"edition": 1}, levels=len(ALL_LEVELS)),
        )
    ],
)
