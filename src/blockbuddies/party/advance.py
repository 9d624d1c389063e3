"""The one function that changes a party. It is pure: the host alone runs it, and sends guests the result."""

from collections.abc import Mapping, Sequence
from random import Random

from msgspec.structs import replace

from blockbuddies.core.game import Ends
from blockbuddies.core.library import Library
from blockbuddies.core.names import is_clean
from blockbuddies.party import actions, campaign, lineups, refusals, roster, voting
from blockbuddies.party.actions import WHO_MAY, Action, Actor, PlayerAction, Role
from blockbuddies.party.cup.cup import Cup, CupPlayer
from blockbuddies.party.cup.schedule import PLAYER_COUNTS, cup_games
from blockbuddies.party.phones import not_on_offer
from blockbuddies.party.players import home_of
from blockbuddies.party.refusals import RefusedError
from blockbuddies.party.state import (
    Island,
    Lineup,
    Party,
    Playing,
    Podium,
    Practice,
    Result,
    Standings,
    Surprises,
    Voting,
    Welcome,
)


def open_party(host: str, seed: int, saved: Cup | None = None, seen: Sequence[str] = ()) -> Party:
    """A new party, which offers any saved cup. If that is finished, its podium was never seen, and opens."""
    party = Party(host, seed, cup=saved, seen=tuple(seen))
    if not saved:
        return party
    if saved.finished:
        return replace(party, phase=Podium())
    return replace(roster.gather(party, saved), phase=Welcome())


def advance(party: Party, action: Action, by: Actor, games: Library) -> Party:
    """The party after an action. One that is not allowed raises RefusedError, with the reason."""
    _check_permission(action, by)
    if isinstance(action, actions.SkipGame) and action.game not in party.broken:
        party = replace(party, broken=(*party.broken, action.game))
    games = games.without(party.broken) if party.broken else games
    if isinstance(action, PlayerAction):
        return _settle(_change_player(party, action), games)
    return _settle(_change_homes(party, action) or _change_phase(party, action, games), games)


def foresee(party: Party, action: Action, by: Actor) -> Party:
    """What a guest's action will do to the players, which their home shows before the host answers."""
    _check_permission(action, by)
    assert isinstance(action, PlayerAction)
    return _change_player(party, action)


def _check_permission(action: Action, by: Actor) -> None:
    if by.role not in WHO_MAY[type(action)]:
        reasons: Mapping[Role, str] = {Role.GUEST: refusals.ONLY_THE_HOST, Role.PHONE: refusals.NOT_BY_PHONE}
        raise RefusedError(reasons.get(by.role, refusals.NOT_NOW))
    if isinstance(action, PlayerAction) and home_of(action.player) != by.home:
        raise RefusedError(refusals.NOT_YOURS)


def _change_player(party: Party, action: PlayerAction) -> Party:
    if isinstance(action, actions.Join | actions.AddBot | actions.Rename) and not is_clean(action.buddy.name):
        raise RefusedError(refusals.NOT_NOW)
    match action, party.player(action.player), party.phase:
        case actions.Join() as join, _, _:
            return roster.join(party, join)
        case actions.AddBot() as add, _, _:
            return roster.add_bot(party, add)
        case actions.Leave(), player, _ if player:
            return roster.remove(party, [player.id])
        case actions.GoAway(id), player, _ if player and player.presence == "here":
            return roster.set_presence(party, "away", lambda each: each.id == id)
        case actions.Dress() as dress, player, _ if player:
            return roster.dress(party, player, dress)
        case actions.Rename() as rename, player, _ if player:
            return roster.rename(party, player, rename)
        case actions.ShowStars(id, stars), player, _ if player:
            players = (replace(each, stars=stars) if each.id == id else each for each in party.players)
            return replace(party, players=tuple(players))
        case actions.Ready(id, number), player, Practice(lineup, ready) if player and number == lineup.number:
            return replace(party, phase=Practice(lineup, tuple(dict.fromkeys([*ready, id]))))
        case actions.Vote(id, number, gate), player, Voting() as vote if player and number == vote.number:
            if vote.may_vote(id) and 0 <= (gate or 0) < len(vote.gates):
                return replace(party, phase=replace(vote, votes=vote.votes | {id: gate}))
    raise RefusedError(refusals.NOT_NOW)


