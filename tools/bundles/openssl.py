"""OpenSSL for the Linux bundle. Panda3D's other wheels hold theirs, but this one has only Python's module."""

import shutil
import subprocess
import sys
from pathlib import Path

VERSION = "3.5.9"  # conda-forge's build runs on glibc 2.17, and Panda3D's `_ssl` needs at least 3.3
# Under names of their own, they are never mixed up with the system's, which a driver may load.
RENAMED = {"libssl.so.3": "libssl.bb.3", "libcrypto.so.3": "libcrypto.bb.3"}


def add_openssl(folder: Path, cache: Path) -> None:
    libraries = _fetch(cache.resolve() / f"openssl-{VERSION}")
    [module] = folder.glob("_ssl.*")
    copies = {libraries / old: folder / new for old, new in RENAMED.items()}
    for source, target in {**copies, module: module}.items():
        data = source.read_bytes()
        for old, new in RENAMED.items():
            data = data.replace(f"{old}\0".encode(), f"{new}\0".encode())
        target.write_bytes(data)


def _fetch(prefix: Path) -> Path:
    """Returns the folder of its libraries."""
    if not all((prefix / "lib" / name).exists() for name in RENAMED):
        if not shutil.which("micromamba"):
            sys.exit("The Linux bundle needs micromamba, which fetches its OpenSSL.")
        create = ["micromamba", "create", "--yes", "--quiet", "--prefix", str(prefix), "--no-deps"]
        # OpenSSL reads settings from under its prefix, which on a player's computer must not exist.
        options = ["--channel", "conda-forge", "--platform", "linux-64", "--relocate-prefix", "/nonexistent"]
        subprocess.run([*create, *options, f"openssl={VERSION}"], check=True)
    return prefix / "lib"
