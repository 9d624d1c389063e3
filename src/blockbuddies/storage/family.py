"""What the records say of the family as a whole: who leads in each game, its awards and its rivalries."""

from collections import Counter
from collections.abc import Callable
from itertools import combinations
from typing import NamedTuple

from blockbuddies.storage.records import Records


class Lead(NamedTuple):
    names: list[str]  # several, if they are level
    figure: int


class Rivalry(NamedTuple):
    """The matches in which each did better than the other. The first is not behind."""

    names: tuple[str, str]
    wins: tuple[int, int]


class GameBests(NamedTuple):
    wins: Lead | None
    points: Lead | None
    place: Lead | None
    stars: Lead | None
    records: dict[str, Lead]  # those that its modes declare, by mode


def bests_in(records: Records, game: str) -> GameBests | None:
    """None if nobody has played it, or has anything to show for that."""
    careers = {name: records.career(id) for name, id in records.ids.items()}
    declared = {
        mode: _lead({name: record.get(best.key, 0) for name, record in records.by_name.items()})
        for (its_game, mode), best in records.bests.items()
        if its_game == game
    }
    bests = GameBests(
        _lead({name: career.wins.get(game, 0) for name, career in careers.items()}),
        _lead({name: career.points.get(game, 0) for name, career in careers.items()}),
        _lead({name: each.places[game] for name, each in careers.items() if game in each.places}, min),
        _lead({name: career.stars.get(game, 0) for name, career in careers.items()}),
        {mode: lead for mode, lead in declared.items() if lead},
    )
    return bests if any(bests) else None


def award_holders(records: Records) -> dict[str, Counter[str]]:
    """How often each person has had each award, by its title in English. The commonest is first."""
    holders: dict[str, Counter[str]] = {}
    for name, id in records.ids.items():
        for title, times in records.career(id).awards.items():
            holders.setdefault(title, Counter())[name] = times
    return dict(sorted(holders.items(), key=lambda each: -each[1].total()))


def rivalries(records: Records) -> list[Rivalry]:
    """The closest and longest first."""
    found = []
    for (one, one_id), (other, other_id) in combinations(records.ids.items(), 2):
        wins = records.career(one_id).beaten.get(other_id, 0), records.career(other_id).beaten.get(one_id, 0)
        if any(wins):
            found.append(
                Rivalry((one, other), wins) if wins[0] >= wins[1] else Rivalry((other, one), wins[::-1])
            )
    return sorted(found, key=lambda each: (-each.wins[1], -each.wins[0]))


def _lead(figures: dict[str, int], best_of: Callable[..., int] = max) -> Lead | None:
    best = best_of(figures.values(), default=0)
    return Lead([name for name, figure in figures.items() if figure == best], best) if best else None
