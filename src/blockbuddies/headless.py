"""The commands that need no window: what `simulate`, `replay --json` and `games` print."""

import json
import sys
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from random import Random
from typing import Any

from blockbuddies.catalog import GAMES
from blockbuddies.core.buddies import USUAL_BUDDIES
from blockbuddies.core.errors import UserError
from blockbuddies.core.game import HUMAN, SEAT_KINDS, Ends, winner_and_scores
from blockbuddies.core.language import counted
from blockbuddies.core.setup import Setup
from blockbuddies.cup.awards import feat_award
from blockbuddies.cup.cup import Cup, CupPlayer, Length
from blockbuddies.cup.schedule import PLAYER_COUNTS
from blockbuddies.cup.scoring import showings
from blockbuddies.session import Live, Session
from blockbuddies.storage.rules import rules_for

_ERASE_LINE = "\r" + " " * 40 + "\r"


def simulate(setup: Setup, matches: int, as_json: bool) -> None:
    if setup.recipe.ends is Ends.NEVER:
        raise UserError(f"the mode {setup.mode} has no end, so it cannot be simulated")
    if setup.recipe.ends is Ends.WHEN_SOLVED and HUMAN in setup.seats:
        raise UserError(f"{setup.game.id} would never end with a human who stands still; leave out --seats")
    winners: Counter[int | None] = Counter()
    for number in range(matches):
        _show_progress(f"match {number + 1} of {matches}")
        with Live(replace(setup, seed=setup.seed + number)) as session:
            session.run()
            _show_progress(_ERASE_LINE)
            winners.update(session.winners if len(session.winners) < len(setup.seats) else [None])
            print(json_line(session) if as_json else setup.recipe.summary(session.report()), flush=True)
    if matches > 1 and setup.recipe.ranking_scores and not as_json:
        wins = [f"P{seat} ({kind}) won {winners[seat]}" for seat, kind in enumerate(setup.seats, start=1)]
        print(f"Of {matches} matches: {', '.join(wins)}, {winners[None]} drawn")


def play_cup(kinds: Sequence[str], boosts: Sequence[int], length: Length, seed: int) -> tuple[Cup, list[int]]:
    """A whole cup, and the ticks of each match."""
    entries = zip(USUAL_BUDDIES, kinds, boosts or [0] * len(kinds), strict=False)
    players = [CupPlayer(buddy.name, kind, buddy.color, buddy.hat, boost) for buddy, kind, boost in entries]
    cup, ticks = Cup.drawn(players, Random(seed), length), []
    while not cup.finished:
        fixture = cup.next_fixture
        with Live(cup.next_setup(rules_for(GAMES[fixture.game], fixture.mode, fixture.rules))) as session:
            session.run()
            ticks.append(session.match.ticks)
            cup = cup.with_result(cup.result_of(session.match), session.feats)
    return cup, ticks


def simulate_cups(
    kinds: Sequence[str], boosts: Sequence[int], length: Length, seeds: range, as_json: bool
) -> None:
    if len(kinds) not in PLAYER_COUNTS or not set(kinds) <= set(SEAT_KINDS):
        raise UserError(f"a cup needs --seats with 2 to 8 of {', '.join(SEAT_KINDS)}")
    if len(boosts) not in (0, len(kinds)):
        raise UserError(f"give a boost of 0, 1 or 2 for each of the {len(kinds)} seats")
    for seed in seeds:
        report: dict[str, Any] = {"game": "cup", "length": length, "seed": seed, "seats": list(kinds)}
        report["boosts"] = list(boosts) or [0] * len(kinds)
        report |= _cup_report(*play_cup(kinds, boosts, length, seed))
        print(json.dumps(report) if as_json else winner_and_scores(report), flush=True)


def _cup_report(cup: Cup, ticks: Sequence[int]) -> dict[str, Any]:
    """The surprise awards are paid with the last match, so that a score is the sum of a player's points."""
    points = [
        [sum(each.points for each in showings(player, [match])) for player in cup.present]
        for match in cup.played
    ]
    for surprise in cup.surprises:
        for player in surprise.players:
            points[-1][player] += surprise.points
    first, second, *_ = cup.standings
    return {
        "winner": first.player + 1 if second.place > 1 else None,
        "winners": sorted(line.player + 1 for line in cup.standings if line.place == 1),
        "scores": [line.points for line in sorted(cup.standings)],
        "matches": [
            {
                "game": each.game,
                "mode": each.mode,
                "players": [p + 1 for p in each.players],
                "ticks": length,
                "points": paid,
            }
            for each, length, paid in zip(cup.fixtures, ticks, points, strict=True)
        ],
        "surprises": [
            {
                "title": feat_award(each.feat, each.times).title,
                "players": [p + 1 for p in each.players],
                "points": each.points,
            }
            for each in cup.surprises
        ],
    }


def json_line(session: Session) -> str:
    return json.dumps(session.report())


def list_games(as_json: bool) -> None:
    for game in GAMES.values():
        if as_json:
            modes = [
                {
                    "mode": id,
                    "seats": [mode.seats[0], mode.seats[-1]],
                    "competitive": bool(mode.ranking_scores),
                }
                for id, mode in game.modes.items()
            ]
            facts = {"game": game.id, "title": game.title, "actions": sorted(game.actions), "modes": modes}
            print(json.dumps(facts))
            continue
        print(f"{game.id:12}{game.title}")
        for mode in game.modes.values():
            least = f"{mode.seats[0]} to " * (len(mode.seats) > 1)
            most = counted("{count} player", "{count} players", mode.seats[-1])
            print(f"  {mode.id:12}{mode.title:14}{least}{most}")


def _show_progress(text: str) -> None:
    if sys.stderr.isatty():
        print(text, end="", file=sys.stderr, flush=True)
