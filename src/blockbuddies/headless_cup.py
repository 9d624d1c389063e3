"""A Party Cup that bots play with no window, and what `simulate cup` prints of it."""

import json
import sys
from collections.abc import Sequence
from random import Random
from typing import Any

from blockbuddies.core.buddies import USUAL_BUDDIES
from blockbuddies.core.errors import UserError, one_line
from blockbuddies.core.game import SEAT_KINDS, winner_and_scores
from blockbuddies.core.library import Library
from blockbuddies.core.setup import Setup
from blockbuddies.party.cup.awards import feat_award
from blockbuddies.party.cup.cup import Cup, CupPlayer, Length
from blockbuddies.party.cup.gates import chosen_by_bots
from blockbuddies.party.cup.schedule import PLAYER_COUNTS, usually_struck
from blockbuddies.party.cup.scoring import showings
from blockbuddies.party.players import player_id
from blockbuddies.session import Live
from blockbuddies.storage.rules import rules_for


def play_cup(
    games: Library, kinds: Sequence[str], boosts: Sequence[int], length: Length, seed: int
) -> tuple[Cup, list[int]]:
    """A whole cup, and the ticks of each match. A package's game that raises is named and skipped."""
    entries = zip(USUAL_BUDDIES, kinds, boosts or [0] * len(kinds), strict=False)
    players = [
        CupPlayer(buddy.name, kind, buddy.color, buddy.hat, boost, id=player_id("", f"{number:016x}"))
        for number, (buddy, kind, boost) in enumerate(entries)
    ]
    cup, ticks, working = Cup.drawn(players, Random(seed), games, length, usually_struck(games)), [], games
    while not cup.finished:
        cup = chosen_by_bots(cup, working)
        game = cup.next_fixture.game
        try:
            with Live(_next_setup(cup, games)) as session:
                session.run()
                cup = cup.with_result(session.setup.declaration.result_of(session.match), session.feats)
                ticks.append(session.match.ticks)
        except Exception as error:
            if game not in games.from_packages:
                raise
            print("blockbuddies:", one_line(f"the game {game} is skipped: {error!r}"), file=sys.stderr)
            working = working.without([game])
            cup = cup.with_players(players, working)
    return cup, ticks


def _next_setup(cup: Cup, games: Library) -> Setup:
    fixture = cup.next_fixture
    game, players = games[fixture.game], [cup.players[index] for index in fixture.players]
    mode = game.mode(fixture.mode)
    assert mode.cup
    chosen = mode.cup.drawn(fixture.seed) | mode.options.rules_with(fixture.arena, fixture.twist)
    kinds = tuple(each.kind for each in players)
    boosts = tuple(each.boost if mode.boost else 0 for each in players)
    return Setup(game, mode.id, kinds, fixture.seed, rules_for(game, mode.id, chosen), boosts)


def simulate_cups(
    games: Library, kinds: Sequence[str], boosts: Sequence[int], length: Length, seeds: range, as_json: bool
) -> None:
    if len(kinds) not in PLAYER_COUNTS or not set(kinds) <= set(SEAT_KINDS):
        raise UserError(f"a cup needs --seats with 2 to 8 of {', '.join(SEAT_KINDS)}")
    if len(boosts) not in (0, len(kinds)):
        raise UserError(f"give a boost of 0, 1 or 2 for each of the {len(kinds)} seats")
    for seed in seeds:
        report: dict[str, Any] = {"game": "cup", "length": length, "seed": seed, "seats": list(kinds)}
        report["boosts"] = list(boosts) or [0] * len(kinds)
        report |= _cup_report(games, *play_cup(games, kinds, boosts, length, seed))
        print(json.dumps(report) if as_json else winner_and_scores(report), flush=True)


def _cup_report(games: Library, cup: Cup, ticks: Sequence[int]) -> dict[str, Any]:
    """The bonus awards are paid with the last match, so that a score is the sum of a player's points."""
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
                "arena": each.arena or None,
                "twist": each.twist or None,
                "players": [p + 1 for p in each.players],
                "ticks": length,
                "points": paid,
            }
            for each, length, paid in zip(cup.fixtures, ticks, points, strict=True)
        ],
        "surprises": [
            {
                "title": feat_award(games, each.feat, each.times).title,
                "players": [p + 1 for p in each.players],
                "points": each.points,
            }
            for each in cup.surprises
        ],
    }