def _change_homes(party: Party, action: Action) -> Party | None:
    """The party after another home comes or goes, or None if the action is about something else."""
    match action:
        case actions.HomeCame(home, number):
            return replace(party, homes=party.homes | {home: number})
        case actions.HomeDropped(home):
            return _drop(party, home)
        case actions.HomeLost(home):
            party = roster.set_presence(
                party, "away", lambda each: each.home == home and each.presence == "here"
            )
        case actions.HomeLeft(home):
            party = roster.remove(party, [each.id for each in party.players if each.home == home])
        case _:
            return None
    return replace(_drop(party, home), homes={id: number for id, number in party.homes.items() if id != home})


def _drop(party: Party, home: str) -> Party:
    lineup = party.lineup
    if not lineup or home not in lineup.homes or home in lineup.dropped:
        return party
    return replace(party, phase=replace(party.phase, lineup=replace(lineup, dropped=(*lineup.dropped, home))))


def _for_cups(party: Party, games: Library) -> Library:
    """The games that a cup may draw, which leaves out those that need more phones than the party has."""
    missing = not_on_offer(party.players, games)
    return games.without(missing) if missing else games


def _change_phase(party: Party, action: Action, installed: Library) -> Party:
    if level := campaign.next_lineup(party, action, installed):
        return _start(replace(party, matches=level.number), level)
    cup, saved, games = party.cup, party.saved_cup, _for_cups(party, installed)
    match action, party.phase:
        case actions.Remove(id), _ if party.player(id):
            return roster.remove(party, [id])
        case actions.Excuse(), _:
            return roster.set_presence(party, "excused", lambda each: each.presence == "away")

        case actions.GoOn(), Welcome():
            if len(party.players) in PLAYER_COUNTS and all(each.presence == "here" for each in party.players):
                return _on_with_the_cup(party, games)
            return replace(party, phase=Island())
        case actions.ShelveCup(), Welcome():
            gone = [each.id for each in party.players if each.presence != "here" or not each.is_person]
            return replace(roster.remove(party, gone), phase=Island(), cup=None, saved_cup=cup)
        case actions.ResumeCup(), Island() if saved:
            return replace(roster.gather(party, saved), cup=saved, saved_cup=None)
        case actions.DropCup(), Island():
            return replace(party, cup=None, saved_cup=None)
        case actions.StartCup(length, struck), Island() if not (_is_begun(cup) or _is_begun(saved)):
            if len(party.players) not in PLAYER_COUNTS or not cup_games(games):
                raise RefusedError(refusals.TOO_FEW)
            dice = Random(f"{party.seed} cup {party.matches}")
            cup = Cup.drawn(_entries(party), dice, games, length, struck, party.host, party.seen)
            return _on_with_the_cup(replace(party, cup=cup, saved_cup=None), games)
        case actions.PlayOne() as chosen, Island():
            lineup = lineups.for_one_game(party, chosen, installed)
            party = replace(party, phase=Practice(lineup), matches=lineup.number)
            needs_practice = installed[lineup.game].mode(lineup.mode).ends is not Ends.NEVER
            return party if needs_practice else _start(party, lineup)
        case actions.GoOn(), Island() | Standings() if cup and not cup.finished:
            return _on_with_the_cup(party, games)
        case actions.GoOn(), Voting() as vote if cup:
            cup = voting.decided(cup, vote, games)
            party = replace(party, cup=cup)
            return _hold(party, None if vote.picker else voting.twist_vote(party, cup, games), games)

        case actions.GoOn(), Practice(lineup):
            return _start(party, lineup)
        case actions.Restart(), Playing(lineup):
            again = replace(lineup, number=party.matches + 1)
            return _start(replace(party, matches=again.number), again)
        case actions.Restart(), Result(lineup) if not lineup.in_cup:
            again = lineups.rematch(party, lineup, installed)
            return _start(replace(party, matches=again.number), again)
        case actions.Finish(number, scores, feats, absent), Playing(lineup) if number == lineup.number:
            cup = cup.with_result(scores, feats, absent) if cup and lineup.in_cup else cup
            return replace(party, phase=Result(lineup, scores, absent), cup=cup)
        case actions.GoBack(), Playing(lineup):
            return replace(party, phase=Standings() if lineup.in_cup else Island())
        case actions.GoBack(), Voting() | Practice() | Standings() if not (cup and cup.finished):
            return replace(party, phase=Island())

        case actions.GoOn() | actions.GoBack(), Result(lineup):
            return _to_standings(party) if lineup.in_cup else replace(party, phase=Island())
        case actions.GoOn(), Standings():
            return replace(party, phase=Surprises())
        case actions.GoOn(), Surprises():
            return replace(party, phase=Podium())
        case actions.GoOn(), Podium() if cup:
            gone = [each.id for each in party.players if each.presence == "excused"]
            return replace(roster.remove(party, gone), phase=Island(), cup=None, seen=cup.seen_after(games))

        case actions.SkipGame(game), Practice(lineup) | Playing(lineup) | Result(lineup) if (
            lineup.game == game
        ):
            return _to_standings(party) if lineup.in_cup else replace(party, phase=Island())
        case actions.ReplaceCup(newer), Standings() | Voting() | Practice() | Playing() if (
            cup and newer.id == cup.id
        ):
            return _to_standings(replace(roster.gather(party, newer), cup=newer))
    raise RefusedError(refusals.NOT_NOW)


