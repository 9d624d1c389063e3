"""Errands to a party: its island, a cup, the adventure, and another home."""

import json
import textwrap
from collections.abc import Iterator
from functools import partial
from itertools import islice

from blockbuddies.app.live_screen import LiveScreen
from blockbuddies.app.party.campaign import CampaignMatch
from blockbuddies.app.party.lobby import LobbyFlow
from blockbuddies.app.party.match import PartyMatch
from blockbuddies.app.party.practice import PracticeFlow
from blockbuddies.app.party.screen import PartyScreen
from blockbuddies.catalog import GAMES
from blockbuddies.components import Seat
from blockbuddies.components.island import Position
from blockbuddies.controls import wardrobe
from blockbuddies.core.buddies import MOST_PLAYERS
from blockbuddies.core.creations import Creation
from blockbuddies.core.game import HUMAN, MAP
from blockbuddies.core.setup import Setup
from blockbuddies.games.adventure.game import ADVENTURE
from blockbuddies.games.adventure.ui.help import TEACHING_TICKS
from blockbuddies.games.adventure.ui.view import AdventureView
from blockbuddies.games.blocks.course.shared import shipped
from blockbuddies.net.addresses import LOOPBACK
from blockbuddies.party.actions import Role, ShelveCup
from blockbuddies.storage.codes import code_of
from blockbuddies.storage.rules import rules_for
from blockbuddies.ui.confirm import Confirm
from blockbuddies.ui.menu import Menu
from blockbuddies.ui.party.score_towers import TowersCard
from blockbuddies.ui.waiting import WaitingCard
from tools.soak import places
from tools.soak.guide import Errand, Guide
from tools.soak.monkey import MatchScreen

LEVELS_A_LAP = 5
MOST_PRESSES_TO_THE_PODIUM = 200
PIECE_OF_A_CODE = 800  # characters
ROUTES = (
    ("one_game", "blocks"),
    ("join",),
    ("players", "add_bot", "name 1"),
    ("records",),
    ("invite", "direct"),
)
ONLINE_MODES = [(game, mode) for game, mode in places.MODES if not GAMES[game].controls.shared]


def _fill(party: PartyScreen, count: int) -> None:
    """With everyone whom the keyboard seats, and then bots."""
    for keys in party.players.free_key_sets[: max(0, count - len(party.party.players))]:
        party.players.claim(keys)
    for _ in range(count - len(party.party.players)):
        wardrobe.add_bot(party.players, Role.PROGRAM, "normal")


def _is_helping(view: AdventureView) -> bool:
    return bool(view._help and view._help.clip)


