"""How bots, scenes, HUDs and reports read a match of tag."""

from blockbuddies.components import Buttons, Score, Seat
from blockbuddies.components.tag import Champion, Ghost, It, Mover, Round, Runner, Shield, Soaked
from blockbuddies.core.match import Match


def present_round(match: Match) -> Round:
    return match.every(Round)[-1]


def it_of(match: Match) -> int:
    [(seat, _)] = match.query(Seat, It)
    return seat.number


def runners_of(match: Match) -> dict[int, Mover]:
    """The bodies of those who are still in, by seat. The next three are by seat too."""
    return {seat.number: body for seat, body, _ in match.query(Seat, Mover, Runner)}


def ghosts_of(match: Match) -> dict[int, tuple[Mover, Ghost]]:
    return dict(sorted((seat.number, (body, ghost)) for seat, body, ghost in match.query(Seat, Mover, Ghost)))


def shields_of(match: Match) -> dict[int, Shield]:
    return {seat.number: shield for seat, shield in match.query(Seat, Shield)}


def soaked_of(match: Match) -> dict[int, Soaked]:
    return {seat.number: soaked for seat, soaked, _ in match.query(Seat, Soaked, Runner)}


def seats_in_play(match: Match) -> set[int]:
    """The seats whose buttons still do something."""
    return {seat.number for seat, _ in match.query(Seat, Buttons)}


def decided(match: Match) -> bool:
    return bool(match.every(Champion))


def ranking_scores(match: Match) -> list[int]:
    """Points or lives first. Of those with none, whoever lasted longer did better."""
    rounds = match.every(Round)
    last_lost = {round_.loser: number for number, round_ in enumerate(rounds)}
    return [
        score.points + len(rounds) if score.points else last_lost.get(score.seat, 0)
        for score in match.every(Score)
    ]


def report(match: Match) -> dict[str, object]:
    return {
        "winner": match.winner,
        "scores": [score.points for score in match.every(Score)],
        "rounds": [
            {
                "arena": round_.arena,
                "ticks": round_.ticks,
                "first_it": round_.first_it,
                "tags": [list(tag) for tag in round_.tags],
                "loser": round_.loser,
            }
            for round_ in match.every(Round)
        ],
    }


def seats_out(match: Match) -> set[int]:
    """The seats that have lost their last life."""
    return set(range(1, match.seats + 1)) - runners_of(match).keys()
