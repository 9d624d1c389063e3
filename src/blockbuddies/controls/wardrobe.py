"""What a player of this home can change to: the next name, colour, hat, boost or skill, or any look."""

from blockbuddies.controls.local_players import LocalPlayers
from blockbuddies.core.buddies import BOOSTS, COLORS, EARNED_HATS
from blockbuddies.core.cycling import following
from blockbuddies.core.game import SKILLS
from blockbuddies.party.actions import AddBot, Dress, Role
from blockbuddies.party.newcomers import BOT_NAMES, NICKNAMES, new_buddy, plain_names
from blockbuddies.party.players import Player, local_id_of, player_id, random_id
from blockbuddies.party.prizes import Look, may_wear
from blockbuddies.party.roster import may_take_color


def change(players: LocalPlayers, player: Player, what: str, role: Role) -> str:
    """Returns any refusal."""
    if what == "name":
        offered = names_on_offer(players, player)
        first_try = players.is_guessed(player) and offered[0] != player.name
        return players.rename(player, offered[0] if first_try else following(player.name, offered), role)
    changes = {
        "color": Dress(player.id, color=_next_color(players, player)),
        "hat": Dress(player.id, hat=following(player.buddy.hat, _hats(players, player))),
        "boost": Dress(player.id, boost=following(player.boost, BOOSTS)),
        "skill": Dress(player.id, skill=following(player.kind, SKILLS)),
    }
    return players.home.act(changes[what], role)


def wear(players: LocalPlayers, player: Player, look: Look, role: Role) -> str:
    """It is remembered at once, even if they play nothing in it. Returns any refusal."""
    hat, face, dance = (look.name if look.kind == kind else "" for kind in ("hat", "face", "dance"))
    refusal = players.home.act(Dress(player.id, hat=hat, face=face, dance=dance), role)
    if not refusal and local_id_of(player.id) in players.records.ids.values():
        players.records.dress(local_id_of(player.id), look.on(player.own_buddy))
    return refusal


def names_on_offer(players: LocalPlayers, player: Player) -> list[str]:
    """The remembered players, then nicknames. Their own is among them, and nobody else's who is here."""
    taken = {
        each.own_buddy.name.casefold() for each in players.home.party.players if each.home == player.home
    }
    names = dict.fromkeys([*players.records.by_name, *plain_names(NICKNAMES), player.name])
    return [name for name in names if name == player.name or name.casefold() not in taken]


def add_bot(players: LocalPlayers, role: Role, skill: str = "easy") -> str:
    home = players.home
    buddy = new_buddy(home.party, BOT_NAMES, players.records.by_name)
    return home.act(AddBot(player_id(home.id, random_id()), buddy, skill), role)


def _hats(players: LocalPlayers, player: Player) -> list[str]:
    deeds = players.records.deeds(local_id_of(player.id))
    return [*(hat for hat in EARNED_HATS if may_wear(Look("hat", hat), deeds)), *players.records.hats]


def _next_color(players: LocalPlayers, player: Player) -> str:
    """One that nobody wears, or else one that can be swapped for. Failing both, one that will be refused."""
    party, own = players.home.party, player.buddy.color
    worn = {each.buddy.color for each in party.players} - {own}
    free = [color for color in COLORS if color not in worn]
    loose = [color for color in COLORS if may_take_color(party, player.id, color)]
    return following(own, free if free[1:] else loose if loose[1:] else list(COLORS))
