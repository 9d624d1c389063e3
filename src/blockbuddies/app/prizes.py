"""Hands over, on screen, whatever players have earned and not yet been shown."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from functools import partial

from blockbuddies.app.shell import Shell
from blockbuddies.controls import wardrobe
from blockbuddies.controls.local_players import role_of
from blockbuddies.core.buddies import Buddy
from blockbuddies.party.players import local_id_of, player_id
from blockbuddies.party.prizes import Look, new_prizes
from blockbuddies.storage.records import Records
from blockbuddies.ui.party.prizes import Gift, PrizeCard


def people_here(shell: Shell) -> dict[str, Buddy]:
    """This home's people who are awake at its party, by local id."""
    awake = shell.players.awake.values() if shell.players else ()
    return {local_id_of(player.id): player.buddy for player in awake}


def prizes_await(shell: Shell) -> bool:
    """Whether anyone who is awake at this home's party has yet to be shown one."""
    return bool(shell.players and _next_prizes(shell.players.records, people_here(shell)))


def hand_over_prizes(
    shell: Shell, players: Mapping[str, Buddy], then: Callable[[], None] = lambda: None
) -> None:
    """`players` are this home's people, by local id. Each card has one new prize for each who has any left.

    `then` is called once the last card has closed, or at once if nothing is new. What they put on is in the
    records by then, and at a party in the party too.
    """
    ui, party, buddies = shell.ui, shell.players, dict(players)
    records = party.records if party else Records(ui.games, ui.notify, shell.saves)
    beneath = ui.screens.top
    new = _next_prizes(records, buddies)
    if not new:
        then()
        return

    def wear(id: str, look: Look) -> None:
        buddies[id] = look.on(buddies[id])
        if party and (player := party.home.party.player(player_id(party.home.id, id))):
            ui.refuse(wardrobe.wear(party, player, look, role_of(ui.screens.acting)))
        else:
            records.dress(id, buddies[id])

    def go_on() -> None:
        ui.screens.pop_to(beneath)
        hand_over_prizes(shell, buddies, then)

    devices = {local_id_of(player.id): device for device, player in party.awake.items()} if party else {}
    gifts = [Gift(buddies[id], look, partial(wear, id, look), devices.get(id)) for id, look in new.items()]
    records.note_handed_over({id: look.key for id, look in new.items()})
    ui.screens.push(PrizeCard(ui, gifts, go_on))


def _next_prizes(records: Records, players: Iterable[str]) -> dict[str, Look]:
    new = {id: new_prizes(records.deeds(id), records.career(id).handed_over) for id in players}
    return {id: looks[0] for id, looks in new.items() if looks}
