"""The map and the key of an arena that nobody typed, from what each of its cells holds."""

from collections.abc import Mapping, Sequence
from string import ascii_letters

from blockbuddies.components.island import Cell, Tile
from blockbuddies.core.pieces import CUBE
from blockbuddies.island.arena import FACINGS, MOST_LETTERS, Legend

WATER = Legend("water")
LETTERS = (ascii_letters + "".join(chr(0x4E00 + number) for number in range(MOST_LETTERS)))[:MOST_LETTERS]


def map_and_key(legends: Mapping[Cell, Legend], columns: range, rows: range) -> tuple[str, dict[str, Legend]]:
    """A cell with no legend is water."""
    letters = {WATER: "~"}
    for cell in sorted(legends):
        letters.setdefault(legends[cell], LETTERS[len(letters) - 1])
    lines = ("".join(letters[legends.get((x, z), WATER)] for x in columns) for z in rows)
    return "\n".join(lines), {letter: legend for legend, letter in letters.items() if legend != WATER}


def stack_of(column: Sequence[Tile]) -> tuple[str, ...]:
    """A column in the words of a legend's `stack`."""
    return tuple(map(_words, column))


def _words(tile: Tile) -> str:
    if tile.hole:
        return "air"
    paint = tile.paint or "grass"
    return paint if tile.piece == CUBE else f"{paint} {tile.piece} {FACINGS[tile.turn]}"
