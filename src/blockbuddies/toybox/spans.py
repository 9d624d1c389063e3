"""Dashes show where a bridge will be, so that a cable is seen to lead somewhere."""

from dataclasses import dataclass

import esper

from blockbuddies import kit
from blockbuddies.kit import Box, System, Tick, entities
from blockbuddies.toybox import tubes
from blockbuddies.toybox.bricks import show
from blockbuddies.toybox.cables import foot_of
from blockbuddies.toybox.parts import Gate

# Only an outline, since anything solid would invite a jump.
DASHES = kit.Shape(
    tuple(
        Box(at, size, None, 0.04, outline=0)
        for side in (-0.5, 0.5)
        for at, size in (((0, 0, side), (0.55, 0.07, 0.1)), ((side, 0, 0), (0.1, 0.07, 0.55)))
    )
)


@dataclass(frozen=True, slots=True)
class Span:
    gate: int  # an entity


class ShowSpans(System):
    def process(self, tick: Tick) -> None:
        if tick.number == tubes.FIRST_TICK:
            for entity, gate in entities(Gate):
                if gate.shut[0].hole:
                    esper.create_entity(Span(entity), foot_of(gate))
        for entity, span in entities(Span):
            gate = esper.component_for_entity(span.gate, Gate)
            look = kit.Appearance(DASHES, gate.paint, shadow=False)
            show(entity, None if gate.is_open else look, kit.Appearance)
