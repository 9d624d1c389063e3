"""The nouns that Blueprint adds to Block Buddies."""

from dataclasses import dataclass

from blockbuddies.core.events.blocks import Cell


@dataclass(slots=True)
class Wanted:
    """One cell of the ghost model."""

    cell: Cell
    color: str
    met: bool = False


@dataclass(slots=True)
class Job:
    name: str
    size: int  # in blocks
    deadlines: tuple[int, int, int]  # the ticks within which it earns three stars, two and one
    fitted: int = 0
    strays: int = 0  # blocks outside the model
    stars: int = 0  # once it is done

    @property
    def done(self) -> bool:
        return self.fitted == self.size and not self.strays

    def stars_at(self, elapsed: int) -> int:
        return sum(elapsed <= deadline for deadline in self.deadlines)
