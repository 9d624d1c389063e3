"""A pipe joins the geysers that share their steam, and a bead in it shows which way the steam is pushed."""

from dataclasses import dataclass
from itertools import product

import esper

from blockbuddies import kit
from blockbuddies.kit import Cell, System, Tick, entities, query, the
from blockbuddies.toybox import tubes
from blockbuddies.toybox.arena import ToyArena
from blockbuddies.toybox.storm.geysers import Geyser, groups_in

WIDTH = 0.3


@dataclass(frozen=True, slots=True)
class Pipe:
    before: tuple[Cell, ...]  # the geysers on the side of its start
    after: tuple[Cell, ...]


@dataclass(eq=False)
class LayPipes(System):
    """Each joins the nearest geyser that is left to those that are joined."""

    arena: ToyArena

    def process(self, tick: Tick) -> None:
        if tick.number != tubes.FIRST_TICK:
            return
        for (_, paint), group in groups_in(self.arena).items():
            first, *left = (at for _, at in group)
            joined, joints = [first], []
            while left:
                start, end = min(product(joined, left), key=lambda pair: pair[0].distance_to(pair[1]))
                joints.append((start, end))
                joined.append(end)
                left.remove(end)
            for start, end in joints:
                after = [end.cell]
                for one, other in joints:  # each comes after the one from which it branches
                    after += [other.cell] * (one.cell in after)
                before = tuple(at.cell for at in joined if at.cell not in after)
                bead = tubes.lay(tubes.route(the(kit.Plate), start, end), paint, WIDTH)
                esper.add_component(bead, Pipe(before, tuple(after)))


class ShowSteam(System):
    """It goes from the side on which the greater share of the geysers is plugged."""

    def process(self, tick: Tick) -> None:
        plugged = {at.cell for geyser, at in query(Geyser, kit.Position) if not geyser.height}
        for bead, pipe in entities(Pipe):
            before, after = (len(plugged.intersection(each)) for each in (pipe.before, pipe.after))
            push = before * len(pipe.after) - after * len(pipe.before)
            tubes.run_bead(bead, tick.number, (push > 0) - (push < 0))
