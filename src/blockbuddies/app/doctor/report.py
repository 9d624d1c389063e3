"""The doctor's findings. Their names are the keys of its JSON, which docs/reference.md promises."""

from msgspec import Struct


class OpenGl(Struct):
    version: str
    renderer: str
    vendor: str
    usable: bool


class ScreenFacts(Struct):
    left: int
    top: int
    width: int
    height: int
    refresh_hz: float | None


class PadFacts(Struct):
    name: str
    guid: str
    mapped: bool


class Adapter(Struct):
    name: str
    address: str


class Folder(Struct):
    name: str
    path: str
    writable: bool
    free_mb: int | None


class Problem(Struct):
    about: str  # a key of the report, "settings" or "arenas"
    message: str
    advice: str


class Report(Struct):
    """None stands for what could not be found out."""

    version: str
    bundle: bool
    system: str
    python: str
    panda3d: str
    opengl: OpenGl | None = None
    screens: list[ScreenFacts] | None = None
    screen_saver: str | None = None
    sound: bool | None = None
    pads: list[PadFacts] | None = None
    adapters: list[Adapter] | None = None
    folders: list[Folder] | None = None
    problems: list[Problem] = []
