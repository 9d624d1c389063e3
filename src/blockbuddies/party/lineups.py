"""Who plays the next match, and the setup that follows from that."""

from collections import deque
from collections.abc import Sequence
from random import Random
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from blockbuddies.core.buddies import USUAL_BUDDIES
from blockbuddies.core.cycling import following
from blockbuddies.core.game import HUMAN, Mode
from blockbuddies.core.library import Library
from blockbuddies.core.phones import TOO_FEW_PHONES, can_deal_secrets, with_phoneless
from blockbuddies.core.setup import Setup
from blockbuddies.party import refusals
from blockbuddies.party.actions import PlayOne
from blockbuddies.party.cup.cup import Cup
from blockbuddies.party.cup.schedule import fresh_arenas
from blockbuddies.party.phones import phoneless
from blockbuddies.party.players import Player
from blockbuddies.party.refusals import RefusedError
from blockbuddies.party.state import Lineup, Party


def for_the_cup(party: Party, cup: Cup, number: int) -> Lineup:
    fixture, players = cup.next_fixture, {player.id: player for player in party.players}
    seats = tuple(players[cup.players[index].id] for index in fixture.players)
    return Lineup(number, fixture.game, fixture.mode, fixture.seed, seats, True, fixture.arena, fixture.twist)


def for_one_game(party: Party, action: PlayOne, games: Library) -> Lineup:
    """People come before bots, and take turns if they are too many."""
    mode, number = games.find_mode(action.game, action.mode), party.matches + 1
    if not mode or games[action.game].controls.shared or (games[action.game].campaign and not action.seats):
        raise RefusedError(refusals.NOT_NOW)
    in_turn = deque(party.people)
    in_turn.rotate(-party.matches * mode.seats[-1])
    ranked = sorted([*in_turn, *_bots_for(party, mode)], key=lambda player: player.presence != "here")
    chosen = action.seats or [each.id for each in party.players if each in ranked[: mode.seats[-1]]]
    seats = _still_here(party, chosen)
    if len(seats) not in mode.seats:
        raise RefusedError(refusals.TOO_FEW)
    if _lacks_phones(mode, seats) and not action.seats:  # a host with no window has no phones to offer
        raise RefusedError(TOO_FEW_PHONES)
    seed = Random(f"{party.seed} match {number}").randrange(10**6) if action.seed is None else action.seed
    arena = next(iter(fresh_arenas(games, action.game, action.mode, (), Random(seed))), "")
    planned = action.seed is not None
    return Lineup(
        number, action.game, action.mode, seed, seats, arena=arena, planned=planned, boosts=action.boosts
    )


def rematch(party: Party, lineup: Lineup, games: Library) -> Lineup:
    mode = games[lineup.game].mode(lineup.mode)
    if not (changed := with_changes(party, lineup, mode)):
        enough = len(party.players) in mode.seats
        raise RefusedError(TOO_FEW_PHONES if enough and mode.needs_phones else refusals.TOO_FEW)
    arena = following(lineup.arena, games.arenas_of(lineup.game, lineup.mode)) if lineup.arena else ""
    return replace(changed, number=party.matches + 1, seed=lineup.seed + 1, arena=arena)


def with_changes(party: Party, lineup: Lineup, mode: Mode[Any]) -> Lineup | None:
    """A practice outside the cup, after people have come, gone or changed. None if too few are left."""
    seats = _still_here(party, [player.id for player in lineup.seats])
    newcomers = [player for player in party.people if not lineup.seat_of(player.id)]
    seats = (*seats, *newcomers)[: mode.seats[-1]]
    lost_phones = _lacks_phones(mode, seats) and not _lacks_phones(mode, lineup.seats)
    return replace(lineup, seats=seats) if len(seats) in mode.seats and not lost_phones else None


def chosen_rules(lineup: Lineup, games: Library) -> dict[str, object]:
    """The rules that a lineup changes. A single game is full length, with a level drawn as in a cup."""
    mode = games[lineup.game].mode(lineup.mode)
    rules = mode.options.rules_with(lineup.arena, lineup.twist)
    rules |= games.own_arenas.get((lineup.game, lineup.mode), {}).get(lineup.arena, {})
    if mode.cup:
        rules |= mode.cup.drawn(lineup.seed) if lineup.in_cup else mode.cup.variant(lineup.seed)
    return rules


def setup_of(lineup: Lineup, rules: Struct, games: Library) -> Setup:
    game, seats = games.named(lineup.game), lineup.seats
    if lineup.level is not None:  # every seat exists, for whoever drops in
        spares = [each for each in USUAL_BUDDIES if all(each.color != seat.buddy.color for seat in seats)]
        buddies = (*(player.buddy for player in seats), *spares)[: game.most_seats]
        return Setup(game, lineup.mode, (HUMAN,) * len(buddies), lineup.seed, rules, buddies=buddies)
    boosts = tuple(player.boost for player in seats) if game.mode(lineup.mode).boost else ()
    if game.mode(lineup.mode).needs_phones:
        rules = with_phoneless(rules, phoneless(seats))
    return Setup(
        game,
        lineup.mode,
        tuple(player.kind for player in seats),
        lineup.seed,
        rules,
        lineup.boosts if len(lineup.boosts) == len(seats) else boosts,
        tuple(player.buddy for player in seats),
    )


def _lacks_phones(mode: Mode[Any], seats: Sequence[Player]) -> bool:
    return mode.needs_phones and not can_deal_secrets(len(seats), phoneless(seats))


def _bots_for(party: Party, mode: Mode[Any]) -> list[Player]:
    """The party's bots stay out of what people are making."""
    return [player for player in party.players if not player.is_person and mode.stand_ins]


def _still_here(party: Party, ids: Sequence[str]) -> tuple[Player, ...]:
    return tuple(player for id in ids if (player := party.player(id)))
