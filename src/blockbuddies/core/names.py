"""What a name that a player gives may hold."""

import unicodedata

LONGEST_NAME = 12


def composed(name: str) -> str:
    """Unicode can encode "é" or "민" whole or in parts. Names are kept whole, so that they compare equal."""
    return unicodedata.normalize("NFC", name)


def clean(name: str, longest: int = LONGEST_NAME) -> str:
    """One line, without anything invisible such as a mark that turns text round. It may be empty."""
    visible = "".join(character for character in name if character.isprintable() or character.isspace())
    return composed(" ".join(visible.split()))[:longest].rstrip()


def is_clean(name: str) -> bool:
    return bool(name) and name == clean(name)


def require_clean(name: str) -> None:
    """For a name in a file. msgspec reports the error as damage."""
    if not is_clean(name):
        raise ValueError(f"a name must be 1 to {LONGEST_NAME} visible characters")
