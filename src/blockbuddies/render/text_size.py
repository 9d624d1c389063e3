"""How large the player wants text. Like the language, it is one choice for all that is drawn."""

GROWTH = {"normal": 1.0, "large": 1.2, "largest": 1.4}
SMALL, HEADLINE = 16, 44  # text up to the first grows in full, and from the second not at all

_chosen = "normal"


def set_text_size(name: str) -> None:
    """Whatever has been drawn must be laid out again."""
    global _chosen
    _chosen = name


def grown(size: float) -> float:
    """The size at which text is drawn, for the size that a layout asks for."""
    return size + (GROWTH[_chosen] - 1) * min(size, SMALL * max(0, HEADLINE - size) / (HEADLINE - SMALL))
