"""The party's island, where people join and dress their buddies."""

from __future__ import annotations

from functools import partial
from itertools import zip_longest
from typing import TYPE_CHECKING, cast

from blockbuddies.app.party.gathering import Gathering
from blockbuddies.app.presentation import Presentation
from blockbuddies.app.prizes import hand_over_prizes, people_here
from blockbuddies.controls import wardrobe
from blockbuddies.controls.local_players import KEY_SETS, role_of
from blockbuddies.core.buddies import MOST_PLAYERS
from blockbuddies.core.color import WHITE, Color
from blockbuddies.core.game import DEFAULT_MODE
from blockbuddies.core.language import N_, NC_
from blockbuddies.core.setup import Setup
from blockbuddies.island.lobby import LOBBY, WARDROBE, Rules
from blockbuddies.net import advice
from blockbuddies.party.players import Player
from blockbuddies.render.island.rebuilt import MOST_TROPHIES
from blockbuddies.storage.records import Records
from blockbuddies.ui.party.lobby import HINT, Invitation, LobbyView, lobby_hud
from blockbuddies.ui.party.wardrobe import WardrobeCard
from blockbuddies.ui.waiting import wake_up_call

if TYPE_CHECKING:
    from blockbuddies.app.party.screen import PartyScreen

PRESENTATION = Presentation(LobbyView)


class LobbyFlow(Gathering):
    def __init__(self, owner: PartyScreen) -> None:
        super().__init__(owner, Setup(LOBBY, DEFAULT_MODE, (), 0, Rules()))
        self._players = owner.players
        self._view = cast(LobbyView, self.screen.runner.view)
        for game in self.ui.games.values():
            if game.workshop:
                self._view.exhibits = [
                    *self._view.exhibits,
                    *game.presentation(game.workshop.mode).exhibits(),
                ]
        stars = self._players.records.level_stars().values()
        self._view.levels = {level for own in stars for level, names in own.items() if "finished" in names}
        self._view.trophies = trophies(self._players.records)
        self._view.on_stomp = self._stomp
        self._just_back = True
        self._shown: Invitation | None = None
        self.follow(owner.party)
        if (lineup := owner.party.lineup) and owner.home.id in lineup.dropped:
            self.ui.notify_while(advice.DROPPED, lambda: owner.party.lineup is not None)

    def layout(self) -> None:
        self.close()
        owner, self._shown = self._owner, self._invitation()
        other_homes = (lambda: owner.other_homes.show_ways()) if owner.home.is_host else None
        self.hud = lobby_hud(
            self.ui,
            self.screen.stage,
            self._shown,
            self.screen.pause,
            self.shell.open_phones,
            other_homes,
            ("add_bot", N_("Add a bot"), owner.menus.add_bot),
            self.open_wardrobe,
            owner.menus.campaigns() if owner.home.is_host and not owner.party.cup else (),
            owner.menus.leaving,
        )
        self.hud.refresh(None)

    def open_wardrobe(self, player: Player | None = None) -> None:
        """By default for the first who is here."""
        player = player or next(iter(self._players.awake.values()), None)
        if player and self.screen.on_top:
            back = partial(self.ui.screens.pop_to, self.screen)
            self.ui.screens.push(WardrobeCard(self.ui, self._players, player, back))

    def update(self) -> None:
        if self._just_back and self.screen.on_top:  # perhaps from a podium that was left before its prizes
            self._just_back = False
            hand_over_prizes(self.shell, people_here(self.shell))
        if self._shown != self._invitation():
            self.layout()
        if self.hud:
            self.hud.refresh(None)
        if self._view.scene:
            self._view.scene.moods = dict.fromkeys(self.shell.controllers.awaited, "sleeping")

    def _invitation(self) -> Invitation:
        owner, players, awake = self._owner, self._players, self._players.awake
        has_room = len(owner.party.people) < MOST_PLAYERS
        waking = [keys for keys in players.free_key_sets if players.sleeper_for(keys)]
        free = waking or (players.free_key_sets if has_room else [])
        label: str = N_("Party Cup")
        if not owner.home.is_host:
            label = N_("Menu")
        elif owner.party.cup or owner.planned:
            label = N_("Go on") if owner.party.cup else NC_("start the match", "Play")
        return Invitation(
            self.shell.phone_url(),
            tuple((keys.number, awake[keys].side) for keys in KEY_SETS if keys in awake),
            free[0].number if free else 0,
            has_room,
            owner.menus.takes_bots,
            label,
            self._hint(),
            frozenset(device.kind for device in awake),
        )

    def _hint(self) -> str:
        owner, players = self._owner, self._players
        if sleeper := players.asked_to_press or next(iter(players.unclaimed), None):
            return wake_up_call(self.ui, sleeper.name, sleeper.device)
        if owner.party.lineup:
            return N_("You play from the next match")
        if not players.awake:
            return N_("Everyone gets a buddy!")
        return HINT if owner.home.is_host else N_("The host starts the games")

    def _stomp(self, seat: int, changes: str) -> None:
        player = self._owner.party.player(self._entered[seat - 1])
        if not (player and (device := self._players.device_of(player))):
            return
        if changes == WARDROBE:
            self.open_wardrobe(player)
            return
        if changes == "name" and device.kind == "Keys":  # who has a keyboard to type on
            self._owner.menus.ask_name(player)
            return
        self.ui.tell(wardrobe.change(self._players, player, changes, role_of(device)))
        if changes == "boost" and (boosted := self._owner.party.player(player.id)):
            self.ui.notify(_boost_words(boosted.name, boosted.boost))


def trophies(records: Records) -> list[Color | None]:
    """The colour of each cup's winner, who take turns so that all show. Cups that others won have none."""
    looks = records.buddies
    won = (
        [looks[name].buddy.side().color if name in looks else WHITE] * min(record["cup_wins"], MOST_TROPHIES)
        for name, record in records.by_name.items()
    )
    colors = [color for turn in zip_longest(*won) for color in turn if color]
    return [*colors, *[None] * (min(records.cups, MOST_TROPHIES) - len(colors))]


def _boost_words(name: str, boost: int) -> str:
    return (
        N_("{name} has no boost", name=name),
        N_("{name} has a boost, to help them win", name=name),
        N_("{name} has a big boost, to help them win", name=name),
    )[boost]
