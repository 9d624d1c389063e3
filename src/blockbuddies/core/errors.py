"""The one exception that is shown to players."""


class UserError(Exception):
    """A mistake or mishap that a person can mend. Its message is one line that names the cause."""
