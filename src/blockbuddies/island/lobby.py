"""The island on which a party gathers. It is a match like any other, with no clock and no winner."""

from __future__ import annotations

from dataclasses import dataclass
from itertools import cycle, product
from random import Random
from typing import TYPE_CHECKING

import esper
from msgspec import Struct

from blockbuddies.components import Dice, Score, Seat
from blockbuddies.components.island import (
    CELL,
    Appearance,
    Brick,
    Carrying,
    Immune,
    Position,
    Sign,
    Terrain,
    Tile,
    Tumbling,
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
from blockbuddies.core.paints import BRICK_PAINTS
from blockbuddies.core.shapes import Shape
from blockbuddies.core.system import System, entities, query, the
from blockbuddies.core.tick import Tick, ticks
from blockbuddies.core.world import Bundle
from blockbuddies.island.bot_buttons import BotButtons
from blockbuddies.island.controls import island_controls
from blockbuddies.island.lobby_map import CUPBOARD, PADS, lobby_terrain
from blockbuddies.island.pathfinder import Pathfinder
from blockbuddies.island.schedule import buddy, schedule
from blockbuddies.systems.island.carry import PickUp, Throw
from blockbuddies.systems.island.move import HARD_LANDING

if TYPE_CHECKING:
    from blockbuddies.app.presentation import Presentation

ENTER, EXIT = "enter", "exit"  # commands that no device can send
PAD_CELLS, PAD_ROW = 3, 6
WARDROBE, MAT_CELLS, MAT_COLUMN = "wardrobe", 2, 7  # its mat is small, since it opens a card over everyone
LAWN = range(11, 15)  # the rows in front of the pads
DROP_HEIGHT = 5 * CELL
SIGN_LOW, SIGN_HIGH, SIGN_SPEED = CELL // 4, 4 * CELL, CELL // 4
LOOSE_BRICKS = ((2, 13), (3, 14), (5, 13), (10, 13), (12, 14), (13, 13))


class Rules(Struct, frozen=True):
    tuning: Tuning = Tuning()


@dataclass(frozen=True, slots=True)
class Pad:
    """A patch of floor that changes something about whoever lands on it."""

    changes: str
    cells: int = PAD_CELLS  # along each side

    def reaches(self, middle: Position, at: Position) -> bool:
        return max(abs(at.x - middle.x), abs(at.z - middle.z)) <= self.cells * CELL // 2


@dataclass(frozen=True, slots=True)
class Signpost:
    """The picture and word that float behind a pad."""

    changes: str  # its pad's


@dataclass(frozen=True)
class PadStomped(IslandEvent):
    changes: str


class ComeAndGo(System):
    """Drops a buddy in for a newcomer. When one leaves, those after them move up a seat."""

    def process(self, tick: Tick) -> None:
        for command in tick.commands:
            if command.action == ENTER:
                across = (command.seat - 1) * 5 % MOST_PLAYERS  # well apart, in any order
                esper.create_entity(
                    *buddy(command.seat, (2 * across - 7) * CELL * 7 // 8, 3 * CELL, DROP_HEIGHT), Carrying()
                )
            elif command.action == EXIT:
                for entity, (seat, score) in entities(Seat, Score):
                    if seat.number == command.seat:
                        esper.delete_entity(entity, immediate=True)
                    elif seat.number > command.seat:
                        score.seat -= 1
                        esper.add_component(entity, Seat(score.seat))


class StompPads(System):
    """A jump that lands on a pad works it. A tumble or a leap from the castle must not change your name."""

    def process(self, tick: Tick) -> None:
        hardest = the(Tuning).jump_speed + 2 * the(Tuning).gravity  # of a landing from level ground
        for seat, at, velocity in query(Seat, Position, Velocity, without=(Tumbling, Immune)):
            if not (velocity.impact and HARD_LANDING < -velocity.impact[2] <= hardest):
                continue
            for pad, there in query(Pad, Position):
                if pad.reaches(there, at) and at.y == there.y:
                    tick.emit(PadStomped(seat.number, at.x, at.z, pad.changes, y=at.y))
                    tick.emit(Sparkled(seat.number, at.x, at.z, y=at.y))


class LiftSigns(System):
    """A sign rises while someone is on its pad, since it would cover the hat that they are trying on."""

    def process(self, tick: Tick) -> None:
        in_use = {
            pad.changes
            for pad, there in query(Pad, Position)
            for _, at in query(Seat, Position)
            if pad.reaches(there, at)
        }
        for post, at in query(Signpost, Position):
            step = SIGN_SPEED if post.changes in in_use else -SIGN_SPEED
            at.y = max(SIGN_LOW, min(SIGN_HIGH, at.y + step))


class Stroller:
    """A bot that ambles and hops about the lawn, and now and then climbs up to see the view."""

    def __init__(self, seat: int, skill: str, random: Random) -> None:
        self._seat, self._random, self._buttons = seat, random, BotButtons(seat)
        self._pathfinder, self._goal, self._ticks_left = Pathfinder(seat), (0, 0, 0), 0

    def think(self, match: Match) -> list[Command]:
        random = self._random
        self._ticks_left -= 1
        if self._ticks_left < 0:
            if random.random() < 0.12:
                self._goal = random.choice(match.the(Terrain).marked("goal")).place
                self._ticks_left = ticks(9)
            else:
                x, z = middle_of((random.randrange(1, 15), random.choice(LAWN)))
                self._goal, self._ticks_left = (x, z, 0), ticks(random.uniform(1, 4))
        buttons = self._pathfinder.buttons(match, *self._goal)
        on_lawn = (
            at.cell[1] in LAWN for seat, at in match.query(Seat, Position) if seat.number == self._seat
        )
        if not buttons and random.random() < 0.006 and any(on_lawn):
            buttons = {"jump"}
        return self._buttons.hold(buttons)


def spawn(rules: Rules, seed: int, seats: int) -> list[Bundle]:
    """Nobody is there until they enter."""
    terrain, things = lobby_terrain(), list[Bundle]()
    for changes, (sign, left, shape) in PADS.items():
        for cell in product(range(left, left + PAD_CELLS), range(PAD_ROW, PAD_ROW + PAD_CELLS)):
            terrain.tiles[cell] = Tile("white")
        x, z = middle_of((left + 1, PAD_ROW + 1))
        things.append([Pad(changes), Position(x, z)])
        things.append(_signpost(changes, shape, sign, x, z - 5 * CELL // 2))
    for cell in product(range(MAT_COLUMN, MAT_COLUMN + MAT_CELLS), range(PAD_ROW, PAD_ROW + MAT_CELLS)):
        terrain.tiles[cell] = Tile("blossom")
    x, z = (each + CELL // 2 for each in middle_of((MAT_COLUMN, PAD_ROW)))
    things.append([Pad(WARDROBE, MAT_CELLS), Position(x, z)])
    things.append(_signpost(WARDROBE, CUPBOARD, N_("Wardrobe"), x, z - 2 * CELL))
    for cell, paint in zip(LOOSE_BRICKS, cycle(BRICK_PAINTS)):
        things.append([Brick(paint), Position(*middle_of(cell)), Velocity()])
    return [[rules.tuning, terrain, Dice(Random(seed))], *things]


def _signpost(changes: str, shape: Shape, word: str, x: int, z: int) -> Bundle:
    hanging = Sign(word, above=-CELL)
    return [Signpost(changes), Appearance(shape, floats=True), hanging, Position(x, z, SIGN_LOW)]


def _presentation(mode: str) -> Presentation:
    from blockbuddies.app.party.lobby import PRESENTATION

    return PRESENTATION


LOBBY = Game(
    PARTY_KEYS,
    N_("Party"),
    pitch=N_("Everyone gets a buddy."),
    controls=island_controls(use=N_("Grab/Dash")),
    presentation=_presentation,
    modes=[
        Mode(
            DEFAULT_MODE,
            Rules,
            range(MOST_PLAYERS + 1),
            spawn,
            lambda rules: [
                ComeAndGo(),
                *schedule(using=[PickUp(), Throw()], rules=[StompPads(), LiftSigns()]),
            ],
            Stroller,
            lambda match: {},
            goal=N_("Jump on a pad to change your buddy."),
            ends=Ends.NEVER,
        )
    ],
)
