"""The calls of a clipboard."""


class Clipboard:
    """The base of each system's clipboard. By itself it holds nothing, for one that lacks the libraries."""

    def text(self) -> str | None:
        """None if it holds no text, or cannot be read."""
        return None

    def copy(self, text: str) -> bool | None:
        """True if it worked."""
        return None

    def update(self) -> None:
        """Called once a frame."""

    def close(self) -> None:
        pass
