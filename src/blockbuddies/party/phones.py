"""Which games a party's phones allow. Those of every home count."""

from collections.abc import Sequence

from blockbuddies.core.library import Library
from blockbuddies.core.phones import can_deal_secrets, phoneless_seats
from blockbuddies.party.players import Player


def phoneless(players: Sequence[Player]) -> tuple[int, ...]:
    """The seats of the people who have no phone. Someone whose phone is asleep still has one."""
    with_phones = [seat for seat, player in enumerate(players, start=1) if player.device == "Phone"]
    return phoneless_seats([player.kind for player in players], with_phones)


def not_on_offer(players: Sequence[Player], games: Library) -> list[str]:
    """The games that need phones, unless half of the people have one. With fewer, most would only watch."""
    without, people = phoneless(players), sum(player.is_person for player in players)
    if 2 * len(without) <= people and can_deal_secrets(len(players), without):
        return []
    return [game.id for game in games.values() if any(mode.needs_phones for mode in game.modes.values())]
