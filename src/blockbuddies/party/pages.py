"""What a player's phone says: where they stand, and what to do next."""

from typing import NamedTuple

from blockbuddies.core.language import N_, counted, joined
from blockbuddies.core.library import Library
from blockbuddies.core.ranking import places
from blockbuddies.core.words import listed, ordinal
from blockbuddies.party.cup.gates import Gate
from blockbuddies.party.cup.scoring import Line
from blockbuddies.party.players import Player
from blockbuddies.party.screens import screen_for
from blockbuddies.party.state import (
    Island,
    Party,
    Playing,
    Podium,
    Practice,
    Result,
    Standings,
    Voting,
    Welcome,
)

BOT_PLAYED = N_("A bot played for you")
SITTING_OUT = N_("You sit this one out. Cheer them on!")
RUN_TO_VOTE = N_("Run into a gate to vote")
CHANGE_MIND = N_("Run into another gate to change your mind")
WAITING_FOR_THE_HOST = N_("Waiting for the host")


class PlayerPage(NamedTuple):
    status: str = ""  # where they stand
    hint: str = ""  # what to do, or whom the party waits for
    ready: bool = False  # a practice wants nothing more of them


def page_for(party: Party, id: str, games: Library) -> PlayerPage:
    player = party.player(id)
    if not player:
        return PlayerPage()
    status: str
    match party.phase:
        case Voting() as vote:
            return _at_the_gates(party, vote, id, games)
        case Practice(lineup):
            awaited = party.awaited
            if player in awaited:
                return PlayerPage(hint=N_("Practice: tap Ready"))
            waiting = N_("Waiting for {names}", names=listed([each.name for each in awaited]))
            status = N_("You are ready") if lineup.seat_of(id) else SITTING_OUT
            return PlayerPage(status, waiting if awaited else N_("Practice: tap Ready"), ready=bool(awaited))
        case Playing() | Result() if screen_for(party, player.home).kind == "island":
            return PlayerPage(hint=N_("You play from the next match"))
        case Playing(lineup) if lineup.level is not None and not lineup.seat_of(id):
            if len(party.people) > games[lineup.game].most_seats:
                return PlayerPage(SITTING_OUT, N_("You play when a seat is free"))
            return PlayerPage(hint=N_("You play from the next match"))
        case Playing(lineup) if not lineup.seat_of(id):
            return PlayerPage(SITTING_OUT, N_("You play from the next match"))
        case Playing():
            return PlayerPage()
        case Result() as result:
            status = _placing(party, result, id, games)
        case _:
            status = _standing(party, id)
    return PlayerPage(status, _way_on(party, player, games))


def _at_the_gates(party: Party, vote: Voting, id: str, games: Library) -> PlayerPage:
    picker = party.player(vote.picker or "")
    if (gate := vote.votes.get(id)) is not None:
        return PlayerPage(N_("You chose {choice}", choice=title_of(vote.gates[gate], games)), CHANGE_MIND)
    if vote.may_vote(id):
        return PlayerPage(
            _standing(party, id), N_("Run into a gate to pick a twist") if picker else RUN_TO_VOTE
        )
    return PlayerPage(_standing(party, id), N_("{name} picks a twist", name=picker.name if picker else "?"))


def title_of(gate: Gate, games: Library) -> str:
    mode = games.find_mode(gate.game, gate.mode)
    twist = mode.options.twist(gate.twist) if mode else None
    return twist.title if twist else games.title_of(gate.game)


def _placing(party: Party, result: Result, id: str, games: Library) -> str:
    lineup = result.lineup
    if not (seat := lineup.seat_of(id)):
        return N_("You sat this one out")
    if seat in result.absent:
        return BOT_PLAYED
    if (mode := games.find_mode(lineup.game, lineup.mode)) and mode.ranking_scores:
        placing = N_("You came {place}", place=ordinal(places(result.scores)[seat - 1]))
    else:
        placing = counted("{count} star", "{count} stars", result.scores[seat - 1])
    line = _line_of(party, id) if lineup.in_cup else None
    return joined(": ", (placing, f"+{line.gained or 0}")) if line else placing


def _standing(party: Party, id: str) -> str:
    line = _line_of(party, id)
    if not (line and party.cup and party.cup.results):
        return ""
    if isinstance(party.phase, Podium) and line.place == 1:
        return N_("You won the Party Cup!")
    # Translators: a place in the standings, such as "2nd".
    return counted(
        "You are {place}, with {count} point",
        "You are {place}, with {count} points",
        line.points,
        place=ordinal(line.place),
    )


def _line_of(party: Party, id: str) -> Line | None:
    if not (cup := party.cup):
        return None
    # The bonus awards are not counted until the big screen shows them.
    lines = cup.standings_with(()) if isinstance(party.phase, Result | Standings) else cup.standings
    return next((line for line in lines if cup.players[line.player].id == id), None)


def _way_on(party: Party, player: Player, games: Library) -> str:
    cup, hosting = party.cup, player.home == party.host
    match party.phase:
        case Welcome() if hosting:
            return N_("Tap Start to resume the cup")
        case Island() if hosting:
            return N_("Run about! Tap Start when everyone is here")
        case Island():
            return N_("The host starts the games. Start opens the menu")
        case Standings() if cup and not cup.finished and cup.next_fixture.chosen:
            coming = N_("Next: {game}.", game=games.title_of(cup.next_fixture.game))
            return joined(" ", (coming, N_("Tap Start to go on") if hosting else WAITING_FOR_THE_HOST))
    return N_("Tap Start to go on") if hosting else WAITING_FOR_THE_HOST
