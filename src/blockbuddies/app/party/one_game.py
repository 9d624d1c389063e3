"""A single game outside the cup: who plays it, and by what rules."""

from collections import deque
from random import Random

from blockbuddies.controls.guests import Guests
from blockbuddies.core.game import HUMAN, Game
from blockbuddies.core.setup import Setup
from blockbuddies.ui.screen import Ui


def line_up(
    ui: Ui, guests: Guests, game: Game, mode: str, turn: int, planned: Setup | None
) -> tuple[list[int], Setup]:
    """The guests' numbers, and their match. People come before bots, and take turns if they are too many."""
    recipe = game.mode(mode)
    everyone, seats = guests.all, recipe.seats
    guests.make_playable(company=seats[0] > 1)
    while len(everyone) < seats[0]:
        guests.add("easy")
    numbers = deque(range(1, len(everyone) + 1))
    numbers.rotate(-turn * seats[-1])
    chosen = sorted(sorted(numbers, key=lambda number: everyone[number - 1].kind != HUMAN)[: seats[-1]])
    players = [everyone[number - 1] for number in chosen]
    boosts = tuple(each.side.boost for each in players) if recipe.boost else ()
    level = Random().choice(recipe.cup.variants) if recipe.levels and recipe.cup else {}
    return chosen, Setup(
        game,
        mode,
        tuple(each.kind for each in players),
        planned.seed + turn if planned else Random().randrange(10**6),
        planned.rules if planned else game.presentation(mode).own_files.rules(ui, game, mode, level),
        planned.boosts if planned and len(planned.boosts) == len(players) else boosts,
        tuple(each.buddy for each in players),
    )
