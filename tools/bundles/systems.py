"""What differs between the four bundles."""

from typing import NamedTuple

TITLE = "Block Buddies"
MAC_APP = f"{TITLE}.app/Contents"


class System(NamedTuple):
    machine: str
    programs: tuple[str, ...]
    assets: str
    sdl_in_wheel: str
    sdl: str  # under a name that PySDL2 looks for
    most_megabytes: int = 60


_MAC = System(
    "macos x86-64",
    (f"{MAC_APP}/MacOS/blockbuddies",),
    f"{MAC_APP}/Resources/assets",
    "sdl2dll/dll/SDL2.framework/Versions/A/SDL2",
    f"{MAC_APP}/Frameworks/libSDL2.dylib",
)

# By the platforms of setup.cfg.
SYSTEMS = {
    "manylinux2014_x86_64": System(
        "linux x86-64", ("blockbuddies",), "assets", "sdl2dll/dll/libSDL2-2.0.so", "libSDL2-2.0.so"
    ),
    "win_amd64": System(
        "windows x86-64",
        ("blockbuddies.exe", "blockbuddies-console.exe"),
        "assets",
        "sdl2dll/dll/SDL2.dll",
        "SDL2.dll",
    ),
    "macosx_10_15_x86_64": _MAC,
    # Panda3D's wheel for Apple silicon holds the code for Intel too.
    "macosx_11_0_arm64": _MAC._replace(machine="macos arm64", most_megabytes=80),
}
