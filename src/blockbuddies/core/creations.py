"""What players make and pass round. The shell shares each kind without knowing what is in it."""

from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any, Generic, NamedTuple, Protocol, TypeVar

from msgspec import Struct

from blockbuddies.core.errors import UserError
from blockbuddies.core.language import N_
from blockbuddies.core.names import clean
from blockbuddies.core.steps import Steps, finished

MOST_COMPARED = 200  # of the latest files, since each has to be read


class Named(Protocol):
    @property
    def name(self) -> str: ...


T = TypeVar("T", bound=Named)


class CreationKind(Generic[T]):
    """How one kind of creation, such as builds or courses, is stored, packed into a code and played on.

    Whatever is wrong with a file raises UserError, and whatever is wrong with other data ValueError.
    """

    id: str  # in a code, so it never changes
    title: str  # of one, such as "Build"
    packed: type[Any]  # what `pack` returns, which msgspec checks before `unpack` sees it

    def resembles(self, text: str) -> bool:
        """Whether a file is meant to be one, even if it is damaged."""
        raise NotImplementedError

    def load(self, path: Path) -> T:
        raise NotImplementedError

    def listed(self) -> list[Path]:
        """The player's own, the latest first."""
        raise NotImplementedError

    def keep(self, thing: T) -> Path:
        """Add it to the player's own, as a new file."""
        raise NotImplementedError

    def pack(self, thing: T) -> Any:
        """All of it, in a form that compresses well."""
        raise NotImplementedError

    def unpack(self, packed: Any) -> T:
        raise NotImplementedError

    def faults(self, thing: T) -> list[str]:
        """Why one that can be opened is not yet fit to play."""
        return []

    def finding_rules(self, thing: T, game: str, rules: type[Struct]) -> Steps[Mapping[str, object]]:
        """The rules that play a game on it, found in short steps. ValueError says why none do."""
        raise ValueError(f"{game} cannot be played on a {self.id}")

    def suits_a_party(self, thing: T) -> bool:
        return not self.faults(thing)

    def maker_of(self, thing: T) -> str:
        return str(getattr(thing, "maker", ""))

    def is_repeat(self, thing: T, own: T) -> bool:
        """Whether it would add nothing for someone who has their `own`."""
        return thing == own

    def finding_copy(self, thing: T) -> Steps[Path | None]:
        """The file in which the player has it already."""
        for path in self.listed()[:MOST_COMPARED]:
            yield
            with suppress(UserError):
                if self.is_repeat(thing, self.load(path)):
                    return path
        return None

    def played_on(self, rules: Struct) -> T | None:
        """The one that a match with these rules is played on, if a player made it."""
        return None


class Creation(NamedTuple):
    kind: CreationKind[Any]
    thing: Named

    def keep(self) -> Path:
        """Its file, which is new unless the player has it already."""
        return finished(self.kind.finding_copy(self.thing)) or self.kind.keep(self.thing)


class OwnArena(NamedTuple):
    """How a party names an arena that a player made. Neither word is ever translated."""

    name: str
    maker: str

    @property
    def key(self) -> str:
        """For a gate, a lineup or a saved cup. No arena that ships has a tab in its name."""
        return f"{self.name}\t{self.maker}"

    @classmethod
    def of(cls, key: str) -> "OwnArena | None":
        name, tab, maker = key.partition("\t")
        return cls(clean(name, 40), clean(maker)) if tab else None

    @property
    def title(self) -> str:
        # Translators: an arena that a player built, such as "Castle, by Ana".
        return N_("{name}, by {maker}", name=self.name, maker=self.maker) if self.maker else self.name
