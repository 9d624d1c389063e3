"""What each mode of the tag games says between rounds and at the end."""

from dataclasses import replace
from typing import NamedTuple

from blockbuddies.components import Clock, Score
from blockbuddies.components.tag import Champion, Round, Target
from blockbuddies.components.tag.layout import Layout
from blockbuddies.core.color import Color
from blockbuddies.core.game import HUMAN
from blockbuddies.core.language import N_, NC_, joined
from blockbuddies.core.match import Match
from blockbuddies.games.tag.arena_names import title_of
from blockbuddies.games.tag.scene.style import Style
from blockbuddies.games.tag.state import ghosts_of, present_round, ranking_scores
from blockbuddies.session import Session
from blockbuddies.ui import theme
from blockbuddies.ui.result import Standing

HOW_TO_RISE, HOW_TO_DRIP = N_("Hold Jump to float up"), N_("Tag/Dash drops a slowing puddle")
# Translators: the time is up.
TIME_UP = N_("Time!")
# Translators: the round that decides the match.
DECIDER = N_("Decider")
TIPS = {
    "spring": N_("Springs throw you high"),
    "belt_left": N_("Run with the belts, not against them"),
    "syrup": N_("Syrup is slow: hop over it"),
    "water": N_("Jump in the water to leap two floors"),
    "updraft": N_("Hot air carries you up"),
    "portal_a": N_("Each portal leads to its twin"),
}


class Announcement(NamedTuple):
    over: str
    headline: str
    color: Color
    under: tuple[str, ...] = ()


def round_name(number: int) -> str:
    return N_("Round {number}", number=number)


def duel_round_name(match: Match) -> str:
    number = len(match.every(Round))
    return DECIDER if number == 2 * match.the(Target).count - 1 else round_name(number)


class Wording:
    """A subclass says what the end of a round means in its mode."""

    score_caption = ""  # on the result

    def __init__(self, style: Style) -> None:
        self._names, self._colors = style.names, style.colors

    def announcement(self, session: Session) -> Announcement | None:
        """None while the round runs."""
        match = session.match
        round_, clock = present_round(match), match.the(Clock)
        if clock.count_in:
            # Translators: IT is the player who chases.
            under = (N_("{name} is IT!", name=self._names[round_.first_it]), *self._tips(session))
            return Announcement(
                joined(": ", [self._round_name(match), title_of(round_.arena)]),
                str(clock.beats_left),
                theme.ACCENT,
                under,
            )
        if not round_.loser or any(champion.cheering for champion in match.every(Champion)):
            return None  # the finale is for watching the players
        return self._verdict(match, round_.loser)

    def standings(self, match: Match) -> list[Standing]:
        return [Standing(self._names[s.seat], self._colors[s.seat], s.points) for s in match.every(Score)]

    def _round_name(self, match: Match) -> str:
        return round_name(len(match.every(Round)))

    def _tips(self, session: Session) -> tuple[str, ...]:
        terrain = session.match.the(Layout)
        kinds = {*terrain.tops.values(), *terrain.media.values()}
        return tuple(tip for kind, tip in TIPS.items() if kind in kinds)[:1]

    def _verdict(self, match: Match, loser: int) -> Announcement:
        raise NotImplementedError


class DuelWording(Wording):
    def _round_name(self, match: Match) -> str:
        return duel_round_name(match)

    def _verdict(self, match: Match, loser: int) -> Announcement:
        scorer = 3 - loser
        return Announcement(TIME_UP, N_("Point to {name}", name=self._names[scorer]), self._colors[scorer])


class QuickWording(Wording):
    def standings(self, match: Match) -> list[Standing]:
        """A bar is as long as its player lasted."""
        lasted = zip(super().standings(match), ranking_scores(match), strict=True)
        return [
            replace(each, shown="" if each.score else NC_("has no lives left", "out"), bar=rounds)
            for each, rounds in lasted
        ]

    def _verdict(self, match: Match, loser: int) -> Announcement:
        name = self._names[loser]
        fate = (
            N_("{name} loses a life", name=name)
            if any(each.points for each in match.every(Score) if each.seat == loser)
            else N_("{name} is out", name=name)
        )
        return Announcement(TIME_UP, fate, self._colors[loser])


class GhostWording(QuickWording):
    def _tips(self, session: Session) -> tuple[str, ...]:
        """A person who has just become a ghost is told again, with time to try it."""
        match = session.match
        last_losers = [round_.loser for round_ in match.every(Round)[-2:]]
        for seat in ghosts_of(match):
            if seat in last_losers and session.setup.seats[seat - 1] == HUMAN:
                return N_("{name} ghost: Hold Jump to float up", name=self._names[seat]), HOW_TO_DRIP
        return super()._tips(session)

    def _verdict(self, match: Match, loser: int) -> Announcement:
        if loser not in ghosts_of(match):
            return super()._verdict(match, loser)
        return Announcement(
            TIME_UP,
            N_("{name} is a ghost!", name=self._names[loser]),
            self._colors[loser],
            (N_("Haunt the rest"), HOW_TO_RISE, HOW_TO_DRIP),
        )