class PartyErrands(Guide):
    def laps(self) -> Iterator[list[Errand]]:
        routes, modes = self.in_turn(ROUTES), self.in_turn(ONLINE_MODES)
        while True:
            yield [
                Errand("cup", self._hold_a_cup),
                *(Errand("party", partial(self._browse, route)) for route in islice(routes, 2)),
                Errand("share phone", self._swap_codes_with_a_phone),
                Errand("wardrobe", self._dress_up),
                Errand("adventure map", self._walk_the_map),
                *[Errand("adventure", self._play_a_level)] * LEVELS_A_LAP,
                Errand("homes games", partial(self._host_games, list(islice(modes, 3)))),
                Errand("homes cup", self._host_a_cup),
                Errand("homes adventure", self._host_the_adventure),
                Errand("homes visit", partial(self._visit, *next(modes))),
            ]

    def _party(self) -> PartyScreen | None:
        """None while a card about the player's own arenas is in the way."""
        bottom = self.ui.screens[0]
        return bottom if isinstance(bottom, PartyScreen) else None

    def _await_the_party(self) -> PartyScreen | None:
        """Arenas that were imported are checked first."""
        self.monkey.pass_frames(self._party, 20)
        return self._party()

    def _to_the_island(self, players: int) -> PartyScreen | None:
        self.take_the_usual_keys()
        self.follow("party")
        if party := self._await_the_party():
            party.home.act(ShelveCup())
            party.refresh()
            _fill(party, players)
        return party

    def _browse(self, route: tuple[str, ...]) -> None:
        if self._to_the_island(2):
            self.tap("space")
            self.follow(*route)

    def _dress_up(self) -> None:
        if (party := self._to_the_island(MOST_PLAYERS)) and isinstance(party.scene, LobbyFlow):
            self.monkey.note("opens the wardrobe")
            party.back_to_the_scene()
            party.scene.open_wardrobe()
            self.fool_about()

    def _swap_codes_with_a_phone(self) -> None:
        """It sends a course, and asks for something in return."""
        monkey, phone = self.monkey, self.monkey.phones[0]
        if not monkey.app.phones.server:
            self.follow("phones", "done")
        if not (self._to_the_island(1) and (url := monkey.app.phones.url)):
            return
        course = self.random.choice(list(shipped().values()))
        pieces = textwrap.wrap(code_of(Creation(GAMES.creation_kinds["course"], course)), PIECE_OF_A_CODE)
        sending = [["code", number, len(pieces), text] for number, text in enumerate(pieces, start=1)]
        phone.connect(url)
        phone.send(json.dumps([["choose", "join"]]))
        monkey.pass_frames(lambda: False, 5)
        for items, answer in ((sending, "confirm"), ([["choose", "take_code"]], "item 0")):
            monkey.note(f"phone 0 sends {items[0][:2]}")
            for item in items:
                phone.send(json.dumps([item]))
            monkey.pass_frames(lambda: isinstance(self.top, Menu), 10)
            monkey.frame(60)  # after a refusal, nothing is asked for a while
            monkey.frame()
            self.follow(answer)

    def _walk_the_map(self) -> None:
        self.follow(ADVENTURE.id)
        self._await_the_party()
        self.fool_about()
        self.monkey.run_about(TEACHING_TICKS)
        self.tap("space")

    def _level(self) -> LiveScreen | None:
        live = self.monkey.app.shell.live
        return live if live and isinstance(live.flow, CampaignMatch) else None

    def _play_a_level(self) -> None:
        """It is stuck until help comes, and a friend drops in. Then it starts again, and wins."""
        monkey = self.monkey
        level = self.rarest(places.levels_of(ADVENTURE), lambda number: f"{ADVENTURE.id} level {number}")
        self.take_the_usual_keys()
        monkey.note(f"opens the adventure's level {level}")
        monkey.flow.campaign(ADVENTURE, level)
        if not (party := self._await_the_party()):
            return
        monkey.frame()  # at which the wait for help begins
        monkey.run_about(TEACHING_TICKS)
        if (live := self._level()) and isinstance(view := live.runner.view, AdventureView):
            monkey.pass_frames(partial(_is_helping, view), 30)
            monkey.visits[places.HELP] += _is_helping(view)
        if self.random.random() < 0.5:  # otherwise the run is alone, and is kept to be raced
            _fill(party, 2)
            monkey.frame(0.1)
            monkey.frame(0.1)
            if (live := self._level()) and len(live.session.match.query(Seat, Position)) > 1:
                monkey.visits[places.DROP_IN] += 1
            self.fool_about()
        if live := self._level():
            monkey.note("restarts")
            live.flow.restart()
            monkey.frame()
            monkey.fast_forward()
            monkey.pass_frames(lambda: isinstance(self.top, Menu), 40)
            monkey.frame(2)
            self.follow(self.random.choice(("next", "leave", "again")))

    def _host(self, at_home: int = MOST_PLAYERS - 2) -> PartyScreen | None:
        """Two more play in the other home."""
        if party := self._to_the_island(at_home):
            self.monkey.note("hosts")
            party.other_homes.host((LOOPBACK, 0))
            assert party.other_homes.invite
            self.monkey.other_home.visit(party.other_homes.invite, 2)
            self._let_in(party)
            self.follow("done")
            self.monkey.visits[places.EIGHT_PLAYERS] += len(party.party.players) == MOST_PLAYERS
        return party

    def _let_in(self, party: PartyScreen) -> bool:
        home = self.monkey.other_home
        self.monkey.pass_frames(lambda: home.is_playing or isinstance(self.top, Confirm), 60)
        if not home.is_playing:
            self.follow("confirm")
            self.monkey.pass_frames(lambda: home.is_playing, 60)
        return home.is_playing

    def _lose_the_guest_for_a_while(self, party: PartyScreen) -> None:
        monkey = self.monkey
        monkey.note("the other home dies")
        monkey.other_home.die()
        for _ in range(self.random.randrange(8)):
            monkey.step()
        if self._party() is party:
            monkey.note("the other home returns")
            monkey.other_home.come_back()
            monkey.visits[places.GUEST_RETURNS] += self._let_in(party)

    def _host_games(self, modes: list[tuple[str, str]]) -> None:
        party, monkey = self._host(), self.monkey
        for game, mode in modes:
            if party and self._party() is party:
                monkey.note(f"plays {game} {mode} with the other home")
                party.menus.play_one(GAMES[game], mode)
                if (live := monkey.app.shell.live) and isinstance(live.flow, PracticeFlow):
                    live.flow.restart()
                monkey.fast_forward()
                self._lose_the_guest_for_a_while(party)
                self.fool_about()
                if (live := monkey.app.shell.live) and isinstance(live.flow, PartyMatch):
                    live.flow.leave()

    def _host_a_cup(self) -> None:
        """Only its beginning, since a match between homes cannot be hurried."""
        if party := self._host():
            party.menus.start_cup()
            for _ in range(8):
                if self._party() is party:
                    self._press_onward()
                    if self.random.random() < 0.5:
                        self._lose_the_guest_for_a_while(party)

    def _host_the_adventure(self) -> None:
        party = self._host(self.random.choice((1, 2, MOST_PLAYERS - 2)))
        for level in (MAP, self.random.choice(places.levels_of(ADVENTURE))):
            if party and self._party() is party:
                self.monkey.note(f"plays the adventure's level {level} with the other home")
                party.menus.play_campaign(ADVENTURE, level)
                self.fool_about()
                self._lose_the_guest_for_a_while(party)
                if live := self._level():
                    live.flow.restart()
                self.monkey.fast_forward()

    def _visit(self, id: str, mode: str) -> None:
        if party := self._to_the_island(0):
            monkey, game = self.monkey, GAMES[id]
            monkey.note(f"visits for {id} {mode}")
            seats = (HUMAN, *["hard"] * (game.mode(mode).seats[-1] - 1))
            party.other_homes.visit_as_asked(
                monkey.other_home.host(Setup(game, mode, seats, 0, rules_for(game, mode))), 1
            )
            monkey.pass_frames(lambda: (live := monkey.app.shell.live) and live.session.unstoppable, 100)
            monkey.fast_forward()

    def _hold_a_cup(self) -> None:
        """It takes up whatever cup there is."""
        self.follow("party")
        if (party := self._await_the_party()) and self.random.random() < 0.5:
            _fill(party, MOST_PLAYERS)
        for _ in range(MOST_PRESSES_TO_THE_PODIUM):
            if isinstance(top := self.top, TowersCard) and any(tower.champion for tower in top.towers):
                return
            self._press_onward()

    def _press_onward(self) -> None:
        """In a cup, the focus is nearly always on the way onward."""
        monkey, top = self.monkey, self.top
        if isinstance(top, Menu):
            monkey.frame(1)
            if isinstance(top, WaitingCard):
                monkey.click("go_on_without_them")
            elif isinstance(top, Confirm):
                monkey.click("confirm")
            else:
                monkey.click("close_vote" if "close_vote" in top.buttons else top.focus)
        elif isinstance(top, LiveScreen) and not isinstance(top.flow, PartyMatch):
            monkey.frame(1)
            (top.flow.restart if isinstance(top.flow, PracticeFlow) else top.pause)()
        elif isinstance(top, MatchScreen):
            monkey.fast_forward()
