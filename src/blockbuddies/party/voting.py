"""The votes between a cup's matches, as a party holds them."""

from msgspec.structs import replace

from blockbuddies.core.library import Library
from blockbuddies.party.cup import gates
from blockbuddies.party.cup.cup import Cup
from blockbuddies.party.state import Party, Voting


def game_vote(party: Party, cup: Cup, games: Library) -> Voting | None:
    """The vote for the cup's next game, or None if that is settled already."""
    offered = () if cup.next_fixture.chosen else gates.game_gates(cup, games)
    return Voting(party.matches + 1, offered) if len(offered) > 1 else None


def twist_vote(party: Party, cup: Cup, games: Library) -> Voting | None:
    """The last player's choice of a twist, or None if the match takes none or nobody is there to pick."""
    here = {each.id for each in party.players if each.presence == "here"}
    pickers, offered = [n for n in cup.present if cup.players[n].id in here], gates.twist_gates(cup, games)
    if not pickers or len(offered) < 2:
        return None
    return Voting(party.matches + 1, offered, cup.players[gates.last_of(cup, pickers)].id)


def with_bots_votes(party: Party, cup: Cup, vote: Voting) -> Voting:
    """Bots have made up their minds at once, and whoever has left has no say."""
    votes = {id: gate for id, gate in vote.votes.items() if party.player(id)}
    for bot in (each for each in party.players if not each.is_person and vote.may_vote(each.id)):
        votes[bot.id] = gates.bots_choice(cup, cup.entry_of(bot.id) or 0, vote.gates)
    return replace(vote, votes=votes)


def decided(cup: Cup, vote: Voting, games: Library) -> Cup:
    votes = {entry: gate for id, gate in vote.votes.items() if (entry := cup.entry_of(id)) is not None}
    return gates.through(cup, vote.gates, votes, games)


def weight_of(cup: Cup, id: str) -> int:
    entry = cup.entry_of(id)
    return 0 if entry is None else gates.votes_of(cup).get(entry, 0)
