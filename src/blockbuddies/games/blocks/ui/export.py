"""The `export` command. Only a picture needs Panda3D and a display."""

from pathlib import Path

from blockbuddies.core.errors import UserError
from blockbuddies.games.blocks import builds
from blockbuddies.storage.files import write_atomically


def export(source: Path, target: Path) -> None:
    ending = target.suffix.lower()
    if ending not in (".glb", ".png"):
        raise UserError(f"{target} must end in .glb for a 3D model, or in .png for a picture")
    build = builds.SHELF.load(source)
    if ending == ".glb":
        from blockbuddies.games.blocks.scene.glb import glb_of

        write_atomically(target, glb_of(build))
        return
    from blockbuddies.app.window import Window
    from blockbuddies.games.blocks.scene.turntable import photograph

    write_atomically(target, photograph(Window((640, 360), sound=False).output, build))
