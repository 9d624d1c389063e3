from blockbuddies.components.blocks import Job, Wanted
from blockbuddies.core.events.blocks import BlockEdited, BlockPlaced, BlockRemoved, Fitted, Misfit
from blockbuddies.core.system import System, every, the
from blockbuddies.core.tick import Tick


class Inspection(System):
    """Holds each edit against the ghost model, and counts the blocks that fit and those that stray."""

    def reindex(self) -> None:
        self._wanted = {wanted.cell: wanted for wanted in every(Wanted)}

    def process(self, tick: Tick) -> None:
        for edit in tick.seen(BlockEdited):
            job, removed = the(Job), isinstance(edit, BlockRemoved)
            if wanted := self._wanted.get(edit.cell):
                was_met, wanted.met = wanted.met, not removed and edit.color == wanted.color
                job.fitted += wanted.met - was_met
            else:
                job.strays += isinstance(edit, BlockPlaced) - removed
            if wanted and wanted.met:
                tick.emit(Fitted(edit.seat, 100 * job.fitted // job.size))
            elif not removed:
                tick.emit(Misfit(edit.seat, wanted.color if wanted else None))
