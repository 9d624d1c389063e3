"""Whether there are phones enough for a game that deals secrets to them."""

from collections.abc import Collection, Sequence

from msgspec import Struct, structs

from blockbuddies.core.game import HUMAN
from blockbuddies.core.language import N_

LEAST_KEEPERS = 2  # of secrets, so that the role can go round
TOO_FEW_PHONES = N_(
    "This game shows secrets on phones. At least two players need their own phone, or to be bots."
)


def phoneless_seats(kinds: Sequence[str], with_phones: Collection[int]) -> tuple[int, ...]:
    """The seats of people who have no phone to themselves. A bot needs none."""
    return tuple(seat for seat, kind in enumerate(kinds, 1) if kind == HUMAN and seat not in with_phones)


def can_deal_secrets(seats: int, phoneless: Collection[int]) -> bool:
    return seats - len(phoneless) >= min(seats, LEAST_KEEPERS)


def with_phoneless(rules: Struct, phoneless: tuple[int, ...]) -> Struct:
    """The rules with those seats in them, so that a replay stores them and every home deals alike."""
    return structs.replace(rules, phoneless=phoneless)
