"""The saves that have failed and are still owed."""


class SaveQueue:
    pass
