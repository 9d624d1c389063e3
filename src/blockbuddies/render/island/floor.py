"""The plate and its backdrop as a kept picture, in which only the tiles that change are painted again."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from blockbuddies.components.island import CELLS, HOLE, SIDE, Cell, Plate, Tile
from blockbuddies.core.buddies import Side
from blockbuddies.core.color import BLACK, INK, WHITE, Color, faded, mixed
from blockbuddies.core.paints import PAINTS
from blockbuddies.render.cached_layer import CachedBackdrop
from blockbuddies.render.island.backdrop import Exhibit, build_backdrop
from blockbuddies.render.island.camera import IslandCamera
from blockbuddies.render.island.settings import Setting
from blockbuddies.render.marks import draw_symbol
from blockbuddies.render.sketch import Pen, Sketch
from blockbuddies.render.stage import Stage
from blockbuddies.render.viewport import Point, Rect

THICKNESS = 0.4  # of a tile, in rows of the screen
# Each crack's corners, in shares of a tile from its middle.
CRACKS = (
    ((-0.4, -0.3), (-0.1, -0.05), (-0.18, 0.34)),
    ((-0.1, -0.05), (0.16, 0.1), (0.4, -0.28)),
    ((0.16, 0.1), (0.26, 0.38)),
)


class Floor:
    def __init__(
        self, stage: Stage, camera: IslandCamera, setting: Setting, plate: Plate, exhibits: Sequence[Exhibit]
    ) -> None:
        self._camera, self._setting, self._walls = camera, setting, plate.walls
        content = stage.root.attach_new_node("floor")
        self._backdrop = content.attach_new_node("backdrop")
        build_backdrop(self._backdrop, camera, setting, plate.walls, exhibits)
        self._patches = Sketch(content)
        self._layer = CachedBackdrop(stage, camera.viewport, content)
        self._layer.refresh()
        self._backdrop.remove_node()
        self._drawn: dict[Cell, Tile] = {}
        self._sides: Sequence[Side] = ()

    def show(self, plate: Plate, sides: Sequence[Side]) -> None:
        tiles, drawn = plate.tiles, self._drawn
        if tiles == drawn:
            return
        changed = {cell for cell in CELLS if tiles[cell] != drawn.get(cell)}
        # A tile's front shows in the hole before it.
        fronts = {
            (x, z + 1)
            for x, z in changed
            if not plate.solid((x, z + 1)) and (z + 1 < SIDE or not self._walls)
        }
        self._drawn, self._sides = dict(tiles), sides
        with self._patches.redraw() as pen:
            for cell in changed | fronts:
                self._draw_cell(pen, tiles, cell)
        self._layer.refresh(clear=False)

    def close(self) -> None:
        self._layer.close()

    def _look(self, tile: Tile, cell: Cell) -> tuple[Color, str]:
        if tile.seat:
            side = self._sides[tile.seat - 1]
            return mixed(side.color, WHITE, 0.22), side.symbol
        return (
            PAINTS[tile.paint]
            if tile.paint
            else (mixed(self._setting.ground, BLACK, 0.05 * (sum(cell) % 2)), "")
        )

    def _draw_cell(self, pen: Pen, tiles: Mapping[Cell, Tile], cell: Cell) -> None:
        camera, (x, z) = self._camera, cell
        place = Rect(
            *camera.project(x - SIDE / 2, z - SIDE / 2), *camera.project(x + 1 - SIDE / 2, z + 1 - SIDE / 2)
        )
        tile, behind, water = tiles.get(cell, HOLE), tiles.get((x, z - 1), HOLE), self._setting.water
        if not tile.hole:
            self._draw_tile(pen, place, *self._look(tile, cell), tile.cracks)
            return
        pen.gradient(place, water, water)
        if not behind.hole:
            color, foot = (
                mixed(self._look(behind, (x, z - 1))[0], INK, 0.4),
                place.top + THICKNESS * camera.row,
            )
            pen.gradient(place._replace(bottom=foot), color, mixed(color, water, 0.3))
            pen.gradient(
                place._replace(top=foot, bottom=foot + 0.45 * camera.row), mixed(water, INK, 0.3), water
            )
            pen.gradient(
                place._replace(top=foot, bottom=foot + 0.07 * camera.row),
                faded(WHITE, 0.7),
                faded(WHITE, 0.4),
            )

    def _draw_tile(self, pen: Pen, place: Rect, color: Color, symbol: str, cracks: int) -> None:
        (x, y), width, height = place.center, place.width, place.height
        color = mixed(color, INK, 0.09 * cracks)
        seam, shade, shine = mixed(color, INK, 0.2), mixed(color, INK, 0.16), mixed(color, WHITE, 0.3)
        pen.gradient(place, seam, seam)
        pen.box(
            (x, y),
            (width * 0.95, height * 0.92),
            mixed(color, WHITE, 0.12),
            radius=width * 0.09,
            fade_to=color,
        )
        if symbol:
            draw_symbol(pen, symbol, (x, y), height * 0.62, mixed(color, INK, 0.36))
        else:
            stud = (width * 0.44, height * 0.46)
            pen.box((x + width * 0.01, y + height * 0.07), stud, shade, radius=width)
            pen.box((x, y - height * 0.03), stud, shine, radius=width, fade_to=mixed(color, WHITE, 0.1))
        for crack in CRACKS[:cracks]:
            points: list[Point] = [(x + across * width, y + down * height) for across, down in crack]
            pen.path(points, width * 0.06, mixed(color, INK, 0.75))
