"""How people come, go and change their buddies. All of it works in every phase."""

from collections.abc import Callable, Collection
from itertools import chain, count

from msgspec.structs import replace

from blockbuddies.core.buddies import COLORS, MOST_PLAYERS, Buddy
from blockbuddies.core.game import SKILLS
from blockbuddies.core.names import LONGEST_NAME
from blockbuddies.party import refusals
from blockbuddies.party.actions import AddBot, Dress, Join, Rename
from blockbuddies.party.cup.cup import Cup
from blockbuddies.party.players import Player, Presence, home_of, migrated_id, player_id
from blockbuddies.party.refusals import RefusedError
from blockbuddies.party.state import Party, Practice, Voting


def join(party: Party, action: Join) -> Party:
    if home_of(action.player) != party.host and not knows(party, action.player):
        # A cup from before there were ids knows a visitor only by name.
        party = _change_id(party, player_id("", migrated_id(action.buddy.name)), action.player)
    if known := party.player(action.player):
        if not known.is_person:
            raise RefusedError(refusals.NOT_YOURS)
        return _put(party, replace(known, own_buddy=action.buddy, presence="here", device=action.device))
    if len(party.people) == MOST_PLAYERS:
        raise RefusedError(refusals.FULL)
    if len(party.players) == MOST_PLAYERS:  # a bot gives way
        bots = [player.id for player in party.players if not player.is_person]
        party = remove(party, bots[-1:])
    player = Player(
        action.player,
        action.buddy,
        action.buddy,
        action.boost,
        device=action.device,
        keeps_color=action.keeps_color,
    )
    return _add(party, player)


def add_bot(party: Party, action: AddBot) -> Party:
    if len(party.players) == MOST_PLAYERS:
        raise RefusedError(refusals.FULL)
    if knows(party, action.player) or action.skill not in SKILLS:
        raise RefusedError(refusals.NOT_NOW)
    return _add(party, Player(action.player, action.buddy, action.buddy, kind=action.skill))


def remove(party: Party, ids: Collection[str]) -> Party:
    return replace(party, players=tuple(player for player in party.players if player.id not in ids))


def set_presence(party: Party, presence: Presence, chosen: Callable[[Player], bool]) -> Party:
    players = (
        replace(each, presence=presence) if each.is_person and chosen(each) else each
        for each in party.players
    )
    return replace(party, players=tuple(players))


def dress(party: Party, player: Player, action: Dress) -> Party:
    if action.skill and (player.is_person or action.skill not in SKILLS):
        raise RefusedError(refusals.NOT_NOW)
    if action.color and not may_take_color(party, player.id, action.color):
        raise RefusedError(refusals.COLOR_TAKEN)

    def changed(buddy: Buddy) -> Buddy:
        return Buddy(
            buddy.name,
            action.color or buddy.color,
            action.hat or buddy.hat,
            action.face or buddy.face,
            action.dance or buddy.dance,
        )

    try:
        dressed = replace(
            player,
            buddy=changed(player.buddy),
            own_buddy=changed(player.own_buddy),
            boost=player.boost if action.boost is None else action.boost,
            kind=action.skill or player.kind,
            keeps_color=player.keeps_color or bool(action.color),
        )
    except ValueError as error:  # no such colour or hat
        raise RefusedError(refusals.NOT_NOW) from error
    return _unready(_put(_vacate(party, dressed, player.buddy.color), dressed), player.id)


def rename(party: Party, player: Player, action: Rename) -> Party:
    """Their place and points go with them, unless the party already has some for who they turn out to be."""
    if home_of(action.new_id) != player.home:
        raise RefusedError(refusals.NOT_YOURS)
    name, asleep = action.buddy.name, party.player(action.new_id)
    others = [each for each in party.players if each.id != player.id]
    at_home = [each for each in others if each.home == player.home and each is not asleep]
    namesake = any(each.own_buddy.name.casefold() == name.casefold() for each in at_home)
    if namesake or (asleep and asleep is not player and asleep.presence == "here"):
        raise RefusedError(refusals.already_here(name))
    if action.new_id != player.id and knows(party, action.new_id):
        if not player.is_person:
            raise RefusedError(refusals.NOT_NOW)
        arrival = Join(action.new_id, action.buddy, action.boost, player.device, keeps_color=True)
        return join(remove(party, [player.id]), arrival)
    shown_name = numbered(name, [each.name for each in others])
    free = may_take_color(party, player.id, action.buddy.color)
    renamed = replace(
        player,
        id=action.new_id,
        buddy=replace(
            action.buddy, name=shown_name, color=action.buddy.color if free else player.buddy.color
        ),
        own_buddy=action.buddy,
        boost=action.boost,
        keeps_color=player.keeps_color or action.buddy.color != player.buddy.color,
    )
    party = _change_id(party, player.id, renamed.id)
    return _unready(_put(_vacate(party, renamed, player.buddy.color), renamed), renamed.id)


