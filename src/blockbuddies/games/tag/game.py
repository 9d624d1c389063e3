"""The declarations of 2 Player Tag and Multiplayer Quick Tag."""

from __future__ import annotations

from collections.abc import Mapping
from functools import partial
from typing import TYPE_CHECKING, Any

from blockbuddies.components.tag.events import Dripped, Stunt, Tagged
from blockbuddies.core.buddies import COLORS, HATS, Side
from blockbuddies.core.color import rgb
from blockbuddies.core.controls import DOWN, UP, Controls, Held, Rocker
from blockbuddies.core.game import HUMAN, CupRules, Feat, Game, Highlight, Mode, OwnFiles
from blockbuddies.core.language import N_, plural
from blockbuddies.core.tick import ticks
from blockbuddies.games.tag import arenas, ghosts, recipe, state, stopwatch
from blockbuddies.games.tag.bots.bot import TagBot
from blockbuddies.games.tag.bots.ghost import HauntingBot
from blockbuddies.games.tag.highlight import deciding_tag
from blockbuddies.games.tag.rules import DuelRules, QuickRules

if TYPE_CHECKING:
    from blockbuddies.app.presentation import Presentation
    from blockbuddies.bench.measure import Scene

JUMP = Held("jump", keys=UP, pad="a")
OWN_ARENAS = OwnFiles("arenas", lambda game, tell: {"arenas": arenas.playable(game, tell)})
FEWER_LIVES = {"lives": 2, "round_ticks": (ticks(20), ticks(18), ticks(12)), "crowd_lives": 1}
FEATS = (
    Feat(
        "jumps",
        N_("Kangaroo"),
        plural("{count} jump", "{count} jumps"),
        lambda event: event.seat if isinstance(event, Stunt) and event.kind == "jump" else None,
    ),
    Feat(
        "tags",
        N_("Quick hands"),
        plural("{count} tag", "{count} tags"),
        lambda event: event.tagger if isinstance(event, Tagged) else None,
    ),
    Feat(
        "puddles",
        N_("Spook"),
        plural("{count} puddle", "{count} puddles"),
        lambda event: event.seat if isinstance(event, Dripped) else None,
    ),
)


def _presentation(game: str, mode: str) -> Presentation:
    from blockbuddies.games.tag.ui.presentations import PRESENTATIONS

    return PRESENTATIONS[game, mode]


def _bench_scenes(game: str) -> Mapping[str, Scene]:
    from blockbuddies.games.tag.ui.bench import SCENES

    return SCENES[game]


def _default_rules(game: str, chosen: Mapping[str, object]) -> dict[str, object]:
    crowd: dict[str, object] = {"crowd_arenas": arenas.shipped_for_a_crowd()} if game == "quicktag" else {}
    return crowd if "arenas" in chosen else {"arenas": arenas.shipped(game), **crowd}


def _mode(game: str, seats: range, id: str, **own: Any) -> Mode[Any]:
    """A mode with what all those of a tag game share."""
    shared: dict[str, Any] = {
        "bot": TagBot,
        "report": state.report,
        "ranking_scores": state.ranking_scores,
        "default_rules": partial(_default_rules, game),
        "boost": "run faster, with a longer shield",
        "feats": FEATS,
        "highlight": Highlight("The tag that decided it", deciding_tag),
        "decided": state.decided,
    }
    return Mode(id, seats=seats, **(shared | own))


_duel, _quick = partial(_mode, "tag", range(2, 3)), partial(_mode, "quicktag", range(2, 9))

TAG = Game(
    "tag",
    "2 Player Tag",
    pitch="One against one, through six levels of tricks.",
    controls=Controls(
        Rocker(),
        JUMP,
        Held("drop", keys=DOWN, pad="down", icon="fall", minor=True),
        pad_help="Stick runs, A jumps, down drops",
    ),
    presentation=partial(_presentation, "tag"),
    default_seats=(HUMAN, HUMAN),
    sides=[Side("Red", rgb(0xFF5C5C)), Side("Blue", rgb(0x6F9BFF))],
    own_files=OWN_ARENAS,
    bench_scenes=partial(_bench_scenes, "tag"),
    modes=[
        _duel(
            "classic",
            goal="Don't be IT when the 30 seconds run out. Touch to pass it on. First to 3 points wins.",
            rules=DuelRules,
            spawn=recipe.spawn_duel,
            systems=recipe.duel_systems,
            cup=CupRules(
                {"round_ticks": ticks(20), "points_to_win": 2},
                "Don't be IT when the time runs out. Touch to pass it on. First to 2 points wins.",
            ),
        ),
        _duel(
            "stopwatch",
            title="Stopwatch",
            goal="Every second counts: the least total time as IT wins.",
            rules=stopwatch.DuelStopwatchRules,
            spawn=stopwatch.spawn,
            systems=stopwatch.duel_systems,
            ranking_scores=stopwatch.ranking_scores,
            cup=CupRules({"round_ticks": ticks(25), "laps": 1}),
        ),
    ],
)

QUICK_TAG = Game(
    "quicktag",
    "Multiplayer Quick Tag",
    short_title="Quick Tag",
    pitch="Up to eight dash and dodge for their lives.",
    controls=Controls(
        Rocker(),
        JUMP,
        Held("dash", "Tag/Dash", keys=DOWN, pad="x"),
        pad_help="Stick runs, A jumps, X is Tag/Dash",
    ),
    presentation=partial(_presentation, "quicktag"),
    default_seats=(HUMAN, "normal", "normal", "normal"),
    sides=[
        Side(color.capitalize(), COLORS[color][0], str(seat), HATS[seat - 1])
        for seat, color in enumerate(
            ("red", "green", "purple", "yellow", "sky", "pink", "blue", "orange"), start=1
        )
    ],
    own_files=OWN_ARENAS,
    bench_scenes=partial(_bench_scenes, "quicktag"),
    modes=[
        _quick(
            "classic",
            goal="Whoever is IT at zero loses one of three lives. The last one left wins.",
            rules=QuickRules,
            spawn=recipe.spawn_quick,
            systems=recipe.quick_systems,
            cup=CupRules(
                FEWER_LIVES, "Don't be IT when the time runs out, or you lose a life. Touch to pass it on."
            ),
        ),
        _quick(
            "stopwatch",
            title="Stopwatch",
            goal="Nobody is out, and every second counts: the least total time as IT wins.",
            rules=stopwatch.QuickStopwatchRules,
            spawn=stopwatch.spawn,
            systems=stopwatch.quick_systems,
            ranking_scores=stopwatch.ranking_scores,
            cup=CupRules({"round_ticks": ticks(20), "laps": 1, "crowd_round_ticks": ticks(10)}),
        ),
        _quick(
            "ghosts",
            title="Ghosts",
            goal="Out of lives? Float on as a ghost, and drop puddles that slow the rest.",
            rules=ghosts.GhostRules,
            spawn=ghosts.spawn,
            systems=ghosts.systems,
            bot=HauntingBot,
            # With two it would end as the first ghost rose.
            cup=CupRules(
                FEWER_LIVES, "Don't be IT at zero! If you are out, float on as a ghost and drop puddles.", 3
            ),
        ),
    ],
)