def _settle(party: Party, installed: Library) -> Party:
    """The cup, a vote, a practice and a campaign follow who is here. A match starts once all are ready."""
    phase, cup, games = party.phase, party.cup, _for_cups(party, installed)
    practice = phase if isinstance(phase, Practice) else None
    enough = len(party.players) in PLAYER_COUNTS
    if cup and enough and isinstance(phase, Island | Voting | Practice | Standings):
        settled = (practice and practice.lineup.in_cup) or (isinstance(phase, Voting) and phase.picker)
        cup = cup.with_players(_entries(party), games, keep_next=bool(settled))
        party = replace(party, cup=cup)
    if isinstance(phase, Voting):
        return replace(party, phase=voting.with_bots_votes(party, cup, phase) if cup and enough else Island())
    if isinstance(phase, Playing) and phase.lineup.level is not None:
        return replace(party, phase=Playing(campaign.with_newcomers(party, phase.lineup, installed)))
    if not practice:
        return party

    was = practice.lineup
    if cup and was.in_cup:
        lineup = lineups.for_the_cup(party, cup, was.number) if enough else None
    else:
        lineup = lineups.with_changes(party, was, installed[was.game].mode(was.mode))
    if not lineup:
        return replace(party, phase=Island())
    if (lineup.game, lineup.mode, lineup.seed) != (was.game, was.mode, was.seed):  # too few were left for it
        return _practice_for_the_cup(party, games)
    ready = tuple(id for id in practice.ready if party.player(id))
    party = replace(party, phase=Practice(lineup, ready))
    return _start(party, lineup) if ready and not party.awaited else party


def _is_begun(cup: Cup | None) -> bool:
    return bool(cup and cup.results)


def _entries(party: Party) -> list[CupPlayer]:
    return [
        CupPlayer(
            each.name,
            each.kind,
            each.buddy.color,
            each.buddy.hat,
            each.boost,
            each.device,
            id=each.id,
            face=each.buddy.face,
            dance=each.buddy.dance,
        )
        for each in party.players
    ]


def _up_to_date(party: Party, games: Library) -> Cup:
    assert party.cup
    if len(party.players) not in PLAYER_COUNTS or not cup_games(games):
        raise RefusedError(refusals.TOO_FEW)
    return party.cup.with_players(_entries(party), games)


def _on_with_the_cup(party: Party, games: Library) -> Party:
    cup = _up_to_date(party, games)
    return _hold(replace(party, cup=cup), voting.game_vote(party, cup, games), games)


def _hold(party: Party, vote: Voting | None, games: Library) -> Party:
    return replace(party, phase=vote, matches=vote.number) if vote else _practice_for_the_cup(party, games)


def _practice_for_the_cup(party: Party, games: Library) -> Party:
    cup, number = _up_to_date(party, games), party.matches + 1
    return replace(party, cup=cup, matches=number, phase=Practice(lineups.for_the_cup(party, cup, number)))


def _start(party: Party, lineup: Lineup) -> Party:
    """Nobody waits any longer for those who are away, and everyone keeps the colour that they play in."""
    party = roster.set_presence(party, "excused", lambda each: each.presence == "away")
    players = tuple(replace(each, keeps_color=each.is_person) for each in party.players)
    return replace(party, players=players, phase=Playing(replace(lineup, homes=party.homes, dropped=())))


def _to_standings(party: Party) -> Party:
    over = party.cup and party.cup.finished and not party.cup.surprises
    return replace(party, phase=Podium() if over else Standings())
