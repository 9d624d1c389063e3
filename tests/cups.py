"""Cups for tests. Run as a program, it opens the Party Cup with matches that last a moment."""

from dataclasses import replace
from random import Random

from blockbuddies.catalog import GAMES, HUMAN
from blockbuddies.storage.cup import Cup, CupPlayer

NAMES = ("Ana", "Bo", "Cy", "Di")


def cup_of(kinds=(HUMAN,) * 4, played=0, names=NAMES, seed=0):
    """In each match that was played, the earlier a player is named, the better they did."""
    cup = Cup.drawn([CupPlayer(*player) for player in zip(names, kinds, strict=False)], Random(seed))
    for fixture in cup.fixtures[:played]:
        cup = cup.with_result([10 - player for player in fixture.players])
    return cup


def cup_modes():
    return [(game, mode) for game in GAMES.values() for mode in game.modes.values() if mode.cup]


def brief_rules(round_ticks=6):
    table = {}
    for game, mode in cup_modes():
        fields = mode.rules.__struct_fields__
        rules = {
            "round_ticks": (round_ticks,) * 3 if "lives" in fields else round_ticks,
            "finale_ticks": (1, 2, 3),
            **dict.fromkeys(("lives", "laps", "points_to_win", "count_in_ticks", "break_ticks"), 1),
        }
        table[game.id, mode.id] = {name: value for name, value in rules.items() if name in fields}
    return table


def make_brief(set_item, round_ticks=6, **more):
    """Have every match of a cup last a moment."""
    for game, mode in cup_modes():
        brief = brief_rules(round_ticks)[game.id, mode.id]
        brief |= {name: value for name, value in more.items() if name in brief}
        set_item(game.modes, mode.id, replace(mode, cup=mode.cup._replace(rules=brief)))


if __name__ == "__main__":
    from blockbuddies.app.app import App
    from blockbuddies.app.cup.flow import open_cup
    from blockbuddies.app.window import Window

    make_brief(dict.__setitem__)
    app = App(Window((400, 250), sound=False))
    open_cup(app.shell, app.quit)
    app.run()
