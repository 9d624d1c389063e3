"""What the towers say after a match, at the bonus awards and on the podium."""

from __future__ import annotations

from collections.abc import Callable, Collection
from dataclasses import replace
from functools import cache, partial

from blockbuddies.core.buddies import Side
from blockbuddies.core.language import N_, counted, joined
from blockbuddies.core.library import Library
from blockbuddies.core.words import listed, ordinal
from blockbuddies.party.cup.awards import awards, feat_award
from blockbuddies.party.cup.cup import Cup
from blockbuddies.party.cup.scoring import rule_of, showings
from blockbuddies.render import poses
from blockbuddies.ui.party.score_towers import Scoreboard, Tower

AWARD_SECONDS, PLACE_SECONDS = 4, 1.6
NEW_HATS = {
    # Translators: the hats that finishing cups unlocks.
    "crown": N_("New hat for everyone: the crown!"),
    "duck": N_("New hat for everyone: the duck!"),
    "pirate": N_("New hat for everyone: the pirate!"),
    "cake": N_("New hat for everyone: the cake!"),
    "mushroom": N_("New hat for everyone: the mushroom!"),
    "halo": N_("New hat for everyone: the halo!"),
}


def _side(cup: Cup, player: int) -> Side:
    return cup.players[player].buddy.side(cup.players[player].boost)


@cache  # so that equal towers compare as equal
def _dance(side: Side) -> Callable[[float], poses.Stance]:
    return partial(poses.dancing, dance=side.dance)


def standings(cup: Cup, games: Library, title: str, asleep: Collection[str]) -> Scoreboard:
    """`asleep` has the ids of those who have no device just now."""
    towers, lines = [], cup.standings_with(())
    for line in lines:
        side, sleeps = _side(cup, line.player), cup.players[line.player].id in asleep
        if last := next(showings(line.player, cup.played[-1:]), None):
            best = last.points and last.points == max(each.gained or 0 for each in lines)
            act = _dance(side) if best else poses.clapping
            reason = last.reason if last.points or not cup.finished else ""
            tower = Tower(side, line.points - last.points, line.points, f"+{last.points}", reason, act)
        else:
            note = N_("sat this one out") if line.played else N_("just joined") if cup.results else ""
            if any(line.player in fixture.absent for fixture, _ in cup.played[-1:]):
                note = N_("a bot played: no points")
            tower = Tower(side, line.points, line.points, "", note, poses.waving)
        towers.append(replace(tower, act=poses.sleeping) if sleeps else tower)
    progress = N_("{played} of {matches} played", played=len(cup.results), matches=len(cup.fixtures))
    if cup.played:
        fixture, _ = cup.played[-1]
        progress = joined(". ", (progress, joined(": ", (games.title_of(fixture.game), rule_of(fixture)))))
    return Scoreboard(title, progress, towers)


def surprises(cup: Cup, games: Library) -> list[Scoreboard]:
    """A scoreboard for each bonus award. Its towers are the bonuses alone, or they would tell who has won."""
    boards, order = [], sorted(line.player for line in cup.standings)
    for number, paid in enumerate(cup.surprises):
        award, towers = feat_award(games, paid.feat, paid.times), []
        for player in order:
            side, won = _side(cup, player), paid.points * (player in paid.players)
            had = sum(each.points for each in cup.surprises[:number] if player in each.players)
            tally = feat_award(games, paid.feat, cup.times(paid.feat)[player]).words
            gained, act = (f"+{won}", _dance(side)) if won else ("", poses.clapping)
            towers.append(Tower(side, had, had + won, gained, tally, act, shows_total=False))
        winners = listed([cup.players[player].name for player in paid.players])
        title = N_("Bonus award: {title}", title=award.title)
        boards.append(Scoreboard(title, joined(": ", (winners, award.words)), towers, AWARD_SECONDS))
    return boards


def countdown(cup: Cup, last: Scoreboard) -> list[Scoreboard]:
    """The places from last to second, one at a time, before the `last` board has the winners too."""
    place_of = {_side(cup, line.player).name: line.place for line in cup.standings}
    boards = []
    for place in sorted(set(place_of.values()) - {1}, reverse=True):
        towers = [
            replace(tower, hidden=own < place, before=0 if own == place else tower.points)
            for tower in last.towers
            if (own := place_of[tower.side.name])
        ]
        names = listed([name for name, own in place_of.items() if own == place])
        line = N_("And the winner is...") if not any(1 < own < place for own in place_of.values()) else ""
        title = joined(": ", (ordinal(place), names))
        boards.append(Scoreboard(title, line or N_("Party Cup"), towers, PLACE_SECONDS * (2 if line else 1)))
    risen = [tower if tower.champion else replace(tower, before=tower.points) for tower in last.towers]
    return [*boards, last._replace(towers=risen)]


def podium(cup: Cup, games: Library, new_hat: str, wide: bool) -> Scoreboard:
    """The winners stand in the middle, and try on any hat that the cup has unlocked."""
    lines, given = cup.standings, awards(cup, games)
    towers = []
    for line in (*lines[1::2][::-1], *lines[::2]) if wide else lines:
        side, first = _side(cup, line.player), line.place == 1
        side = side._replace(hat=new_hat) if first and new_hat else side
        towers.append(
            Tower(side, 0, line.points, *given[line.player], _dance(side) if first else poses.clapping, first)
        )
    winners = [cup.players[line.player].name for line in lines if line.place == 1]
    if len(winners) > 1:
        title = N_("{names} share the Party Cup!", names=listed(winners))
    else:
        title = N_("{name} wins the Party Cup!", name=winners[0])
    news = NEW_HATS.get(new_hat) or counted("With {count} point", "With {count} points", lines[0].points)
    return Scoreboard(title, news, towers)
