"""The exceptions that are shown to players."""

LONGEST_MESSAGE = 600  # characters


class UserError(Exception):
    """A mistake or mishap that a person can mend. Its message is one line that names the cause."""

    def __init__(self, message: str) -> None:
        super().__init__(one_line(message))


class CrashError(Exception):
    """The game's own fault. All that could be saved has been, and the message says where."""


def one_line(message: object) -> str:
    """A message may quote a file, which may hold anything. Its two ends say the most."""
    text, half = str(message), LONGEST_MESSAGE // 2
    if len(text) > LONGEST_MESSAGE:
        text = f"{text[: half - 3]}...{text[-half:]}"
    return "".join(character if character.isprintable() else " " for character in text)