def gather(party: Party, cup: Cup) -> Party:
    """Bring in the cup's players. Its people are away until they join, and bots that it lacks go."""
    party = remove(
        party, [each.id for each in party.players if not each.is_person and cup.entry_of(each.id) is None]
    )
    for index in cup.present:
        entry = cup.players[index]
        if len(party.players) < MOST_PLAYERS and not party.player(entry.id):
            player = Player(
                entry.id, entry.buddy, entry.buddy, entry.boost, entry.kind, entry.device, keeps_color=True
            )
            party = _add(party, replace(player, presence="away") if player.is_person else player)
    return party


def knows(party: Party, id: str) -> bool:
    """Whether someone is here, or has points or a seat to come back to."""
    in_a_cup = any(cup.entry_of(id) is not None for cup in (party.cup, party.saved_cup) if cup)
    return bool(party.player(id) or in_a_cup or (party.lineup and party.lineup.seat_of(id)))


def may_take_color(party: Party, id: str, color: str) -> bool:
    return not any(each.buddy.color == color and each.id != id and each.keeps_color for each in party.players)


def numbered(name: str, taken: Collection[str]) -> str:
    """The name itself if it is free, and otherwise one such as "Fox 2"."""
    folded = {each.casefold() for each in taken}
    others = (f"{name[: LONGEST_NAME - 1 - len(str(number))].rstrip()} {number}" for number in count(2))
    return next(each for each in chain([name], others) if each.casefold() not in folded)


def _add(party: Party, player: Player) -> Party:
    """Add a player, with their own name and colour if those are free, and otherwise with others."""
    worn, color = [each.buddy.color for each in party.players], player.buddy.color
    spare = next(each for each in COLORS if each not in worn)
    if color in worn and not (player.keeps_color and may_take_color(party, player.id, color)):
        color = spare
    name = numbered(player.name, [each.name for each in party.players])
    player = replace(player, buddy=replace(player.buddy, name=name, color=color))
    party = _vacate(party, player, spare)
    return replace(party, players=(*party.players, player))


def _vacate(party: Party, player: Player, spare: str) -> Party:
    """Whoever else wears this player's colour gets the spare one."""
    for wearer in party.players:
        if wearer.id != player.id and wearer.buddy.color == player.buddy.color:
            return _put(party, replace(wearer, buddy=replace(wearer.buddy, color=spare)))
    return party


def _put(party: Party, player: Player) -> Party:
    return replace(party, players=tuple(player if each.id == player.id else each for each in party.players))


def _unready(party: Party, id: str) -> Party:
    if not isinstance(phase := party.phase, Practice):
        return party
    return replace(party, phase=replace(phase, ready=tuple(each for each in phase.ready if each != id)))


def _change_id(party: Party, old: str, new: str) -> Party:
    def changed(players: tuple[Player, ...]) -> tuple[Player, ...]:
        return tuple(replace(each, id=new) if each.id == old else each for each in players)

    if lineup := party.lineup:
        party = replace(
            party, phase=replace(party.phase, lineup=replace(lineup, seats=changed(lineup.seats)))
        )
    if isinstance(vote := party.phase, Voting):
        votes = {new if id == old else id: gate for id, gate in vote.votes.items()}
        party = replace(
            party, phase=replace(vote, votes=votes, picker=new if vote.picker == old else vote.picker)
        )
    return replace(party, players=changed(party.players), cup=party.cup and party.cup.with_id(old, new))
