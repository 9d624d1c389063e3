"""The way through a party: the island, each match between its practice and the standings, the podium."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from random import Random
from typing import TYPE_CHECKING

from blockbuddies.app.devices import key_sets
from blockbuddies.app.party.lobby import LobbyFlow
from blockbuddies.app.party.match import CupMatch
from blockbuddies.app.party.one_game import line_up
from blockbuddies.app.party.ready import ReadyFlow
from blockbuddies.app.shell import Shell
from blockbuddies.catalog import GAMES
from blockbuddies.controls.guests import Guests
from blockbuddies.core.game import HUMAN, SKILLS, Ends, Game
from blockbuddies.core.language import N_, NC_
from blockbuddies.core.setup import Setup
from blockbuddies.cup.cup import Cup
from blockbuddies.cup.schedule import PLAYER_COUNTS
from blockbuddies.session import Live
from blockbuddies.storage.cup import cup_file
from blockbuddies.storage.records import Records
from blockbuddies.ui.button import Choice
from blockbuddies.ui.confirm import Confirm
from blockbuddies.ui.hub import MENU_TUNE
from blockbuddies.ui.party import cup_scenes
from blockbuddies.ui.party.cup_menu import CupChoices, CupMenu
from blockbuddies.ui.party.guests import GuestsCard
from blockbuddies.ui.party.one_game import OneGameMenu
from blockbuddies.ui.party.online import NewsCard
from blockbuddies.ui.party.ready import billing_alone, billing_of
from blockbuddies.ui.party.records import RecordsCard
from blockbuddies.ui.screen import Screen

if TYPE_CHECKING:
    from blockbuddies.app.party.hosting import Hosting
    from blockbuddies.app.party.online import OnlineParty
    from blockbuddies.net.invite import Address, Invite
    from blockbuddies.net.messages import SceneKind


def open_party(
    shell: Shell, to_hub: Callable[[], None], then: Callable[[PartyScreen], None] | None = None
) -> None:
    """The stack of screens is empty when this is called, and `to_hub` empties it again."""
    screen = PartyScreen(shell, to_hub)
    shell.ui.screens.push(screen)
    screen.begin()
    if then:
        then(screen)


class PartyScreen(Screen):
    """The bottom screen of a party. It draws nothing itself: one scene or match at a time lies over it."""

    def __init__(self, shell: Shell, to_hub: Callable[[], None]) -> None:
        super().__init__(shell.ui)
        self.shell, self._to_hub = shell, to_hub
        self._file, self._records = cup_file(shell.saves), Records(self.ui.tell, shell.saves)
        self.guests = shell.guests = Guests(shell.party, self._records)
        self.cup: Cup | None = None  # that is being played
        self._saved: Cup | None = None  # an unfinished one that a new cup would replace
        self._choices = CupChoices()
        self._show_again: Callable[[], None] | None = None  # if the guests change
        self._shown_for = (0, 0)  # the guests' version, and the number of screens
        self._online: OnlineParty | None = None
        self._planned: Setup | None = None  # the match that the command line asked to host
        self._turns = 0  # of single games, so that those who sit one out get the next

    @property
    def online(self) -> OnlineParty:
        if not self._online:
            from blockbuddies.app.party.online import OnlineParty

            self._online = OnlineParty(self)
        return self._online

    @property
    def practising(self) -> ReadyFlow | None:
        live = self.shell.live
        return live.flow if live and isinstance(live.flow, ReadyFlow) else None

    @property
    def _hosting(self) -> Hosting | None:
        return self._online.hosting if self._online else None

    @property
    def _visiting(self) -> bool:
        return bool(self._online and self._online.visiting)

    def host(self, direct: Address | None, setup: Setup | None, seats: Sequence[str]) -> None:
        """As the command line asks. With a `setup`, the menu offers that match."""
        self._planned = setup
        self.online.host(direct)
        for kind in seats if setup else ():
            if kind == HUMAN and self.guests.free_key_sets:
                self.guests.welcome(self.guests.free_key_sets[0])
            elif kind in SKILLS:
                self.guests.add(kind)
        assert self._hosting
        print(self._hosting.invite, flush=True)

    def visit(self, invite: Invite, people: int) -> None:
        self.to_island()
        for keys in self.guests.free_key_sets[:people]:
            self.guests.welcome(keys)
        self.online.visit(invite)

    def ask_to_part(self) -> None:
        self.online.ask_to_part()

    def forget_the_cup(self) -> None:
        """This home's own stays saved, for when it is back from a visit."""
        self._saved, self.cup = self.cup or self._saved, None

    def begin(self) -> None:
        saved, notice = self._file.load()
        self.ui.tell(notice)
        if not saved or (saved.finished and self._records.has_counted(saved)):
            self.to_island()
        elif saved.finished:  # the game was closed before its podium
            self._show_podium(saved)
        else:
            self._saved = saved
            resume = ("resume", N_("Resume"), partial(self._resume, saved))
            choices = (
                resume,
                ("new_party", N_("New party"), self.to_island),
                ("back", N_("Back"), self.quit),
            )
            self.show(
                cup_scenes.standings(self.ui, saved, N_("Welcome back"), choices, self.quit), open=False
            )

    def to_island(self) -> None:
        self.clear()
        label = (
            N_("Menu")
            if self._visiting
            else N_("Go on")
            if self.cup
            else NC_("start the match", "Play")
            if self._planned
            else N_("Party Cup")
        )
        other_homes = None if self._visiting else lambda: self.online.show_ways()
        self.show(LobbyFlow(self.shell, self.guests, label, self._open_menu, other_homes).screen)
        self._tell_guests("island")

    def quit(self) -> None:
        self._to_hub()

    def key(self, key: str, down: bool) -> None:
        key_sets.press(self.shell, key, down)

    def update(self, seconds: float) -> None:
        if self._online:
            self._online.update()
        if not self.shell.live:
            self.ui.speaker.play_music(MENU_TUNE)
        version, screens = self._shown_for
        if self._show_again and version != self.guests.version and len(self.ui.screens) == screens:
            self._show_again()

    def save(self) -> None:
        """Each result is saved as it comes, so this matters only if a file has vanished since."""
        self.ui.tell(self._file.restore())
        self._records.restore()

    def close(self) -> None:
        self.save()
        if self._online:
            self._online.close()
        self.shell.guests = None
        self.shell.party.dismiss()
        super().close()

    def clear(self) -> None:
        """Close what is shown, before the next match takes its place as the live one."""
        self.ui.screens.pop_to(self)
        self.shell.party.seat(())

    def show(self, screen: Screen, open: bool = True, again: Callable[[], None] | None = None) -> None:
        self.ui.screens.pop_to(self)
        self.ui.screens.push(screen)
        self.guests.open, self._show_again = open, again
        self._shown_for = (self.guests.version, len(self.ui.screens))

    def _back(self) -> Callable[[], None]:
        return partial(self.ui.screens.pop_to, self.ui.screens[-1])

    def _open_menu(self) -> None:
        start: list[Choice] = [("start", N_("Start the cup"), self._ask_to_start)]
        if self.cup:
            start = [
                ("start", N_("Go on with the cup"), self._go_on),
                ("new_cup", N_("New cup"), self._ask_to_start),
            ]
        elif planned := self._planned:
            play = partial(self.play_one, planned.game, planned.mode, planned)
            start = [
                ("start", planned.game.short_title, play),
                ("new_cup", N_("Party Cup"), self._ask_to_start),
            ]
        linking: list[Choice] = [("invite", N_("Invite"), lambda: self.online.show_invite())]
        if not self._hosting:
            linking.append(("join", N_("Join"), lambda: self.online.ask_for_a_code()))
        others = (
            (
                "one_game",
                N_("One game"),
                lambda: self.ui.screens.push(OneGameMenu(self.ui, self.play_one, self._back())),
            ),
            *linking,
            (
                "players",
                N_("Players"),
                lambda: self.ui.screens.push(GuestsCard(self.ui, self.guests, self._back())),
            ),
            ("phones", N_("Phones"), self.shell.open_phones),
            ("records", N_("Records"), self._show_records),
            ("settings", N_("Settings"), self.shell.open_settings),
            ("more_games", N_("More games"), self.quit),
        )
        if self._visiting:
            kept = [each for each in others if each[0] in ("players", "phones", "settings")]
            choices = [
                ("back", N_("Island"), self._back()),
                *kept,
                ("part", N_("Leave the party"), self.ask_to_part),
            ]
            words = N_("The host chooses the games, and this screen follows.")
            self.ui.screens.push(NewsCard(self.ui, N_("Visiting"), words, choices, back=self._back()))
        else:
            self.ui.screens.push(CupMenu(self.ui, self._choices, start, others, self._back()))

    def _tell_guests(self, kind: SceneKind, cup: Cup | None = None, setup: Setup | None = None) -> None:
        if self._hosting:
            self._hosting.show(kind, cup, setup)

    def _start_match(self, setup: Setup, record: Callable[[Live], None], go_on: Callable[[], None]) -> None:
        hosting = self._hosting if self._hosting and self._hosting.room.guests else None
        flow = hosting.match(setup, record, go_on) if hosting else CupMatch(self.shell, setup, record, go_on)
        self.show(flow.screen, open=False)

    def play_one(self, game: Game, mode: str, planned: Setup | None = None) -> None:
        self.clear()
        chosen, setup = line_up(self.ui, self.guests, game, mode, self._turns, planned)
        self._turns += 1
        self.shell.party.seat(chosen)

        def play() -> None:
            self.clear()
            self.shell.party.seat(chosen)
            self._start_match(setup, lambda _: None, self.to_island)

        if game.mode(mode).ends is Ends.NEVER:  # so there is nothing to practise for
            play()
        else:
            self._tell_guests("practice", None, setup)
            self.show(
                ReadyFlow(self.shell, setup, billing_alone(setup), play, self.to_island).screen, open=False
            )

    def _show_records(self) -> None:
        self.ui.screens.push(RecordsCard(self.ui, self._records, self._back()))

    def _resume(self, saved: Cup) -> None:
        self.cup, self._choices = saved, CupChoices(saved.length, set(saved.struck))
        self.guests.take_from(saved)
        self.to_island()

    def _ask_to_start(self) -> None:
        if (old := self.cup or self._saved) and old.results:
            question = N_("A new cup will replace the unfinished one. Go on?")
            self.ui.screens.push(Confirm(self.ui, question, N_("New cup"), self._start, self._back()))
        else:
            self._start()

    def _start(self) -> None:
        self.guests.make_playable()
        self._saved = None
        self._keep(Cup.drawn(self.guests.entries(), Random(), self._choices.length, self._choices.struck))
        self._show_practice()

    def _go_on(self) -> None:
        self.guests.make_playable()
        self._show_practice()

    def _up_to_date(self) -> Cup | None:
        """The cup with whoever is here now, unless they are too few."""
        assert self.cup
        if newer := self._file.moved_on(self.cup):
            self.cup = newer
            self.guests.take_from(newer)
            self.ui.notify(N_("This cup has been played on elsewhere, so it goes on from there."))
        if self.cup.finished:
            return self.cup
        if len(self.guests.all) not in PLAYER_COUNTS:
            return None
        if (cup := self.cup.with_players(self.guests.entries(self.cup.players))) is not self.cup:
            self._keep(cup)
        return cup

    def _show_practice(self) -> None:
        self.clear()
        if (cup := self._up_to_date()) and not cup.finished:
            setup = self._seat(cup)
            self._tell_guests("practice", cup, setup)
            flow = ReadyFlow(self.shell, setup, billing_of(cup), partial(self._play, cup), self.to_island)
            self.show(flow.screen, again=self._show_practice)
        else:
            self._show_standings()

    def _seat(self, cup: Cup) -> Setup:
        fixture = cup.next_fixture
        game = GAMES[fixture.game]
        self.shell.party.seat([self.guests.number_of(entry) for entry in fixture.players])
        return cup.next_setup(
            game.presentation(fixture.mode).own_files.rules(self.ui, game, fixture.mode, fixture.rules)
        )

    def _play(self, practised: Cup) -> None:
        self.clear()
        if self._up_to_date() == practised:
            self._records.welcome(practised)
            self._start_match(self._seat(practised), self._record, self._show_standings)
        else:
            self._show_standings()

    def _record(self, session: Live) -> None:
        assert self.cup
        self._keep(self.cup.with_result(self.cup.result_of(session.sure), session.feats))

    def _show_standings(self) -> None:
        self.clear()
        if not (cup := self._up_to_date()):
            self.to_island()
        elif cup.finished and cup.surprises:
            self._tell_guests("standings", cup)
            surprise = ("surprises", N_("But wait..."), partial(self._show_surprises, cup))
            self.show(cup_scenes.standings(self.ui, cup, N_("The last match"), [surprise], surprise[2]))
        elif cup.finished:
            self._show_podium(cup)
        else:
            choices = (
                ("next_match", N_("Next match"), self._show_practice),
                ("island", N_("Island"), self.to_island),
                ("finish_later", N_("Finish later"), self.quit),
            )
            self._tell_guests("standings", cup)
            card = cup_scenes.standings(self.ui, cup, N_("Standings"), choices, self.to_island)
            self.show(card, again=self._show_standings)

    def _show_surprises(self, cup: Cup) -> None:
        self._tell_guests("surprises", cup)
        self.show(
            cup_scenes.surprises(
                self.ui, cup, ("podium", N_("And the winner is..."), partial(self._show_podium, cup))
            )
        )

    def _show_podium(self, cup: Cup) -> None:
        """The cup was saved first, so if the game dies before this, the next visit counts it."""
        self._tell_guests("podium", cup)
        hats = set(self._records.hats)
        self._records.count(cup)
        self.cup = None
        choices = (
            ("island", N_("Back to the island"), self.to_island),
            ("records", N_("Records"), self._show_records),
        )
        self.show(cup_scenes.podium(self.ui, cup, next(iter(set(self._records.hats) - hats), ""), choices))

    def _keep(self, cup: Cup) -> None:
        self.cup = cup
        self.ui.tell(self._file.save(cup))
