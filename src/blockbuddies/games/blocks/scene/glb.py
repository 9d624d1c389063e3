"""A build as binary glTF, for other 3D programs. It stands round the origin, and a cell is one unit."""

from array import array
from collections import defaultdict
from functools import cache

import pygltflib as gltf

from blockbuddies import __version__
from blockbuddies.core.color import Color, linear
from blockbuddies.core.shapes import Point3
from blockbuddies.games.blocks.builds import Build
from blockbuddies.games.blocks.scene.looks import look_of
from blockbuddies.games.blocks.scene.palette import BLOCK_COLORS
from blockbuddies.render.pieces import Look, faces_of

ROUGHNESS = 0.45
_NAMES = {color: name for name, color in BLOCK_COLORS.items()}


class _Surface:
    """All the faces of one colour."""

    def __init__(self) -> None:
        self.points, self.normals, self.indices = array("f"), array("f"), array("I")

    def add(self, corners: list[Point3], normals: list[float], indices: list[int], at: Point3) -> None:
        first, (dx, dy, dz) = len(self.points) // 3, at
        self.points.extend([part for x, y, z in corners for part in (x + dx, y + dy, z + dz)])
        self.normals.extend(normals)
        self.indices.extend([first + index for index in indices])


def glb_of(build: Build) -> bytes:
    file = gltf.GLTF2(
        asset=gltf.Asset(generator=f"Block Buddies {__version__}"),
        scene=0,
        scenes=[gltf.Scene(nodes=[0])],
        nodes=[gltf.Node(mesh=0, name=build.name)],
        meshes=[gltf.Mesh(name=build.name)],
    )
    blob = bytearray()

    def store(numbers: "array[float] | array[int]", **about: object) -> int:
        data, vectors = numbers.tobytes(), numbers.typecode == "f"
        target = gltf.ARRAY_BUFFER if vectors else gltf.ELEMENT_ARRAY_BUFFER
        file.bufferViews.append(
            gltf.BufferView(buffer=0, byteOffset=len(blob), byteLength=len(data), target=target)
        )
        blob.extend(data)
        kind, part, size = (gltf.VEC3, gltf.FLOAT, 3) if vectors else (gltf.SCALAR, gltf.UNSIGNED_INT, 1)
        number = len(file.accessors)
        file.accessors.append(
            gltf.Accessor(
                bufferView=number, componentType=part, count=len(numbers) // size, type=kind, **about
            )
        )
        return number

    for color, surface in _surfaces(build).items():
        axes = [surface.points[axis::3] for axis in range(3)]
        points = store(surface.points, min=list(map(min, axes)), max=list(map(max, axes)))
        attributes = gltf.Attributes(POSITION=points, NORMAL=store(surface.normals))
        file.meshes[0].primitives.append(
            gltf.Primitive(
                attributes=attributes, indices=store(surface.indices), material=len(file.materials)
            )
        )
        plastic = gltf.PbrMetallicRoughness(
            baseColorFactor=list(linear(color)), metallicFactor=0, roughnessFactor=ROUGHNESS
        )
        file.materials.append(
            gltf.Material(name=_NAMES.get(color, "detail"), pbrMetallicRoughness=plastic, alphaCutoff=None)
        )
    file.buffers.append(gltf.Buffer(byteLength=len(blob)))
    file.set_binary_blob(bytes(blob))
    return b"".join(file.save_to_bytes())


def _surfaces(build: Build) -> dict[Color, _Surface]:
    blocks, surfaces = build.by_cell, defaultdict[Color, _Surface](_Surface)
    xs, _, zs = zip(*blocks, strict=True)
    middle_x, middle_z = ((min(each) + max(each) + 1) / 2 for each in (xs, zs))
    for (x, y, z), block in blocks.items():
        for color, triangles in _triangles(look_of(block, blocks)).items():
            surfaces[color or BLOCK_COLORS[block.color]].add(*triangles, (x - middle_x, y, z - middle_z))
    return surfaces


@cache
def _triangles(look: Look) -> dict[Color | None, tuple[list[Point3], list[float], list[int]]]:
    """The corners, normals and indices of a piece, by colour."""
    found: dict[Color | None, tuple[list[Point3], list[float], list[int]]] = {}
    for face in faces_of(*look):
        corners, normals, indices = found.setdefault(face.color, ([], [], []))
        first, own = len(corners), list(dict.fromkeys(face.corners))
        corners += own
        normals += face.normal * len(own)
        indices += [first + index for index in (0, 1, 2, 0, 2, 3)[: 3 * (len(own) - 2)]]
    return found
