"""A mistake in the settings gives nothing away."""

from blockbuddies.storage.settings_schema import read
from tests.helpers import usual_settings


def test_a_mistyped_server_of_ones_own_does_not_become_a_public_one():
    settings, mistakes = read(
        {"mailbox": "htp://our.example", "stun": "our.example 3478"}, usual_settings().keys
    )
    assert (settings.mailbox, settings.stun) == ("", "")
    assert [mistake.endswith('so "" is used') for mistake in mistakes] == [True, True]


def test_a_relays_password_is_not_quoted_from_a_misplaced_line():
    _, [mistake] = read({"keys": {"tag": {"p1": {"turn": "ana:secret@our.example"}}}}, usual_settings().keys)
    assert mistake.startswith("keys.tag.p1.turn = ... is not a setting")
