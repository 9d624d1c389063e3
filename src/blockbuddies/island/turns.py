"""Plans who has a role when, so that everyone has it equally often and for equally long."""

from blockbuddies.components import Dice
from blockbuddies.components.island.roles import NEXT_PHASE, TURN_PHASE, Turns
from blockbuddies.components.island.rounds import Rounds
from blockbuddies.core.tick import ticks
from blockbuddies.core.world import Bundle
from blockbuddies.island.chance import shuffled

NEXT_TICKS = ticks(2)
TWICE_UP_TO = 3  # seats. One turn each would be too long


def taking_turns(seats: int, round_ticks: int, worths: tuple[int, int], dice: Dice) -> Bundle:
    """The `Rounds` and `Turns` that fill a match, in a drawn order.

    `worths` are the points for a hit against one rival and against seven. The others lie evenly between.
    """
    order = tuple(shuffled(range(1, seats + 1), dice)) * (2 if seats <= TWICE_UP_TO else 1)
    # The clock needs a tick to spare, or its bell would ring before the last turn had ended.
    turn_ticks = max(1, (round_ticks - 1) // len(order) - NEXT_TICKS)
    worth = (worths[0] * (8 - seats) + worths[1] * (seats - 2) + 3) // 6
    return [Rounds(len(order), {NEXT_PHASE: NEXT_TICKS, TURN_PHASE: turn_ticks}), Turns(order, worth)]
