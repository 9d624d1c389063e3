from blockbuddies.core.match import Match
from blockbuddies.games.blocks import board, recipe

Rules = recipe.Rules
report = board.report


def new_match(rules: Rules, seed: int, seats: int) -> Match:
    return recipe.new_match(rules)
