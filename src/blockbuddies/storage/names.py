"""What a name that a player gives may hold."""

import unicodedata

LONGEST_NAME = 12


def clean(name: str, longest: int = LONGEST_NAME) -> str:
    """One line, without anything invisible such as a mark that turns text round. It may be empty."""
    visible = "".join(character for character in name if character.isprintable() or character.isspace())
    return unicodedata.normalize("NFC", " ".join(visible.split()))[:longest].rstrip()
