"""A party's way through a game's levels: the map, a level, its result and the next, with no practice."""

from msgspec.structs import replace

from blockbuddies.core.game import DEFAULT_MODE, MAP
from blockbuddies.core.library import Library
from blockbuddies.party import refusals
from blockbuddies.party.actions import Action, GoBack, GoOn, PlayLevel, Restart
from blockbuddies.party.refusals import RefusedError
from blockbuddies.party.state import Island, Lineup, Party, Playing, Result


def next_lineup(party: Party, action: Action, games: Library) -> Lineup | None:
    """The level or map to which an action leads, if it leads to one."""
    match action, party.phase:
        case PlayLevel(game, level), Island():
            return _lineup(party, game, level, games)
        case _, Playing(Lineup(game=game, level=int(now))) | Result(Lineup(game=game, level=int(now))):
            level_after = _level_after(party, action, now, games)
            return None if level_after is None else _lineup(party, game, level_after, games)
    return None


def with_newcomers(party: Party, lineup: Lineup, games: Library) -> Lineup:
    """People of the host's home take free seats at once.

    A match fixes which home's commands each seat takes, so the other homes' newcomers wait for the next.
    """
    seats = [party.player(each.id) or each for each in lineup.seats]
    for player in party.people:
        if player.home != party.host or player.presence != "here" or lineup.seat_of(player.id):
            continue
        vacated = [each for each in seats if each.home == party.host and not party.player(each.id)]
        if vacated:
            seats[seats.index(vacated[0])] = player
        elif len(seats) < games[lineup.game].most_seats:
            seats.append(player)
    return replace(lineup, seats=tuple(seats))


def _level_after(party: Party, action: Action, now: int, games: Library) -> int | None:
    lineup = party.lineup
    assert lineup
    match action:
        case PlayLevel(game, level) if game == lineup.game:
            return level
        case Restart():
            return now
        case GoBack() if now != MAP:
            return MAP
        case GoOn() if isinstance(party.phase, Result):
            return now + 1 if now < games[lineup.game].mode(lineup.mode).options.levels else MAP
    return None


def _lineup(party: Party, game: str, level: int, games: Library) -> Lineup:
    """The first people have the seats, but those who are here come before those who are away."""
    mode, was = games.find_mode(game, DEFAULT_MODE), party.lineup
    if not (mode and games[game].campaign and MAP <= level <= mode.options.levels):
        raise RefusedError(refusals.NOT_NOW)
    chosen = sorted(party.people, key=lambda each: each.presence != "here")[: games[game].most_seats]
    seats = tuple(each for each in party.people if each in chosen)
    came_from = (was.level or was.came_from) if was else MAP
    return Lineup(party.matches + 1, game, mode.id, 0, seats, level=level, came_from=came_from)
