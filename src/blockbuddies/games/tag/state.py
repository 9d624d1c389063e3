"""How bots, scenes, HUDs and reports read a match of tag."""

from blockbuddies.components import Score
from blockbuddies.components.tag import Champion, Ghost, It, Round, Runner, Shield, Soaked
from blockbuddies.core.match import Match


def present_round(match: Match) -> Round:
    return match.every(Round)[-1]


def it_of(match: Match) -> Runner:
    [(runner, _)] = match.pairs(Runner, It)
    return runner


def shields_of(match: Match) -> dict[int, int]:
    """Ticks left, by seat."""
    return {runner.seat: shield.ticks_left for runner, shield in match.pairs(Runner, Shield)}


def soaked_of(match: Match) -> dict[int, Soaked]:
    """By seat."""
    return {runner.seat: soaked for runner, soaked in match.pairs(Runner, Soaked)}


def seats_in_play(match: Match) -> set[int]:
    """Those whose buttons still do something."""
    return {player.seat for player in (*match.every(Runner), *match.every(Ghost))}


def decided(match: Match) -> bool:
    return bool(match.every(Champion))


def merits(match: Match) -> list[int]:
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
