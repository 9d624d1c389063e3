"""What the game's things look like."""

from collections.abc import Iterator
from functools import cache

from blockbuddies import kit
from blockbuddies.games.factory.parts import COLORS
from blockbuddies.kit import Box

# A wave, a clover, a ring and a diamond: each bar's x, y, width, height, radius, turn and darkness.
SYMBOLS: dict[str, list[tuple[float, ...]]] = {
    "sky": [(0.3 * step, 0, 0.62, 0.22, 0.11, 52 if step else -52, True) for step in (-1, 0, 1)],
    "mint": [(x, y, 0.46, 0.46, 0.23, 0, True) for x, y in ((0, 0.24), (-0.27, -0.2), (0.27, -0.2))],
    "sun": [(0, 0, 0.95, 0.95, 0.47, 0, True), (0, 0, 0.52, 0.52, 0.26, 0, False)],
    "berry": [(0, 0, 0.7, 0.7, 0.06, 45, True)],
}

_WOOD, _STEEL, _INK = kit.rgb(0xC4854A), kit.rgb(0xDDE5FA), kit.rgb(0x101A3A)
_LEANING = (((-30, 0, 0), (0, 0, 0)),)
_TICK = ((-0.02, 0.3, -50), (0.24, 0.56, 50))
POT = kit.Shape(  # from the top of the cone that makes it solid, whose shadow would otherwise dull it
    (
        Box((0, -0.48, 0), (1.5, 1.04, 1.5), None, 0.25),
        Box((0, 0.02, 0), (1.75, 0.24, 1.75), _STEEL, 0.12, sort_at=(0, 2, 0)),
        Box((0, 0.14, 0), (1.42, 0.12, 1.42), None, 0.06, sort_at=(0, 3, 0)),
        *(
            Box((x, 0.17 - drip / 2, 0.84), (0.3, drip, 0.2), None, 0.14, sort_at=(0, 4, 0))
            for x, drip in ((0.1, 0.7), (0.42, 0.45))
        ),
        *(kit.ball((x, 0.25, z), 0.34)._replace(sort_at=(0, 4, 0)) for x, z in ((0.35, -0.25), (0.05, 0.3))),
        Box((-0.4, 0.75, -0.2), (0.18, 1.1, 0.18), _WOOD, 0.09, (0, 0, 22), sort_at=(0, 5, 0)),
    )
)


def _on_board(x: float, y: float, width: float, height: float, color: int, layer: int, turn: int = 0) -> Box:
    at, size = (x, y, -0.9 + 0.08 * layer), (width, height, 0.16)
    return Box(at, size, kit.rgb(color), 0.07, (0, 0, turn), joints=_LEANING, sort_at=(0, 0, layer / 9 - 2))


def _symbol(paint: str, at: tuple[float, float, float], size: float, layer: float) -> Iterator[Box]:
    """So that nobody has to tell the paints apart by their colour. It leans back, to face the eye."""
    for number, (x, y, width, height, radius, turn, inked) in enumerate(SYMBOLS[paint]):
        yield Box(
            (at[0] + x * size, at[1] + y * size, at[2]),
            (width * size, height * size, size),
            _INK if inked else kit.rgb(COLORS[paint]),
            radius * size,
            (0, 0, turn),
            squash=(1, 1, 0.05),
            outline=-1,
            joints=_LEANING,
            sort_at=(0, 0, layer + number / 100),
        )


@cache
def badge(paint: str, height: float) -> kit.Shape:
    """A paint's symbol on a tag, which floats over a pot or a brick."""
    at = (0, 0.87 * height, height / 2)  # which the lean brings to straight above
    tag = Box(at, (0.86, 0.86, 0.4), kit.rgb(COLORS[paint]), 0.2, squash=(1, 1, 0.1), joints=_LEANING)
    return kit.Shape((tag._replace(sort_at=(0, 0, 8)), *_symbol(paint, at, 0.62, 9)))


@cache
def painted_pot(paint: str) -> kit.Shape:
    return kit.Shape((*POT.boxes, *badge(paint, 0.75).boxes))


_PAPER = _on_board(0, 1.85, 1.8, 2.55, 0xFFFDF4, 1)._replace(outline=-1)


@cache
def easel(paints: tuple[str, ...], done: int, steps: int) -> kit.Shape:
    """A picture of a stack, with an arrow at the brick that is next, and in front of it what is done."""
    boxes = [_on_board(0, 2.1, 2, 3.3, 0x39406B, 0), _PAPER]
    if steps:  # of the time that is left
        color = 0xF0403C if steps <= 3 else 0xA8E635
        boxes.append(_on_board(0.075 * steps - 0.9, 3.42, 0.15 * steps, 0.34, color, 1))
    for level, paint in enumerate(paints):
        y, color = 1.05 + 0.7 * level, COLORS[paint]
        boxes += (_on_board(0.15 + x, y + 0.38, 0.3, 0.2, color, 2) for x in (-0.28, 0.28))
        boxes.append(_on_board(0.15, y, 1.15, 0.68, color, 3))
        if level >= done:
            boxes += _symbol(paint, (0.15, y, -0.5), 0.54, -1)
        if level == done:
            boxes += (_on_board(-0.66, y + up / 8, 0.44, 0.16, 0xF0403C, 4, -40 * up) for up in (-1, 1))
        if level < done:
            boxes += (_on_board(x, y, size, 0.16, 0xFFFFFF, 4, turn) for x, size, turn in _TICK)
            boxes.append(Box((0, 0.4 + 0.46 * level, 0.2), (0.85, 0.46, 0.8), kit.rgb(color)))
    return kit.Shape((*boxes, Box((0, 0.08, 0.2), (1.4, 0.16, 1.2), _WOOD, 0.05, sort_at=(0, -0.5, 0))))
