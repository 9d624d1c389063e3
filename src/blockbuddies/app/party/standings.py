"""The standings, the bonus awards and the podium, where everyone stands on a tower of their points."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from blockbuddies.app.party.moments import clips_of
from blockbuddies.app.prizes import hand_over_prizes, people_here
from blockbuddies.app.replays.highlight import HighlightScreen
from blockbuddies.app.skip_vote import SkipVote
from blockbuddies.core.language import N_
from blockbuddies.party.screens import screen_for
from blockbuddies.party.state import Party
from blockbuddies.ui.button import Choice
from blockbuddies.ui.party import cup_scenes
from blockbuddies.ui.party.score_towers import Scoreboard, TowersCard

if TYPE_CHECKING:
    from blockbuddies.app.party.screen import PartyScreen

GOING_ON_SECONDS, CHEERING_SECONDS = 5, 7
ENDS_NOTHING = ("finish_later", "leave", "wait", "phones")  # buttons that anyone may press during a show


class StandingsScene:
    def __init__(self, owner: PartyScreen) -> None:
        self._owner, self._vote = owner, SkipVote(owner.shell, in_every_home=True)
        shown, menus = screen_for(owner.party, owner.home.id), owner.menus
        choices: list[Choice] = [
            (id, label, partial(menus.act, action)) for id, label, action in shown.offers
        ]
        cup, then = owner.party.cup, None
        assert cup
        self._clips = clips_of(owner.moments, cup.id) if shown.kind == "podium" else []
        # Only a cup that has just had a result goes on by itself.
        if (
            choices
            and shown.kind in ("standings", "surprises")
            and (cup.finished or not cup.next_fixture.chosen)
        ):
            then = GOING_ON_SECONDS, choices[0][2]
        if not choices:
            choices = [menus.waiting_for_the_host, menus.players_choice, menus.leaving]
        elif shown.kind == "welcome":
            choices.append(("back", N_("Back"), menus.ask_to_end))
        elif shown.kind == "podium":
            choices.append(("records", N_("Records"), menus.show_records))
        elif len(choices) > 1:
            choices.append(("finish_later", N_("Finish later"), menus.ask_to_end))
        if self._clips:
            choices.insert(1, ("moments", N_("Best moments"), self._show_moments))
        if shown.kind == "podium":
            then = CHEERING_SECONDS, self._hand_over_prizes
        by_id = {id: action for id, _, action in choices}
        back = by_id.get("back") or by_id.get("island") or choices[0][2]
        invites = shown.kind in ("welcome", "standings")
        phones = (owner.shell.phone_url, owner.shell.open_phones) if invites else None
        boards, is_news = self._boards(owner.party), shown.kind != "welcome"
        self.screen = TowersCard(owner.ui, boards, choices, back, phones, is_news, then, self._may_cut_short)

    def follow(self, party: Party) -> None:
        self.screen.show(self._boards(party))

    def _may_cut_short(self, id: str) -> bool:
        return id in ENDS_NOTHING or self._vote.ask()

    def _hand_over_prizes(self) -> None:
        hand_over_prizes(self._owner.shell, people_here(self._owner.shell), self._show_moments)

    def _show_moments(self, number: int = 0) -> None:
        owner = self._owner
        owner.ui.screens.pop_to(self.screen)
        if number < len(self._clips):
            show_next = partial(self._show_moments, number + 1)
            owner.ui.screens.push(HighlightScreen(owner.shell, self._clips[number], show_next))

    def _boards(self, party: Party) -> list[Scoreboard]:
        owner, cup = self._owner, party.cup
        assert cup
        shown, games = screen_for(party, owner.home.id), owner.ui.games
        if shown.kind == "podium":
            return cup_scenes.countdown(
                cup, cup_scenes.podium(cup, games, owner.keeper.new_hat, owner.ui.viewport.wide)
            )
        if shown.kind == "surprises" and cup.surprises:
            return cup_scenes.surprises(cup, games)
        asleep = {each.id for each in party.people if each.presence != "here"}
        return [cup_scenes.standings(cup, games, shown.title, asleep)]
