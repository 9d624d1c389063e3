"""Cups for tests. Run as a program, it opens a party whose matches last a moment."""

from dataclasses import replace
from random import Random

from msgspec import structs

from blockbuddies.catalog import GAMES
from blockbuddies.core.buddies import USUAL_BUDDIES
from blockbuddies.core.game import HUMAN
from blockbuddies.party.cup.cup import Cup, CupPlayer
from blockbuddies.party.cup.schedule import Fixture
from blockbuddies.party.players import migrated_id, player_id
from blockbuddies.storage.cup import cup_file
from blockbuddies.storage.identity import Identity

KEY = "00" * 32
HOME_ID = Identity(KEY).id
NAMES = ("Ana", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal")


def cup_of(kinds=(HUMAN,) * 4, played=0, names=NAMES, seed=0, votes=False, **options):
    """In each match that was played, the earlier a player is named, the better they did.

    Without `votes`, every match has been chosen already.
    """
    players = [
        CupPlayer(name, kind, look.color, look.hat, id=player_id(HOME_ID, migrated_id(name)))
        for name, kind, look in zip(names, kinds, USUAL_BUDDIES, strict=False)
    ]
    cup = Cup.drawn(players, Random(seed), GAMES, host=HOME_ID, **options)
    cup = structs.replace(cup, fixtures=tuple(structs.replace(e, chosen=not votes) for e in cup.fixtures))
    for fixture in cup.fixtures[:played]:
        cup = cup.with_result([3 if fixture.cooperative else 10 - player for player in fixture.players])
    return cup


def chosen(*values, **more):
    """A fixture that needs no vote."""
    return Fixture(*values, chosen=True, **more)


def save_cup(cup):
    return cup_file(GAMES, HOME_ID).save(cup)


def saved_cup():
    return cup_file(GAMES, HOME_ID).load()[0]


def cup_modes():
    return [(game, mode) for game in GAMES.values() for mode in game.modes.values() if mode.cup]


def brief_rules(mode, round_ticks):
    fields = mode.rules.__struct_fields__
    ones = ("lives", "laps", "points_to_win", "count_in_ticks", "break_ticks", "press_ticks", "grace_ticks")
    rules = {
        "round_ticks": (round_ticks,) * 3 if "lives" in fields else round_ticks,
        "crowd_round_ticks": round_ticks,
        "finale_ticks": (1, 2, 3),
        **dict.fromkeys((*ones, "crowd_lives", "team_percent", "crowd_percent"), 1),
    }
    return {name: value for name, value in rules.items() if name in fields}


def make_brief(set_item, round_ticks=6, **more):
    """Have every match of a cup last a moment."""
    for game, mode in cup_modes():
        brief = brief_rules(mode, round_ticks)
        brief |= {name: value for name, value in more.items() if name in brief}
        set_item(game.modes, mode.id, replace(mode, cup=mode.cup._replace(rules=brief)))


if __name__ == "__main__":
    from blockbuddies.app.app import App
    from blockbuddies.app.party.screen import open_party
    from blockbuddies.app.window import Window

    make_brief(dict.__setitem__)
    app = App(Window((400, 250), sound=False), GAMES)
    open_party(app.shell, app.quit)
    app.run()
