"""Files as Panda3D objects, and back."""

from functools import cache

from panda3d.core import Filename, PNMImage, Shader, StringStream

from blockbuddies.assets import asset


def panda_path(*parts: str) -> Filename:
    return Filename.from_os_specific(str(asset(*parts)))


@cache
def shader(vertex: str, fragment: str) -> Shader:
    return Shader.make(
        Shader.SL_GLSL,
        asset("shaders", f"{vertex}.vert").read_text("utf-8"),
        asset("shaders", f"{fragment}.frag").read_text("utf-8"),
    )


def png(image: PNMImage) -> bytes:
    image.remove_alpha()
    encoded = StringStream()
    image.write(encoded, "picture.png")
    return encoded.data
