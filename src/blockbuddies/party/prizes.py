"""The hats, faces and dances that must be earned. Who has which follows from what they have done."""

from collections.abc import Callable, Collection, Mapping
from typing import NamedTuple

from msgspec.structs import replace

from blockbuddies.core.buddies import PRIZE_HATS, Buddy
from blockbuddies.core.language import N_, plural


class Look(NamedTuple):
    kind: str  # "hat", "face" or "dance"
    name: str

    @property
    def key(self) -> str:
        """As it is stored."""
        return f"{self.kind}/{self.name}"

    def on(self, buddy: Buddy) -> Buddy:
        return replace(buddy, **{self.kind: self.name})

    def is_on(self, buddy: Buddy) -> bool:
        return self.on(buddy) == buddy


class Deeds(NamedTuple):
    """What one player has done."""

    stars: Mapping[int, Collection[str]] = {}  # the names of those in each level
    cups: int = 0
    cup_wins: int = 0
    match_wins: int = 0
    awards: int = 0  # different ones
    family_cups: int = 0  # that anyone of their home has finished

    def count(self, star: str = "") -> int:
        """The stars of one name, or all of them."""
        return sum(star in ("", name) for names in self.stars.values() for name in names)


class Goal(NamedTuple):
    words: str  # what to do
    reason: str  # what was done
    needed: int
    done: Callable[[Deeds], int]
    in_levels: bool = False  # and not at a party


def _level(number: int) -> Goal:
    words = N_("Finish level {number}", number=number)
    reason = N_("For finishing level {number}", number=number)
    return Goal(words, reason, 1, lambda deeds: "finished" in deeds.stars.get(number, ()), in_levels=True)


def _counting(
    words: Callable[[int], str],
    reason: Callable[[int], str],
    done: Callable[[Deeds], int],
    in_levels: bool = False,
) -> Callable[[int], Goal]:
    return lambda needed: Goal(words(needed), reason(needed), needed, done, in_levels)


_stars = _counting(
    plural("Earn {count} star", "Earn {count} stars"),
    plural("For {count} star", "For {count} stars"),
    Deeds.count,
    in_levels=True,
)
_gold = _counting(
    plural("Find {count} golden brick", "Find {count} golden bricks"),
    plural("For {count} golden brick", "For {count} golden bricks"),
    lambda deeds: deeds.count("gold"),
    in_levels=True,
)
_challenges = _counting(
    plural("Beat {count} challenge", "Beat {count} challenges"),
    plural("For {count} challenge", "For {count} challenges"),
    lambda deeds: deeds.count("challenge"),
    in_levels=True,
)
_FOR_CUPS = plural("For finishing {count} cup", "For finishing {count} cups")
_cups = _counting(plural("Finish {count} cup", "Finish {count} cups"), _FOR_CUPS, lambda deeds: deeds.cups)
_cup_wins = _counting(
    plural("Win {count} cup", "Win {count} cups"),
    plural("For winning {count} cup", "For winning {count} cups"),
    lambda deeds: deeds.cup_wins,
)
_wins = _counting(
    plural("Win {count} game in a cup", "Win {count} games in cups"),
    plural("For winning {count} game", "For winning {count} games"),
    lambda deeds: deeds.match_wins,
)
_awards = _counting(
    plural("Get {count} award in a cup", "Get {count} different awards in cups"),
    plural("For {count} award", "For {count} awards"),
    lambda deeds: deeds.awards,
)
_family_cups = _counting(
    plural("Finish {count} cup as a family", "Finish {count} cups as a family"),
    _FOR_CUPS,
    lambda deeds: deeds.family_cups,
)

# Each player's own. Someone who never wins can earn most of them.
PRIZES = {
    Look("hat", "sailboat"): _level(1),
    Look("hat", "crab"): _level(5),
    Look("hat", "snowman"): _level(10),
    Look("hat", "wind-up key"): _level(15),
    Look("hat", "rain cloud"): _level(20),
    Look("hat", "gold brick"): _gold(8),
    Look("hat", "frog"): _wins(10),
    Look("hat", "rocket"): _cup_wins(3),
    Look("hat", "rainbow"): _stars(50),
    Look("face", "whiskers"): _level(3),
    Look("face", "hearts"): _cups(1),
    Look("face", "shades"): _cup_wins(1),
    Look("face", "moustache"): _awards(4),
    Look("face", "panda"): _stars(15),
    Look("face", "robot"): _level(13),
    Look("dance", "twirl"): _stars(4),
    Look("dance", "flap"): _level(8),
    Look("dance", "wiggle"): _cups(3),
    Look("dance", "robot"): _stars(30),
    Look("dance", "flip"): _challenges(6),
}
GOALS = PRIZES | {Look("hat", hat): _family_cups(cups) for hat, cups in PRIZE_HATS.items()}


def may_wear(look: Look, deeds: Deeds) -> bool:
    goal = GOALS.get(look)
    return not goal or goal.done(deeds) >= goal.needed


def new_prizes(deeds: Deeds, handed_over: Collection[str]) -> list[Look]:
    """The prizes that someone has earned but not yet been shown. `handed_over` has the others' keys."""
    return [look for look in PRIZES if may_wear(look, deeds) and look.key not in handed_over]
