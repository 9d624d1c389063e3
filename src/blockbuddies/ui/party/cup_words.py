"""What several screens say of a cup."""

from blockbuddies.core.language import N_, joined
from blockbuddies.core.library import Library
from blockbuddies.core.words import listed
from blockbuddies.party.cup.awards import feat_named
from blockbuddies.party.cup.cup import Cup


def stakes_of(cup: Cup) -> str:
    """Which match is next, and how many times over it pays."""
    fixture, number = cup.next_fixture, len(cup.results) + 1
    which = N_("Match {number} of {matches}.", number=number, matches=len(cup.fixtures))
    named = {1: "", 2: N_("Double points!"), 3: N_("Triple points!")}
    times = named.get(max(fixture.weight, 1 + fixture.double), N_("Four times the points!"))
    return joined(" ", (N_("The final!") if number == len(cup.fixtures) else which, times))


def aims_of(cup: Cup, games: Library) -> str:
    """The feats that will pay at the end, each with whoever leads in it."""
    aims = []
    for feat in (feat for id in cup.aims if (feat := feat_named(games, id))):
        times = cup.times(feat.id)
        leaders = [cup.players[player].name for player in times if times[player] == max(times.values())]
        aims.append(
            joined("", (feat.aim, " (", listed(leaders), ")"))
            if len(leaders) < min(3, len(times))
            else feat.aim
        )
    # Translators: such as "Most jumps (Ana), Most swims".
    return N_("Bonus points at the end: {aims}", aims=joined(", ", aims)) if aims else ""
