"""The way through a cup: each match between its practice and the standings, and then the podium."""

from __future__ import annotations

from functools import partial
from random import Random
from typing import TYPE_CHECKING

from blockbuddies.app.party.ready import ReadyFlow
from blockbuddies.catalog import GAMES
from blockbuddies.core.language import N_
from blockbuddies.core.setup import Setup
from blockbuddies.cup.cup import Cup
from blockbuddies.cup.schedule import PLAYER_COUNTS
from blockbuddies.session import Live
from blockbuddies.storage.cup import cup_file
from blockbuddies.storage.records import Records
from blockbuddies.ui.confirm import Confirm
from blockbuddies.ui.party import cup_scenes
from blockbuddies.ui.party.cup_menu import CupChoices
from blockbuddies.ui.party.ready import billing_of

if TYPE_CHECKING:
    from blockbuddies.app.party.flow import PartyScreen


class CupFlow:
    def __init__(self, party: PartyScreen, records: Records) -> None:
        self._party, self._ui, self._guests = party, party.ui, party.guests
        self._file, self._records = cup_file(party.shell.saves), records
        self.cup: Cup | None = None  # that is being played
        self._saved: Cup | None = None  # an unfinished one that a new cup would replace
        self.choices = CupChoices()

    def begin(self) -> None:
        saved, notice = self._file.load()
        self._ui.tell(notice)
        if not saved or (saved.finished and self._records.has_counted(saved)):
            self._party.to_island()
        elif saved.finished:  # the game was closed before its podium
            self._show_podium(saved)
        else:
            self._saved = saved
            resume = ("resume", N_("Resume"), partial(self._resume, saved))
            choices = (
                resume,
                ("new_party", N_("New party"), self._party.to_island),
                ("back", N_("Back"), self._party.quit),
            )
            self._party.show(
                cup_scenes.standings(self._ui, saved, N_("Welcome back"), choices, self._party.quit),
                open=False,
            )

    def set_aside(self) -> None:
        """This home's own stays saved, for when it is back from a visit."""
        self._saved, self.cup = self.cup or self._saved, None

    def restore(self) -> None:
        self._ui.tell(self._file.restore())

    def _resume(self, saved: Cup) -> None:
        self.cup, self.choices = saved, CupChoices(saved.length, set(saved.struck))
        self._guests.take_from(saved)
        self._party.to_island()

    def ask_to_start(self) -> None:
        if (old := self.cup or self._saved) and old.results:
            question = N_("A new cup will replace the unfinished one. Go on?")
            self._ui.screens.push(Confirm(self._ui, question, N_("New cup"), self._start, self._party.back()))
        else:
            self._start()

    def _start(self) -> None:
        self._guests.make_playable()
        self._saved = None
        self._keep(Cup.drawn(self._guests.entries(), Random(), self.choices.length, self.choices.struck))
        self._show_practice()

    def go_on(self) -> None:
        self._guests.make_playable()
        self._show_practice()

    def _up_to_date(self) -> Cup | None:
        """The cup with whoever is here now, unless they are too few."""
        assert self.cup
        if newer := self._file.moved_on(self.cup):
            self.cup = newer
            self._guests.take_from(newer)
            self._ui.notify(N_("This cup has been played on elsewhere, so it goes on from there."))
        if self.cup.finished:
            return self.cup
        if len(self._guests.all) not in PLAYER_COUNTS:
            return None
        if (cup := self.cup.with_players(self._guests.entries(self.cup.players))) is not self.cup:
            self._keep(cup)
        return cup

    def _show_practice(self) -> None:
        self._party.clear()
        if (cup := self._up_to_date()) and not cup.finished:
            setup = self._seat(cup)
            self._party.tell_other_homes("practice", cup, setup)
            flow = ReadyFlow(
                self._party.shell, setup, billing_of(cup), partial(self._play, cup), self._party.to_island
            )
            self._party.show(flow.screen, again=self._show_practice)
        else:
            self._show_standings()

    def _seat(self, cup: Cup) -> Setup:
        fixture = cup.next_fixture
        game = GAMES[fixture.game]
        self._party.shell.party.seat([self._guests.number_of(entry) for entry in fixture.players])
        return cup.next_setup(
            game.presentation(fixture.mode).own_files.rules(self._ui, game, fixture.mode, fixture.rules)
        )

    def _play(self, practised: Cup) -> None:
        self._party.clear()
        if self._up_to_date() == practised:
            self._records.welcome(practised)
            self._party.start_match(self._seat(practised), self._record, self._show_standings)
        else:
            self._show_standings()

    def _record(self, session: Live) -> None:
        assert self.cup
        self._keep(self.cup.with_result(self.cup.result_of(session.sure), session.feats))

    def _show_standings(self) -> None:
        self._party.clear()
        if not (cup := self._up_to_date()):
            self._party.to_island()
        elif cup.finished and cup.surprises:
            self._party.tell_other_homes("standings", cup)
            surprise = ("surprises", N_("But wait..."), partial(self._show_surprises, cup))
            self._party.show(
                cup_scenes.standings(self._ui, cup, N_("The last match"), [surprise], surprise[2])
            )
        elif cup.finished:
            self._show_podium(cup)
        else:
            choices = (
                ("next_match", N_("Next match"), self._show_practice),
                ("island", N_("Island"), self._party.to_island),
                ("finish_later", N_("Finish later"), self._party.quit),
            )
            self._party.tell_other_homes("standings", cup)
            card = cup_scenes.standings(self._ui, cup, N_("Standings"), choices, self._party.to_island)
            self._party.show(card, again=self._show_standings)

    def _show_surprises(self, cup: Cup) -> None:
        self._party.tell_other_homes("surprises", cup)
        self._party.show(
            cup_scenes.surprises(
                self._ui, cup, ("podium", N_("And the winner is..."), partial(self._show_podium, cup))
            )
        )

    def _show_podium(self, cup: Cup) -> None:
        """The cup was saved first, so if the game dies before this, the next visit counts it."""
        self._party.tell_other_homes("podium", cup)
        hats = set(self._records.hats)
        self._records.count(cup)
        self.cup = None
        choices = (
            ("island", N_("Back to the island"), self._party.to_island),
            ("records", N_("Records"), self._party.show_records),
        )
        self._party.show(
            cup_scenes.podium(self._ui, cup, next(iter(set(self._records.hats) - hats), ""), choices)
        )

    def _keep(self, cup: Cup) -> None:
        self.cup = cup
        self._ui.tell(self._file.save(cup))
