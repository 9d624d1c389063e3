"""The declarations of 2 Player Tag and Multiplayer Quick Tag."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from functools import partial
from typing import TYPE_CHECKING, Any

from blockbuddies.components import Seat
from blockbuddies.components.tag import Ghost, Mover
from blockbuddies.components.tag.events import Dripped, Stunt, Tagged
from blockbuddies.core.buddies import COLORS, HATS, Side
from blockbuddies.core.color import rgb
from blockbuddies.core.controls import DOWN, UP, Controls, Held, Rocker
from blockbuddies.core.creations import CreationKind
from blockbuddies.core.game import (
    HUMAN,
    Arenas,
    CupRules,
    Feat,
    Game,
    Highlight,
    Knockout,
    Mode,
    OwnFiles,
    RuleOptions,
)
from blockbuddies.core.language import N_, NC_, counted, plural
from blockbuddies.core.match import Match
from blockbuddies.core.tick import ticks
from blockbuddies.games.tag import arenas, classic, ghosts, state, stopwatch
from blockbuddies.games.tag.arena import Arena
from blockbuddies.games.tag.arena_file import from_table
from blockbuddies.games.tag.bots.bot import TagBot
from blockbuddies.games.tag.bots.ghost import HauntingBot
from blockbuddies.games.tag.highlight import deciding_tag
from blockbuddies.games.tag.rules import DuelRules, QuickRules

if TYPE_CHECKING:
    from blockbuddies.app.presentation import Presentation
    from blockbuddies.bench.measure import Scene

JUMP = Held("jump", N_("Jump"), keys=UP, pad="a")
OWN_ARENAS = OwnFiles("arenas", lambda game, tell: {"arenas": arenas.playable(game, tell)})
FEWER_LIVES = {"lives": 2, "round_ticks": (ticks(20), ticks(18), ticks(12)), "crowd_lives": 1}
QUICK_SIDES = {
    "red": N_("Red"),
    "green": N_("Green"),
    "purple": N_("Purple"),
    "yellow": N_("Yellow"),
    # Translators: light blue. A player who has no name is called by a colour.
    "sky": N_("Sky"),
    "pink": N_("Pink"),
    "blue": N_("Blue"),
    "orange": N_("Orange"),
}
FEATS = (
    Feat(
        "jumps",
        N_("Kangaroo"),
        plural("{count} jump", "{count} jumps"),
        lambda event: event.seat if isinstance(event, Stunt) and event.kind == "jump" else None,
        drama=0,
    ),
    Feat(
        "tags",
        N_("Quick hands"),
        # Translators: times that a player caught another.
        plural("{count} tag", "{count} tags"),
        lambda event: event.tagger if isinstance(event, Tagged) else None,
    ),
    Feat(
        "puddles",
        N_("Spook"),
        plural("{count} puddle", "{count} puddles"),
        lambda event: event.seat if isinstance(event, Dripped) else None,
        drama=0,
    ),
)


def _holds(match: Match, seat: int) -> list[str]:
    """Jump is held to go as high as can be, and by a ghost to float up."""
    rising = [own.number for own, mover in match.query(Seat, Mover) if mover.now.rising]
    ghosts = [own.number for own, _ in match.query(Seat, Ghost)]
    return ["jump"] if seat in rising + ghosts else []


def _presentation(game: str, mode: str) -> Presentation:
    from blockbuddies.games.tag.ui.presentations import PRESENTATIONS

    return PRESENTATIONS[game, mode]


def _bench_scenes(game: str) -> Mapping[str, Scene]:
    from blockbuddies.games.tag.ui.bench import SCENES

    return SCENES[game]


def _creation_kinds() -> list[CreationKind[Any]]:
    from blockbuddies.games.tag.shared_arenas import TagArenas

    return [TagArenas((TAG, QUICK_TAG))]


def _default_rules(game: str, chosen: Mapping[str, object]) -> dict[str, object]:
    crowd: dict[str, object] = {"crowd_arenas": arenas.shipped_for_a_crowd()} if game == "quicktag" else {}
    return crowd if "arenas" in chosen else {"arenas": arenas.shipped(game), **crowd}


def _arenas(game: str) -> Arenas:
    def shipped() -> dict[str, Arena]:
        crowd = arenas.shipped_for_a_crowd() if game == "quicktag" else ()
        return {arena.name: arena for arena in (*arenas.shipped(game), *crowd)}

    def only(arena: Arena) -> dict[str, object]:
        arena.starts(arenas.STARTS_NEEDED[game])
        return {"arenas": (arena,)} | ({"crowd_arenas": ()} if game == "quicktag" else {})

    return Arenas(
        lambda: list(shipped()),
        lambda name: only(shipped()[name]),
        lambda table: only(from_table(table, Arena)),
        one_a_match=False,
    )


def _lives(rules: QuickRules, seats: int) -> str:
    return counted("Everyone has {count} life", "Everyone has {count} lives", rules.lives_for(seats))


def _mode(
    game: str, seats: range, id: str, terms: Callable[[Any, int], str] = lambda rules, seats: "", **own: Any
) -> Mode[Any]:
    """A mode with what all those of a tag game share."""
    shared: dict[str, Any] = {
        "bot": TagBot,
        "report": state.report,
        "ranking_scores": state.ranking_scores,
        "options": RuleOptions(partial(_default_rules, game), terms=terms, arenas=_arenas(game)),
        "boost": N_("run faster, with a longer shield"),
        "feats": FEATS,
        "knockout": Knockout(
            state.seats_out, state.decided, Highlight(N_("The tag that decided it"), deciding_tag)
        ),
    }
    knocks_out = issubclass(own["rules"], QuickRules)
    return Mode(
        id, seats=seats, **(shared | own | {"cup": own["cup"]._replace(genre="chase", knocks_out=knocks_out)})
    )


_duel, _quick = partial(_mode, "tag", range(2, 3)), partial(_mode, "quicktag", range(2, 9))

TAG = Game(
    "tag",
    # Translators: tag is the children's game of chasing, and IT is the one who chases.
    N_("2 Player Tag"),
    pitch=N_("One against one, through six levels of tricks."),
    controls=Controls(
        Rocker(),
        JUMP,
        Held("drop", NC_("down through a platform", "Drop"), keys=DOWN, pad="down", icon="fall", minor=True),
        pad_help=N_("Stick runs, A jumps, down drops"),
        holds=_holds,
    ),
    presentation=partial(_presentation, "tag"),
    default_seats=(HUMAN, HUMAN),
    sides=[Side(N_("Red"), rgb(0xFF5C5C)), Side(N_("Blue"), rgb(0x6F9BFF))],
    own_files=OWN_ARENAS,
    bench_scenes=partial(_bench_scenes, "tag"),
    creation_kinds=_creation_kinds,
    modes=[
        _duel(
            "classic",
            goal=N_("Don't be IT when the 30 seconds run out. Touch to pass it on. First to 3 points wins."),
            rules=DuelRules,
            spawn=classic.spawn_duel,
            systems=classic.duel_systems,
            terms=lambda rules, seats: N_("First to {points}", points=rules.points_to_win),
            cup=CupRules(
                {"round_ticks": ticks(20), "points_to_win": 2},
                N_("Don't be IT when the time runs out: touch to pass it on."),
            ),
        ),
        _duel(
            "stopwatch",
            title=N_("Stopwatch"),
            goal=N_("Every second counts: the least total time as IT wins."),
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
    N_("Multiplayer Quick Tag"),
    short_title=N_("Quick Tag"),
    pitch=N_("Up to eight dash and dodge for their lives."),
    controls=Controls(
        Rocker(),
        JUMP,
        # Translators: one button, to touch another player or to sprint.
        Held("dash", N_("Tag/Dash"), keys=DOWN, pad="x"),
        pad_help=N_("Stick runs, A jumps, X is Tag/Dash"),
        holds=_holds,
    ),
    presentation=partial(_presentation, "quicktag"),
    default_seats=(HUMAN, "normal", "normal", "normal"),
    sides=[
        Side(name, COLORS[color][0], str(seat), HATS[seat - 1])
        for seat, (color, name) in enumerate(QUICK_SIDES.items(), start=1)
    ],
    own_files=OWN_ARENAS,
    bench_scenes=partial(_bench_scenes, "quicktag"),
    creation_kinds=_creation_kinds,
    modes=[
        _quick(
            "classic",
            goal=N_("Whoever is IT at zero loses one of three lives. The last one left wins."),
            rules=QuickRules,
            spawn=classic.spawn_quick,
            systems=classic.quick_systems,
            terms=_lives,
            cup=CupRules(
                FEWER_LIVES,
                N_("Don't be IT when the time runs out: touch to pass it on."),
            ),
        ),
        _quick(
            "stopwatch",
            title=N_("Stopwatch"),
            goal=N_("Nobody is out, and every second counts: the least total time as IT wins."),
            rules=stopwatch.QuickStopwatchRules,
            spawn=stopwatch.spawn,
            systems=stopwatch.quick_systems,
            ranking_scores=stopwatch.ranking_scores,
            cup=CupRules({"round_ticks": ticks(20), "laps": 1, "crowd_round_ticks": ticks(10)}),
        ),
        _quick(
            "ghosts",
            title=N_("Ghosts"),
            goal=N_("Out of lives? Float on as a ghost, and drop puddles that slow the rest."),
            rules=ghosts.GhostRules,
            spawn=ghosts.spawn,
            systems=ghosts.systems,
            bot=HauntingBot,
            terms=_lives,
            # With two it would end as the first ghost rose.
            cup=CupRules(
                FEWER_LIVES,
                N_("Don't be IT at zero, or you float on as a ghost who drops puddles."),
                3,
            ),
        ),
    ],
)
