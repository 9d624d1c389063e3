"""Files as Panda3D objects, and back."""

import re
from functools import cache

from panda3d.core import Filename, PNMImage, Shader, StringStream

from blockbuddies.assets import asset


def panda_path(*parts: str) -> Filename:
    return Filename.from_os_specific(str(asset(*parts)))


@cache
def shader(vertex: str, fragment: str, *defined: str) -> Shader:
    """`defined` are the names that switch on its `#ifdef` parts."""
    return Shader.make(
        Shader.SL_GLSL, source(f"{vertex}.vert", *defined), source(f"{fragment}.frag", *defined)
    )


def source(name: str, *defined: str) -> str:
    """A shader's text, with what it includes, since plain GLSL has no `#include`."""
    version, rest = asset("shaders", name).read_text("utf-8").split("\n", 1)
    rest = re.sub('#include "(.*)"', lambda found: asset("shaders", found[1]).read_text("utf-8"), rest)
    return "\n".join((version, *(f"#define {each}" for each in defined), rest))


def png(image: PNMImage) -> bytes:
    image.remove_alpha()
    encoded = StringStream()
    image.write(encoded, "picture.png")
    return encoded.data
