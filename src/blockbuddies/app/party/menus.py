"""The cards that open over a party: its menu, its players and records, and the questions that it asks."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from blockbuddies.controls import wardrobe
from blockbuddies.controls.local_players import KEY_SETS
from blockbuddies.core.buddies import MOST_PLAYERS
from blockbuddies.core.game import MAP, Game
from blockbuddies.core.language import N_, joined
from blockbuddies.core.setup import Setup
from blockbuddies.party import actions
from blockbuddies.party.actions import Action, Role
from blockbuddies.party.cup.schedule import usually_struck
from blockbuddies.party.pages import RUN_TO_VOTE, WAITING_FOR_THE_HOST
from blockbuddies.party.phones import not_on_offer
from blockbuddies.party.players import Player
from blockbuddies.party.state import Voting
from blockbuddies.ui.button import Choice
from blockbuddies.ui.confirm import Confirm
from blockbuddies.ui.naming import NameCard
from blockbuddies.ui.party.cup_menu import CupChoices, CupMenu
from blockbuddies.ui.party.news_card import NewsCard
from blockbuddies.ui.party.one_game import OneGameMenu
from blockbuddies.ui.party.players import PlayersCard
from blockbuddies.ui.party.records import RecordsCard

if TYPE_CHECKING:
    from blockbuddies.app.party.screen import PartyScreen

COMPANY = 4  # someone who is alone gets bots to make this many


class PartyMenus:
    def __init__(self, owner: PartyScreen) -> None:
        self._owner, self._ui, self._players = owner, owner.ui, owner.players
        cup = owner.party.cup
        struck = cup.struck if cup else usually_struck(self._ui.games)
        self.choices = CupChoices(cup.length if cup else "medium", set(struck), set(struck))
        self.players_choice: Choice = ("players", N_("Players"), self.show_players)
        self.leaving: Choice = ("leave", N_("Leave the party"), self.ask_to_leave)
        self.waiting_for_the_host: Choice = ("wait", WAITING_FOR_THE_HOST, lambda: None)

    @property
    def takes_bots(self) -> bool:
        return self._owner.home.is_host and len(self._owner.party.players) < MOST_PLAYERS

    def add_bot(self) -> None:
        self._ui.refuse(wardrobe.add_bot(self._players, self._owner.role))

    def act(self, action: Action) -> None:
        self._owner.act(action)

    def open(self) -> None:
        owner, shell, back = self._owner, self._owner.shell, self._ui.screens.way_back()
        tools: list[Choice] = [("phones", N_("Phones"), shell.open_phones)]
        settings: Choice = ("settings", N_("Settings"), shell.open_settings)
        if owner.home.is_host and isinstance(owner.party.phase, Voting):
            ways: list[Choice] = [
                ("back", N_("Back"), back),
                ("close_vote", N_("Close the vote"), partial(self.act, actions.GoOn())),
                ("island", N_("Island"), partial(self.act, actions.GoBack())),
                *tools,
                ("finish_later", N_("Finish later"), self.ask_to_end),
            ]
            self._ui.screens.push(NewsCard(self._ui, N_("Party Cup"), RUN_TO_VOTE, ways, back=back))
            return
        if not owner.home.is_host:
            keep = owner.keepsakes.choices(back)
            choices = [
                ("back", N_("Island"), back),
                *keep,
                self.players_choice,
                *tools,
                settings,
                self.leaving,
            ]
            words = N_("The host chooses the games, and this screen follows.")
            self._ui.screens.push(NewsCard(self._ui, N_("Visiting"), words, choices, back=back))
            return
        linking: list[Choice] = [("invite", N_("Invite"), lambda: owner.other_homes.show_invite())]
        if not owner.own.room:
            linking.append(("join", N_("Join"), lambda: owner.other_homes.ask_for_a_code()))
        others = (
            ("one_game", N_("One game"), self._show_games),
            *linking,
            self.players_choice,
            ("add_bot", N_("Add a bot"), self._add_bot_and_show),
            *tools,
            ("records", N_("Records"), self.show_records),
            settings,
        )
        people = owner.party.people
        self.choices.suit(
            self._ui.games, on_keys=not people or any(e.device.startswith("Keys") for e in people)
        )
        self.choices.not_on_offer = not_on_offer(owner.party.players, self._ui.games)
        ways = self._ways_to_start()
        # The command line may have planned one, which is then the first way to start.
        campaigns = [each for each in self.campaigns() if each[1] != ways[0][1]]
        self._ui.screens.push(CupMenu(self._ui, self.choices, ways, campaigns, others, self.leaving, back))

    def campaigns(self) -> list[Choice]:
        games = (game for game in self._ui.games.values() if game.campaign)
        return [(game.id, game.short_title, partial(self.play_campaign, game)) for game in games]

    def play_campaign(self, game: Game, level: int = MAP) -> None:
        self._gather_enough(1)
        self.act(actions.PlayLevel(game.id, level))

    def play_one(self, game: Game, mode: str, planned: Setup | None = None) -> None:
        if game.campaign:
            level = getattr(planned.rules, "level", 1) if planned else 1
            self.play_campaign(game, level if level > 1 else MAP)  # rules that chose none say 1 too
            return
        seats, party = game.mode(mode).seats, self._owner.party
        self._gather_enough(max(COMPANY, seats[0]) if seats[0] > 1 and len(party.players) <= 1 else seats[0])
        if planned:
            self.act(actions.PlayOne(game.id, mode, planned.seed + party.matches, boosts=planned.boosts))
        else:
            self.act(actions.PlayOne(game.id, mode))

    def _add_bot_and_show(self) -> None:
        """The list shows that it has come, and is where its skill is chosen."""
        self.show_players()
        self.add_bot()

    def _show_games(self) -> None:
        left_out = not_on_offer(self._owner.party.players, self._ui.games)
        self._ui.screens.push(OneGameMenu(self._ui, self.play_one, self._ui.screens.way_back(), left_out))

    def start_cup(self) -> None:
        party, choices = self._owner.party, self.choices

        def start() -> None:
            self._gather_enough()
            self.act(actions.StartCup(choices.length, tuple(sorted(choices.struck))))

        if any(cup and cup.results for cup in (party.cup, party.saved_cup)):
            question = N_("A new cup will replace the unfinished one. Go on?")
            replace = partial(self._after, actions.DropCup(), start)
            self._ui.screens.push(
                Confirm(self._ui, question, N_("New cup"), replace, self._ui.screens.way_back())
            )
        else:
            start()

    def show_players(self) -> None:
        owner = self._owner

        def change(player: Player, what: str) -> None:
            if what == "name":
                self.ask_name(player)
            elif what == "remove":
                self.act(
                    actions.Leave(player.id) if player.home == owner.home.id else actions.Remove(player.id)
                )
            else:
                self._ui.refuse(wardrobe.change(self._players, player, what, owner.role))

        add_bot = self.add_bot if owner.home.is_host else None
        self._ui.screens.push(
            PlayersCard(self._ui, self._players, change, add_bot, self._ui.screens.way_back())
        )

    def ask_name(self, player: Player) -> None:
        back = self._ui.screens.way_back()

        def rename(name: str) -> None:
            present = self._owner.party.player(player.id)  # they may have left since
            if present and (refusal := self._players.rename(present, name, self._owner.role)):
                self._ui.refuse(refusal)
            else:
                back()

        offered = wardrobe.names_on_offer(self._players, player)
        self._ui.screens.push(NameCard(self._ui, N_("Who is this?"), player.name, offered, rename, back))

    def show_records(self) -> None:
        self._ui.screens.push(RecordsCard(self._ui, self._players.records, self._ui.screens.way_back()))

    def ask_to_leave(self) -> None:
        """A guest goes back to its own island, and the host ends the party."""
        if self._owner.home.is_host:
            self.ask_to_end()
        else:
            self._owner.other_homes.ask_to_disconnect()

    def ask_to_end(self) -> None:
        owner, end = self._owner, self._ui.not_by_phone(self._owner.to_hub)
        if not (self._players.awake or owner.party.homes):
            end()
            return
        notes = [N_("The other homes are sent away.")] if owner.party.homes and owner.home.is_host else []
        if owner.home.is_host and owner.party.cup and not owner.party.cup.finished:
            notes.append(N_("The cup is saved, and can be resumed."))
        question = N_("End the party?") if owner.home.is_host else N_("Leave this party?")
        self._ui.screens.push(
            Confirm(
                self._ui,
                question,
                N_("Leave"),
                end,
                self._ui.screens.way_back(),
                N_("Stay"),
                joined(" ", notes),
            )
        )

    def _ways_to_start(self) -> list[Choice]:
        party, planned = self._owner.party, self._owner.planned
        if party.cup:
            return [
                ("start", N_("Go on with the cup"), self._go_on),
                ("new_cup", N_("New cup"), self.start_cup),
            ]
        resume = (
            "resume",
            N_("Resume"),
            partial(self._after, actions.ResumeCup(), self._owner.back_to_the_scene),
        )
        if planned:
            play = partial(self.play_one, planned.game, planned.mode, planned)
            second = resume if party.saved_cup else ("new_cup", N_("Party Cup"), self.start_cup)
            return [("start", planned.game.short_title, play), second]
        return [("start", N_("Start the cup"), self.start_cup), *([resume] if party.saved_cup else [])]

    def _go_on(self) -> None:
        self._gather_enough()
        self.act(actions.GoOn())

    def _after(self, action: Action, then: Callable[[], None]) -> None:
        if self._owner.act(action):
            then()

    def _gather_enough(self, wanted: int = 0) -> None:
        """Makes sure that a person is here, on keys if need be, and adds bots up to `wanted` players.

        By default only someone who is alone gets bots.
        """
        players, home = self._players, self._owner.home
        if not any(each.presence == "here" for each in home.party.people):
            keyed = (keys for keys in KEY_SETS if players.sleeper_for(keys))
            if keys := next(keyed, None if home.party.people else KEY_SETS[0]):
                players.claim(keys)
        wanted = wanted or (COMPANY if len(home.party.players) == 1 else 0)
        for _ in range(wanted - len(home.party.players)):
            wardrobe.add_bot(players, Role.PROGRAM)
