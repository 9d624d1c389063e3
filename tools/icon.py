"""Draws the game's icon, a smiling block. Run `python -m tools.icon`."""

import math

from PIL import Image, ImageDraw

from blockbuddies.assets import asset

SIZE, DRAWN_SIZE = 512, 2048  # drawn large, then shrunk to smooth it
TOP, LEFT, RIGHT, INK, WHITE = "#ffdc28", "#2fd9ff", "#ff5ca8", "#221c4e", "#ffffff"
EDGE = 0.44  # of the block, as a part of the picture
OUTLINE, SEAM = 0.05, 0.022

Point = tuple[float, float]
# The ways to the block's corners from the one in the middle of the picture.
DOWN, UP_LEFT, UP_RIGHT = (0.0, 1.0), (-math.sqrt(3) / 2, -0.5), (math.sqrt(3) / 2, -0.5)
SQUARE = [(0.0, 0.0), (1.0, 0.0), (1.0, 1.0), (0.0, 1.0)]


def on_face(across: Point, down: Point, points: list[Point]) -> list[Point]:
    return [
        (
            DRAWN_SIZE * (0.5 + EDGE * (u * across[0] + v * down[0])),
            DRAWN_SIZE * (0.5 + EDGE * (u * across[1] + v * down[1])),
        )
        for u, v in points
    ]


def oval(u: float, v: float, width: float, height: float, degrees: int = 360) -> list[Point]:
    angles = map(math.radians, range(degrees + 1))
    return [(u + width * math.cos(angle), v + height * math.sin(angle)) for angle in angles]


def draw() -> Image.Image:
    picture = Image.new("RGBA", (DRAWN_SIZE, DRAWN_SIZE))
    pen = ImageDraw.Draw(picture)

    def trace(corners: list[Point], width: float) -> None:
        pen.line(corners + corners[:2], INK, round(width * DRAWN_SIZE), joint="curve")

    faces = {TOP: (UP_LEFT, UP_RIGHT), LEFT: (UP_LEFT, DOWN), RIGHT: (UP_RIGHT, DOWN)}
    for sides in faces.values():
        trace(on_face(*sides, SQUARE), 2 * OUTLINE - SEAM)
    for color, sides in faces.items():
        pen.polygon(on_face(*sides, SQUARE), color)
    for sides in faces.values():
        trace(on_face(*sides, SQUARE), SEAM)
    for sides in (faces[LEFT], faces[RIGHT]):
        for u in (0.3, 0.7):
            pen.polygon(on_face(*sides, oval(u, 0.36, 0.13, 0.15)), WHITE)
            pen.polygon(on_face(*sides, oval(u - 0.035, 0.37, 0.075, 0.09)), INK)
        pen.polygon(on_face(*sides, oval(0.5, 0.63, 0.22, 0.19, degrees=180)), INK)
    return picture.resize((SIZE, SIZE), Image.Resampling.LANCZOS)


if __name__ == "__main__":
    icon = draw()
    icon.save(asset("icon.png"), optimize=True)
    icon.save(asset("icon.ico"), sizes=[(16, 16), (32, 32), (48, 48)], bitmap_format="bmp")
