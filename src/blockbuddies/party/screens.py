"""What every home shows of a party, and which ways on it offers."""

from typing import Literal, NamedTuple

from blockbuddies.core.language import N_
from blockbuddies.party.actions import Action, GoBack, GoOn, ShelveCup
from blockbuddies.party.state import (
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

Kind = Literal["welcome", "island", "gates", "practice", "match", "standings", "surprises", "podium"]


class Offer(NamedTuple):
    id: str
    label: str
    action: Action


class Shown(NamedTuple):
    """A screen. Another kind or number is another screen, and all else changes in place."""

    kind: Kind
    number: int = 0  # of its vote or match
    title: str = ""
    offers: tuple[Offer, ...] = ()  # the obvious one first


def screen_for(party: Party, home: str) -> Shown:
    """Every home shows the same, but only the host's is offered the ways on."""
    shown = _hosts_screen(party)
    if home == party.host:
        return shown
    # A home that came late to a match, or was dropped from it, waits on its island.
    lineup = party.lineup
    if shown.kind == "match" and lineup and (home not in lineup.homes or home in lineup.dropped):
        return Shown("island")
    return shown._replace(offers=())


def _hosts_screen(party: Party) -> Shown:
    match party.phase:
        case Welcome():
            offers = (Offer("resume", N_("Resume"), GoOn()), Offer("new_party", N_("New party"), ShelveCup()))
            return Shown("welcome", 0, N_("Welcome back"), offers)
        case Voting(number):
            return Shown("gates", number)
        case Practice(lineup):
            return Shown("practice", lineup.number)
        case Playing(lineup) | Result(lineup):
            return Shown("match", lineup.number, offers=(Offer("continue", N_("Continue"), GoOn()),))
        case Standings() if party.cup and party.cup.finished:
            return Shown(
                "standings", 0, N_("The last match"), (Offer("surprises", N_("But wait..."), GoOn()),)
            )
        case Standings():
            offers = (Offer("next_match", N_("Next match"), GoOn()), Offer("island", N_("Island"), GoBack()))
            return Shown("standings", 0, N_("Standings"), offers)
        case Surprises():
            return Shown("surprises", offers=(Offer("podium", N_("And the winner is..."), GoOn()),))
        case Podium():
            return Shown("podium", offers=(Offer("island", N_("Back to the island"), GoOn()),))
    return Shown("island")
