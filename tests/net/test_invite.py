"""Invites as people type them."""

import pytest

from blockbuddies.core.errors import UserError
from blockbuddies.net.invite import Invite, invite_within


@pytest.mark.parametrize(
    "typed", ["abcde-fgh01", " A B C D E F G H O l ", "\uff41bcde\u2013FGHoI", "abcdefgh01\n"]
)
def test_a_code_is_read_in_any_letter_case_and_spacing(typed):
    assert str(Invite.typed(typed)) == "ABCDE-FGH01"
    assert Invite.typed(f"{typed} @ Example.lan : 99") == Invite("ABCDEFGH01", ("example.lan", 99))


@pytest.mark.parametrize(
    ("typed", "cause"),
    [("ABC", "this has 3"), ("UUUUUUUUUU", "letter U"), ("ABCDEFGH01@a:99999", "not an address")],
)
def test_a_bad_code_is_refused_with_its_cause(typed, cause):
    with pytest.raises(UserError, match=cause):
        Invite.typed(typed)


@pytest.mark.parametrize(
    ("message", "invite"),
    [
        ("Hello there, type ABCDE-FGH01!", "ABCDE-FGH01"),
        ("«ABCDE-FGH01@home.example.»", "ABCDE-FGH01@home.example:47474"),
        (" abcde fghol\n", "ABCDE-FGH01"),
        ("192.168.1.20", ""),
        ("ABCDE", ""),
    ],
)
def test_an_invite_is_found_in_what_is_pasted(message, invite):
    assert invite_within(message) == invite
