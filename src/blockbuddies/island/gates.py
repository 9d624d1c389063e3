"""The lawn on which a party chooses what comes next, by running into one of three gates."""

from __future__ import annotations

from dataclasses import dataclass
from itertools import product
from random import Random
from typing import TYPE_CHECKING

import esper
from msgspec import Struct

from blockbuddies.components import Dice, Seat
from blockbuddies.components.island import (
    CELL,
    GRASS,
    HOLE,
    Position,
    Terrain,
    Tile,
    Tuning,
    Velocity,
    middle_of,
)
from blockbuddies.components.island.events import IslandEvent, Sparkled
from blockbuddies.core.buddies import MOST_PLAYERS
from blockbuddies.core.commands import Command
from blockbuddies.core.controls import PARTY_KEYS
from blockbuddies.core.game import DEFAULT_MODE, Ends, Game, Mode
from blockbuddies.core.language import N_
from blockbuddies.core.match import Match
from blockbuddies.core.system import System, entities, maybe, query
from blockbuddies.core.tick import Tick
from blockbuddies.core.world import Bundle
from blockbuddies.island.bot_buttons import BotButtons, stick_towards
from blockbuddies.island.controls import island_controls
from blockbuddies.island.lobby import ComeAndGo
from blockbuddies.island.schedule import schedule
from blockbuddies.systems.island.water import Respawn

if TYPE_CHECKING:
    from blockbuddies.app.presentation import Presentation

PAINTS = ("berry", "sky", "sun")  # of the gates, from the left
LEFTS = {1: (6,), 2: (2, 10), 3: (0, 6, 12)}  # the first column of each, by how many there are
WIDTH, ROWS, LAWN = 4, range(5, 8), range(8, 13)


class Rules(Struct, frozen=True):
    gates: int = len(PAINTS)


@dataclass(frozen=True, slots=True)
class Doorway:
    gate: int


@dataclass(frozen=True, slots=True)
class Inside:
    """The gate that a buddy was last in."""

    gate: int


@dataclass(frozen=True)
class Entered(IslandEvent):
    gate: int


class EnterGates(System):
    def process(self, tick: Tick) -> None:
        for entity, (seat, at, _, inside) in entities(Seat, Position, Velocity, maybe(Inside)):
            for doorway, there in query(Doorway, Position):
                within = abs(at.x - there.x) < WIDTH * CELL // 2 and at.cell[1] in ROWS
                if within and inside != Inside(doorway.gate):
                    esper.add_component(entity, Inside(doorway.gate))
                    tick.emit(Entered(seat.number, at.x, at.z, doorway.gate))
                    tick.emit(Sparkled(seat.number, at.x, at.z))


class GateRunner:
    """A bot that shows a choice which was made elsewhere: by a bot of the party, or in another home."""

    def __init__(self, seat: int, skill: str, random: Random) -> None:
        self._seat, self._buttons = seat, BotButtons(seat)
        self._aside = random.randint(-CELL, CELL)
        self.gate: int | None = None

    def think(self, match: Match) -> list[Command]:
        for (seat, at), (doorway, there) in product(
            match.query(Seat, Position), match.query(Doorway, Position)
        ):
            if seat.number == self._seat and doorway.gate == self.gate:
                in_line = abs(at.x - there.x) < 3 * CELL // 2  # before that, it keeps out of the other gates
                lane = LAWN[1] if at.x < there.x else LAWN[-2]  # so that two never meet face to face
                z = there.z if in_line else middle_of((0, lane))[1]
                x = there.x + self._aside
                if not in_line:  # into its lane first
                    x = min(max(x, at.x - CELL), at.x + CELL)
                return self._buttons.hold(stick_towards(at, x, z, CELL // 2))
        return self._buttons.hold(set())


def spawn(rules: Rules, seed: int, seats: int) -> list[Bundle]:
    terrain, things = Terrain(walls=False), list[Bundle]()
    terrain.paint_all(lambda cell: GRASS if cell[1] in LAWN else HOLE)
    for gate, (left, paint) in enumerate(zip(LEFTS[rules.gates], PAINTS, strict=False)):
        brick, post, back = Tile(paint), Tile("white", piece="round"), ROWS[0] - 1
        for column in range(left, left + WIDTH):
            terrain.tiles |= {(column, row): brick for row in (back, *ROWS)}
            side = column in (left, left + WIDTH - 1)
            door = Tile(paint, piece="door")
            terrain.columns[column, back] = (post, post, Tile(paint, piece="cone")) if side else (door, brick)
        x, z = middle_of((left, ROWS[1]))
        things.append([Doorway(gate), Position(x + (WIDTH - 1) * CELL // 2, z)])
    return [[Tuning(), terrain, Dice(Random(seed))], *things]


def _presentation(mode: str) -> Presentation:
    from blockbuddies.app.party.gates import PRESENTATION

    return PRESENTATION


GATES = Game(
    PARTY_KEYS,
    N_("Party"),
    pitch=N_("Run into a gate to vote"),
    controls=island_controls(),
    presentation=_presentation,
    modes=[
        Mode(
            DEFAULT_MODE,
            Rules,
            range(MOST_PLAYERS + 1),
            spawn,
            lambda rules: [ComeAndGo(), *schedule(rules=[EnterGates(), Respawn()])],
            GateRunner,
            lambda match: {},
            goal=N_("Run into a gate to vote"),
            ends=Ends.NEVER,
        )
    ],
)
