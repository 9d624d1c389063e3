"""Looks through a bundle's folder, since three of the four cannot be started where they are built."""

import re
from collections.abc import Iterator
from pathlib import Path

from tools.bundles.binaries import machines, signed_again
from tools.bundles.systems import System

ASSETS = Path("src/blockbuddies/assets")
NEEDED = ("panda3d.core.", "msgspec._core.", "_ctypes.", "libpandagl.", "libp3openal_audio.")
NEEDED_FOR_TLS = ("_ssl.", "libssl", "libcrypto", "cacert.pem")
INTEL_ONLY = "libCg.dylib"  # only the Intel half of Panda3D's universal libraries loads it
LIBRARY = re.compile(r"^lib|\.dll$", re.IGNORECASE)  # as against a module of Python or of a wheel
# Those that licences/README.txt accounts for.
KNOWN_LIBRARY = re.compile(
    r"(lib)?(panda|p3|cg|ffi|python3|sdl2|ssl|crypto)|vcruntime140|msvcp140|api-ms-win-crt-", re.IGNORECASE
)


def faults(folder: Path, system: System) -> Iterator[str]:
    notice = (folder / "licences" / "README.txt").read_text("utf-8")
    licences = {"README.txt", *re.findall(r"\S+\.txt", notice)}
    assets = [path for path in ASSETS.rglob("*") if path.is_file() and path.suffix not in (".py", ".pyc")]
    wanted: list[str | Path] = [
        *("README.txt", system.sdl, *system.programs),
        *(Path("licences", name) for name in licences),
        *(system.assets / path.relative_to(ASSETS) for path in assets),
    ]
    yield from (f"{name} is missing" for name in wanted if not (folder / name).is_file())
    for path in (folder / "licences").iterdir():
        if path.name not in licences:
            yield f"licences/README.txt does not list {path.name}"

    files = [path for path in folder.rglob("*") if path.is_file()]
    for start in NEEDED + NEEDED_FOR_TLS:
        if not any(path.name.startswith(start) for path in files):
            yield f"{start}* is missing"
    for path in files:
        yield from _faults_of_binary(path, system)


def _faults_of_binary(path: Path, system: System) -> Iterator[str]:
    data = path.read_bytes()
    if not (runs_on := machines(data)):
        return
    if system.machine not in runs_on and path.name != INTEL_ONLY:
        yield f"{path.name} is for {' and '.join(sorted(runs_on))}"
    if LIBRARY.search(path.name) and not KNOWN_LIBRARY.match(path.name):
        yield f"{path.name} is new: add its licence, or leave out the module that needs it"
    if signed_again(data) != data:
        yield f"{path.name} has a stale signature"
