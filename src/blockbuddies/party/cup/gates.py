"""The choices between a cup's matches: everyone votes for a game, and whoever is last picks a twist."""

from collections import Counter
from collections.abc import Mapping, Sequence
from random import Random

from msgspec import Struct
from msgspec.structs import replace

from blockbuddies.core.game import HUMAN
from blockbuddies.core.library import Library
from blockbuddies.party.cup.cup import Cup
from blockbuddies.party.cup.schedule import ArenaName, Name, fresh_arenas, most_due, suiting

MOST_GATES = 3
BOT_VOTES, USUAL_VOTES, TRAILING_VOTES, LAST_VOTES = 1, 2, 3, 4


class Gate(Struct, frozen=True):
    game: Name
    mode: Name
    arena: ArenaName = ""
    twist: Name = ""


def game_gates(cup: Cup, games: Library) -> tuple[Gate, ...]:
    """The planned match, and others that are as due. If those are few, their other arenas make up three."""
    dice, played = _dice(cup, "games"), cup.fixtures[: len(cup.results)]
    planned, ahead = cup.next_fixture, cup.fixtures[len(played) :]
    modes = [(planned.game, planned.mode)]
    if all(len(each.players) == len(cup.present) for each in ahead):  # heats have a fixed order
        due = most_due(suiting(games, len(cup.present), cup.struck), played, len(ahead), games, cup.seen)
        others = [kind[:2] for kind in due if len(kind.heats) == 1 and kind[:2] not in modes]
        modes += dice.sample(others, len(others))
    # Each game comes once before any has a second gate.
    gates, counts = [], Counter[str]()
    for game, mode in modes:
        for number, arena in enumerate(fresh_arenas(games, game, mode, played, dice) or [""]):
            gates.append((number + counts[game], Gate(game, mode, arena)))
        counts[game] += 1
    chosen = [gate for _, gate in sorted(gates, key=lambda each: each[0])[:MOST_GATES]]
    return tuple(dice.sample(chosen, len(chosen)))


def twist_gates(cup: Cup, games: Library) -> tuple[Gate, ...]:
    """The next match with each of its least used twists. The first has none, as nobody is last yet."""
    fixture, dice = cup.next_fixture, _dice(cup, "twists")
    twists = games[fixture.game].mode(fixture.mode).options.twists if cup.results else ()
    uses = Counter(each.twist for each, _ in cup.played)
    gate = Gate(fixture.game, fixture.mode, fixture.arena)
    fresh = sorted(twists, key=lambda twist: (uses[twist.id], dice.random()))
    return tuple(replace(gate, twist=twist.id) for twist in fresh[:MOST_GATES])


def votes_of(cup: Cup) -> dict[int, int]:
    """What each player's vote counts. Whoever trails counts for more, and a person for more than a bot."""
    lines, counts = cup.standings, {}
    for line in lines:
        trailing = TRAILING_VOTES if 2 * line.place > len(lines) + 1 else USUAL_VOTES
        own = LAST_VOTES if 1 < line.place == lines[-1].place else trailing
        counts[line.player] = own if cup.players[line.player].kind == HUMAN else BOT_VOTES
    return counts


def last_of(cup: Cup, among: Sequence[int]) -> int:
    points = {line.player: line.points for line in cup.standings}
    least = min(points[player] for player in among)
    return _dice(cup, "last").choice([player for player in among if points[player] == least])


def bots_choice(cup: Cup, player: int, gates: Sequence[Gate]) -> int:
    return _dice(cup, f"bot {player} {gates[0].twist}").randrange(len(gates))


def through(cup: Cup, gates: Sequence[Gate], votes: Mapping[int, int | None], games: Library) -> Cup:
    """The cup once its players, by index, have each chosen a gate. People's votes settle a tie."""
    counts, dice = votes_of(cup), _dice(cup, "tie")

    def support(number: int) -> tuple[int, int, float]:
        own = [counts[player] for player, gate in votes.items() if gate == number and player in counts]
        return sum(own), sum(count for count in own if count > BOT_VOTES), dice.random()

    gate = gates[max(range(len(gates)), key=support)]
    return cup.with_next(gate.game, gate.mode, gate.arena, gate.twist, games)


def chosen_by_bots(cup: Cup, games: Library) -> Cup:
    """Both choices at once, for a cup with no window."""
    gates = game_gates(cup, games)
    cup = through(cup, gates, {player: bots_choice(cup, player, gates) for player in cup.present}, games)
    if gates := twist_gates(cup, games):
        last = last_of(cup, cup.present)
        cup = through(cup, gates, {last: bots_choice(cup, last, gates)}, games)
    return cup


def _dice(cup: Cup, purpose: str) -> Random:
    return Random(f"{cup.id} {len(cup.results)} {purpose}")
