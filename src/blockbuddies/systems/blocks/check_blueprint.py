from blockbuddies.components.blocks import Blueprint, BlueprintProgress
from blockbuddies.components.blocks.events import BlockEdited, BlockPlaced, BlockRemoved, Fitted, Misfit
from blockbuddies.core.system import System, the
from blockbuddies.core.tick import Tick


class CheckBlueprint(System):
    """Holds each edit against the ghost model, and counts the blocks that fit and those that stray."""

    def process(self, tick: Tick) -> None:
        for edit in tick.seen(BlockEdited):
            progress, removed = the(BlueprintProgress), isinstance(edit, BlockRemoved)
            ghost = the(Blueprint).blocks.get(edit.cell)
            wanted = ghost.color if ghost else None
            progress.met.discard(edit.cell)
            if not wanted and isinstance(edit, BlockPlaced):
                progress.strays += 1
            elif not wanted and removed:
                progress.strays -= 1
            if removed:
                continue
            if edit.color == wanted:
                progress.met.add(edit.cell)
                tick.emit(Fitted(edit.seat, 100 * progress.fitted // progress.size))
            else:
                tick.emit(Misfit(edit.seat, wanted))
