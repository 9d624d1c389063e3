"""An award for every player of a finished cup, each for something that really happened."""

from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from blockbuddies.core.game import Feat
from blockbuddies.core.language import N_, counted
from blockbuddies.core.library import Library
from blockbuddies.core.words import ordinal
from blockbuddies.party.cup.cup import Cup
from blockbuddies.party.cup.scoring import Line, showings


class Award(NamedTuple):
    title: str
    words: str


def feat_named(games: Library, id: str) -> Feat | None:
    """Games may share an id, and only some of them give it an aim."""
    feats = (feat for game in games.values() for mode in game.modes.values() for feat in mode.feats)
    return max((each for each in feats if each.id == id), key=lambda each: bool(each.aim), default=None)


def feat_award(games: Library, id: str, times: int) -> Award:
    """A feat of a game that is no longer installed still counts."""
    if feat := feat_named(games, id):
        return Award(feat.title, feat.words(times))
    return Award(N_("Record holder"), counted("{count} time", "{count} times", times))


def longest_streak(cup: Cup, player: int) -> int:
    wins = (each.won for each in showings(player, cup.played))
    return max((len(list(run)) for won, run in groupby(wins) if won), default=0)


def awards(cup: Cup, games: Library) -> dict[int, Award]:
    """By player. Whoever came last chooses first, and a title is given twice only if it must be."""
    given: dict[int, Award] = {}
    for line in reversed(cup.standings):
        earned, taken = list(_earned(cup, line, games)), {award.title for award in given.values()}
        given[line.player] = next((award for award in earned if award.title not in taken), earned[-1])
    return given


def _earned(cup: Cup, line: Line, games: Library) -> Iterator[Award]:
    """The grandest first."""
    player, own = line.player, list(showings(line.player, cup.played))
    if (streak := longest_streak(cup, player)) > 2:
        yield Award(N_("On a roll"), counted("{count} win in a row", "{count} wins in a row", streak))
    if line.wins > 1 and sum(each.wins >= line.wins for each in cup.standings) == 1:
        yield Award(N_("Most wins"), counted("won {count} match", "won {count} matches", line.wins))
    earlier = (cup.standings_with((), count) for count in range(2, len(cup.results)))
    lowest = max((each.place for table in earlier for each in table if each.player == player), default=0)
    if lowest - line.place > 1:
        # Translators: places in the standings, such as "from 4th to 1st".
        words = N_("from {worst} to {final}", worst=ordinal(lowest), final=ordinal(line.place))
        yield Award(N_("Comeback"), words)
    for feat, times in cup.feats.items():
        if 0 < times.get(player, 0) == max(times.get(each, 0) for each in cup.present):
            yield feat_award(games, feat, times[player])
    for each in sorted((each for each in own if not each.fixture.cooperative), key=lambda each: each.place):
        name = games.title_of(each.fixture.game)
        if each.won:
            yield Award(N_("{game} ace", game=name), N_("won a match"))
        elif each.beaten:
            yield Award(N_("{game} fan", game=name), N_("{place} in a match", place=ordinal(each.place)))
    if stars := sum(each.ranking_score for each in own if each.fixture.cooperative):
        yield Award(N_("Team player"), counted("{count} star", "{count} stars", stars))
    yield Award(
        N_("Good sport"), N_("played {played} of {matches}", played=len(own), matches=len(cup.results))
    )
