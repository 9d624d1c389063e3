"""The one rule for a save that fails: it stays owed until a later try succeeds."""

from collections.abc import Callable, Hashable
from concurrent import futures
from dataclasses import dataclass
from typing import TypeVar

from blockbuddies.core.errors import UserError
from blockbuddies.core.language import N_, joined
from blockbuddies.storage.files import locked

T = TypeVar("T")

RETRY_SECONDS = 10.0


@dataclass(frozen=True)
class Save:
    """One attempt to bring a file up to date, which may be made again and again."""

    what: str  # an id, such as "build"
    write: Callable[[], str | None]  # returns any notice, or raises UserError; it may run in another thread
    content: object = None  # for whoever would otherwise read the older file


class SaveQueue:
    """The saves that are not yet on disk. Each takes the place of any earlier one with its key.

    Writes happen one at a time and in order. Only one thread may call its methods.
    """

    def __init__(self) -> None:
        self._owed: dict[Hashable, Save] = {}  # being written, or failed
        self._errors: dict[Hashable, UserError] = {}
        self._writing: list[tuple[Hashable, Save, futures.Future[str | UserError | None]]] = []
        self._notices: list[str] = []
        self._failing_seconds = 0.0
        self._writer = futures.ThreadPoolExecutor(max_workers=1, thread_name_prefix="saving")

    @property
    def busy(self) -> bool:
        return bool(self._writing)

    @property
    def failures(self) -> list[tuple[str, UserError]]:
        """What is owed, and why."""
        return [(self._owed[key].what, error) for key, error in self._errors.items()]

    def owes(self, key: Hashable) -> bool:
        return key in self._owed

    def contents(self, kind: type[T]) -> list[T]:
        """The content of each owed save of one kind, the oldest first."""
        self.wait()
        return [save.content for save in self._owed.values() if isinstance(save.content, kind)]

    def save(self, key: Hashable, save: Save) -> str | None:
        """Write at once, and return any notice."""
        self.wait()
        self._owed[key] = save
        return self._settle(key, save, _attempt(save))

    def save_in_background(self, key: Hashable, save: Save) -> None:
        """For use during play, which must not wait for the disk. Any notice comes from `take_notices`."""
        self._owed[key] = save
        self._writing.append((key, save, self._writer.submit(_attempt, save)))

    def cancel(self, key: Hashable) -> None:
        self.wait()
        self._owed.pop(key, None)
        self._errors.pop(key, None)

    def update(self, seconds: float) -> None:
        """Let time pass, and now and then try the failed saves again in the background."""
        self._collect()
        self._failing_seconds = self._failing_seconds + seconds if self._errors else 0
        if self._failing_seconds >= RETRY_SECONDS and not self.busy:
            self._failing_seconds = 0
            for key in self._errors:
                self.save_in_background(key, self._owed[key])

    def retry(self) -> None:
        """Afterwards, all that is not in `failures` is on disk."""
        self.wait()
        for key, save in list(self._owed.items()):
            self._settle_quietly(key, save, _attempt(save))

    def wait(self) -> None:
        futures.wait([future for *_, future in self._writing])
        self._collect()

    def take_notices(self) -> list[str]:
        notices, self._notices = self._notices, []
        return list(dict.fromkeys(notices))

    def _collect(self) -> None:
        while self._writing and self._writing[0][2].done():
            key, save, future = self._writing.pop(0)
            self._settle_quietly(key, save, future.result())

    def _settle_quietly(self, key: Hashable, save: Save, outcome: str | UserError | None) -> None:
        """The player hears when a trouble begins and when all is well again, not of every try."""
        failing = [reason(error) for error in self._errors.values()]
        notice = self._settle(key, save, outcome)
        if notice and not (isinstance(outcome, UserError) and reason(outcome) in failing):
            self._notices.append(notice)
        if failing and not self._errors:
            self._notices.append(N_("Everything is saved now."))

    def _settle(self, key: Hashable, save: Save, outcome: str | UserError | None) -> str | None:
        if isinstance(outcome, UserError):
            self._errors[key] = outcome
            return joined(" ", (_not_saved(save.what, reason(outcome)), N_("The game will keep trying.")))
        self._errors.pop(key, None)
        if self._owed[key] is save:
            del self._owed[key]
        return outcome


def reason(error: UserError) -> str:
    """The system's own few words, if it gave any. A long path would only hide them."""
    cause = error.__cause__
    return cause.strerror if isinstance(cause, OSError) and cause.strerror else str(error)


def _not_saved(what: str, why: str) -> str:
    sentences = {
        "arena": N_("The arena was not saved: {reason}.", reason=why),
        "build": N_("The build was not saved: {reason}.", reason=why),
        "cup": N_("The cup was not saved: {reason}.", reason=why),
        "progress": N_("The progress was not saved: {reason}.", reason=why),
        "records": N_("The records were not saved: {reason}.", reason=why),
        "replay": N_("The replay was not saved: {reason}.", reason=why),
        "settings": N_("The settings were not saved: {reason}.", reason=why),
    }
    return sentences.get(what, f"The {what} was not saved: {why}.")


def _attempt(save: Save) -> str | UserError | None:
    try:
        with locked():
            return save.write()
    except UserError as error:
        return error
