from typing import Protocol

import esper

from blockbuddies.core.system import entities


class Timed(Protocol):
    ticks_left: int


def count_down(kind: type[Timed]) -> list[int]:
    """Take a tick off each component of a kind. Remove those that run out, and return their entities."""
    ended = []
    for entity, timed in entities(kind):
        timed.ticks_left -= 1
        if timed.ticks_left <= 0:
            esper.remove_component(entity, kind)
            ended.append(entity)
    return ended
