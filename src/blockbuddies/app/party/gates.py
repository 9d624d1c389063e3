"""The gates between a cup's matches. Running into one is a vote, and the host's clock closes it."""

from __future__ import annotations

from typing import TYPE_CHECKING, cast

from blockbuddies.app.party.gathering import Gathering
from blockbuddies.app.presentation import Presentation
from blockbuddies.controls.local_players import role_of
from blockbuddies.controls.menu import Move
from blockbuddies.controls.press_gate import Source
from blockbuddies.core.events import Cue
from blockbuddies.core.game import DEFAULT_MODE
from blockbuddies.core.setup import Setup
from blockbuddies.core.tick import TICKS_PER_SECOND, ticks
from blockbuddies.island.gates import GATES, GateRunner, Rules
from blockbuddies.party.actions import GoOn, Vote
from blockbuddies.party.state import Party, Voting
from blockbuddies.ui.party.gates import Ballot, GatesView, ballot_of, gates_hud

if TYPE_CHECKING:
    from blockbuddies.app.party.screen import PartyScreen

PRESENTATION = Presentation(GatesView)
DEAF_TICKS = ticks(1.5)  # so that a press that was meant for the standings gives no vote away
SHORTEST_TICKS = ticks(3)  # so that everyone sees what is on offer
SETTLING_TICKS = ticks(1.2)  # after the last vote
SECOND_THOUGHTS_TICKS = ticks(4)  # in its place, for someone who pressed Start and may not have meant it
PATIENT_TICKS = ticks(10)  # for the rest, once someone has voted


class GatesFlow(Gathering):
    def __init__(self, owner: PartyScreen, vote: Voting) -> None:
        super().__init__(owner, Setup(GATES, DEFAULT_MODE, (), vote.number, Rules(len(vote.gates))))
        self._view, self._vote = cast(GatesView, self.screen.runner.view), vote
        self._view.on_enter = self._enter
        self._closes_at: int | None = PATIENT_TICKS if vote.picker else None  # until someone votes, it waits
        self._all_in = False
        self._shown: Ballot | None = None
        self.follow(owner.party)
        if (cup := owner.party.cup) and len(cup.results) + 1 == len(cup.fixtures) and not vote.picker:
            self._view.setting = "night"
            self.ui.speaker.play(Cue("fanfare"))

    @property
    def _someone_passed(self) -> bool:
        return None in self._vote.votes.values()

    def follow(self, party: Party) -> None:
        super().follow(party)
        assert isinstance(party.phase, Voting)
        self._vote, now = party.phase, self.session.match.ticks
        for seat, player in enumerate(party.players, start=1):
            if isinstance(bot := self.session.stand_ins.get(seat), GateRunner):
                bot.gate = self._vote.votes.get(player.id)
        if self._all_in != (all_in := not party.awaited):
            self._all_in = all_in
            settling = SECOND_THOUGHTS_TICKS if self._someone_passed else SETTLING_TICKS
            self._closes_at = max(SHORTEST_TICKS, now + (settling if all_in else PATIENT_TICKS))
        elif self._closes_at is None and any(each.id in self._vote.votes for each in party.people):
            self._closes_at = now + PATIENT_TICKS

    def move(self, move: Move, by: Source) -> bool:
        """Start means "go on", here too: whoever has not chosen does not mind. So a pad's Select pauses."""
        if by and by.kind == "Gamepad":
            move = {Move.BACK: Move.START, Move.START: Move.BACK}.get(move, move)
        if move is Move.BACK:
            self.screen.pause()
        elif move in (Move.START, Move.ACCEPT) and self.session.match.ticks >= DEAF_TICKS:
            for device, player in self._owner.players.awake.items():
                if (device == by if by else device.kind == "Keys") and player in self._owner.party.awaited:
                    self._owner.home.act(Vote(player.id, self._vote.number, None), role_of(device))
        return True

    def layout(self) -> None:
        self.close()
        self._shown = self._ballot()
        self.hud = gates_hud(self.ui, self.screen.stage, self._shown, self.screen.pause)
        self.hud.refresh(None)

    def update(self) -> None:
        if self._shown != self._ballot():
            self.layout()
        if self.hud:
            self.hud.refresh(None)
        if self._view.scene:
            self._view.scene.moods = dict.fromkeys(self.shell.controllers.awaited, "sleeping")
            seats = enumerate(self._entered, start=1)
            self._view.scene.named = [seat for seat, id in seats if self._vote.may_vote(id)]
        due = self._closes_at is not None and self.session.match.ticks >= self._closes_at
        if due and self._owner.home.is_host and self.screen.running and self._owner.party.phase == self._vote:
            self._owner.home.act(GoOn())

    def _ballot(self) -> Ballot:
        seconds = None
        if self._closes_at is not None and (self._someone_passed or not self._all_in):
            seconds = max(0, -((self.session.match.ticks - self._closes_at) // TICKS_PER_SECOND))
        return ballot_of(self._owner.party, self._vote, self.ui.games, seconds, self._view.gate_spacing())

    def _enter(self, seat: int, gate: int) -> None:
        player = self._owner.party.player(self._entered[seat - 1])
        if player and self._vote.may_vote(player.id) and (device := self._owner.players.device_of(player)):
            self._owner.home.act(Vote(player.id, self._vote.number, gate), role_of(device))
