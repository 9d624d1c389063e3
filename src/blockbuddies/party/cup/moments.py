"""Which few seconds of a cup's matches are worth seeing again."""

from collections import Counter
from collections.abc import Iterable, Sequence

from msgspec import Struct

from blockbuddies.core.game import Feat
from blockbuddies.core.tick import ticks

SHOWN = 3
SPAN_TICKS, BEFORE_TICKS, AFTER_TICKS = ticks(2.5), ticks(2), ticks(1.5)
RARE = 8  # a feat that is done no more often than this in a match counts double

Deed = tuple[int, Feat, int]  # with its tick and seat


class Moment(Struct, frozen=True):
    """One player does one feat, `times` times from the first tick to the last."""

    seat: int
    feat: str  # its id
    times: int
    first_tick: int
    last_tick: int
    drama: int


class Candidate(Struct, frozen=True):
    game: str
    replay: str  # the name of its file
    hero: str  # their player's id
    by_person: bool
    moment: Moment


def best_moment(deeds: Sequence[Deed], seat: int) -> Moment | None:
    """A seat's finest few seconds in a match. Its own mishaps count against them."""
    own = [(tick, feat) for tick, feat, doer in deeds if doer == seat]
    in_the_match, found = Counter(feat.id for _, feat, _ in deeds), []
    # The grandest feats go first, so that one of them names a moment which has several.
    for began, feat in sorted((each for each in own if each[1].drama > 0), key=lambda each: -each[1].drama):
        ended = max(tick for tick, each in own if each is feat and tick < began + SPAN_TICKS)
        first, last = max(0, began - BEFORE_TICKS), ended + AFTER_TICKS
        seen = [each for tick, each in own if first <= tick < last]
        drama = sum(each.drama for each in seen) * (2 if in_the_match[feat.id] <= RARE else 1)
        if drama > 0:
            found.append(Moment(seat, feat.id, seen.count(feat), first, last, drama))
    return max(found, key=lambda each: each.drama, default=None)


def chosen(candidates: Iterable[Candidate]) -> list[Candidate]:
    """Each from another game, with the very best last. People come before bots, and take turns."""
    left, taken = list(candidates), list[Candidate]()
    while left and len(taken) < SHOWN:
        shown = Counter(each.hero for each in taken)
        best = max(left, key=lambda each: (each.by_person, -shown[each.hero], each.moment.drama))
        taken.append(best)
        left = [each for each in left if each.game != best.game]
    return taken[::-1]
