"""Panda3D's build_apps and bdist_apps, with what setup.cfg cannot say."""

import plistlib
import re
import shutil
import sys
from pathlib import Path
from zipfile import ZipFile

from direct.dist.commands import bdist_apps, build_apps

from tools.bundles.binaries import relinked, signed_again
from tools.bundles.check import ASSETS, faults
from tools.bundles.openssl import add_openssl
from tools.bundles.systems import MAC_APP, SYSTEMS, TITLE, System

HERE = Path(__file__).parent
LICENCE = re.compile(r"LICENSE(\.(?P<library>libsodium))?(\.(txt|md|rst|BSD))?")

# The freezer cannot see these being imported.
HIDDEN_MODULES = ["msgspec._core", "msgspec._utils", "_cffi_backend", "encodings.idna"]
UNWANTED_MODULES = [
    # These bring libraries that the game never calls.
    *("_hashlib", "_bz2", "_lzma", "_uuid", "readline", "tkinter", "_tkinter", "_wmi"),
    *("sqlite3", "_sqlite3"),
    # These are only mentioned, by code that never runs, and would make the build much slower.
    *("sdl2dll", "pip", "setuptools", "pkg_resources", "distutils", "_distutils_hack"),
    *("test", "unittest", "doctest", "pdb", "pydoc", "xmlrpc", "tarfile"),
]


class Build(build_apps):
    def build_runtimes(self, platform: str, use_wheels: bool) -> None:
        self.include_modules = {"*": HIDDEN_MODULES}
        self.exclude_modules = {"*": UNWANTED_MODULES}
        self.package_data_dirs.pop("certifi", None)  # its roots go among the assets instead
        # On Windows a program either opens a terminal or cannot print to one, so there are two.
        [script] = self.gui_apps.values()
        self.console_apps = {"blockbuddies-console": script} if platform.startswith("win") else {}
        super().build_runtimes(platform, use_wheels)

        folder, system = Path(self.build_base, platform), SYSTEMS[platform]
        if platform.startswith("macosx"):
            _finish_mac_app(folder, self.distribution.get_version())
        if platform.startswith("manylinux"):
            add_openssl(folder, Path(self.build_base))
        for module in folder.glob("*.pyd"):
            # PyNaCl asks for python3.dll, which only passes calls on, and which Panda3D leaves out.
            if b"python3.dll" in (data := module.read_bytes()):
                module.write_bytes(relinked(data, "python3.dll", next(folder.glob("python3?*.dll")).name))
        shutil.copy(HERE / "README.txt", folder)
        shutil.copytree(HERE / "licences", folder / "licences")
        shutil.copy("LICENSE", folder / "licences" / "blockbuddies.txt")
        shutil.copy(ASSETS / "fonts" / "OFL.txt", folder / "licences" / "fonts.txt")
        for wheel in self._wheels:
            _copy_from_wheel(Path(wheel), folder, system)
        if found := list(faults(folder, system)):
            sys.exit("\n".join(f"{platform}: {fault}" for fault in found))

    def download_wheels(self, platform: str) -> list[str]:
        # build_apps would use every wheel in its cache, even one that requirements.txt no longer names.
        cache, pins = Path(self.build_base, "__whl_cache__"), Path(self.requirements_path).read_bytes()
        if not (cache / "pins").exists() or (cache / "pins").read_bytes() != pins:
            shutil.rmtree(cache, ignore_errors=True)
        self._wheels = super().download_wheels(platform)
        (cache / "pins").write_bytes(pins)
        return self._wheels


class Archive(bdist_apps):
    def run(self) -> None:
        super().run()  # it ends in the archives' folder
        for platform in self.distribution.get_command_obj("build_apps").platforms:
            [archive] = Path.cwd().glob(f"{self.distribution.get_fullname()}_{platform}.*")
            megabytes, most = archive.stat().st_size / 1e6, SYSTEMS[platform].most_megabytes
            print(f"{archive}: {megabytes:.1f} MB")
            if megabytes >= most:
                sys.exit(f"{archive.name} must stay under {most} MB")


def _copy_from_wheel(path: Path, folder: Path, system: System) -> None:
    """Its licence, and SDL or the trusted roots if it has them."""
    project = path.name.partition("-")[0].lower()
    with ZipFile(path) as wheel:
        for name in wheel.namelist():
            if name == system.sdl_in_wheel:
                (folder / system.sdl).write_bytes(wheel.read(name))
            elif name == "certifi/cacert.pem":
                (folder / system.assets / "cacert.pem").write_bytes(wheel.read(name))
            elif ".dist-info/" in name and (licence := LICENCE.fullmatch(Path(name).name)):
                with (folder / "licences" / f"{licence['library'] or project}.txt").open("ab") as file:
                    file.write(wheel.read(name))


def _finish_mac_app(folder: Path, version: str) -> None:
    """build_apps leaves placeholders for the app's name and version, and spoils its signature."""
    contents = folder / MAC_APP
    (folder / "blockbuddies.app").rename(contents.parent)
    facts = plistlib.loads((contents / "Info.plist").read_bytes()) | {
        "CFBundleName": TITLE,
        "CFBundleDisplayName": TITLE,
        "CFBundleIdentifier": "game.blockbuddies",
        "CFBundleVersion": version,
        "CFBundleShortVersionString": version,
        "NSLocalNetworkUsageDescription": "Phones on your network can join as controllers.",
    }
    (contents / "Info.plist").write_bytes(plistlib.dumps(facts))
    program = contents / "MacOS" / "blockbuddies"
    program.write_bytes(signed_again(program.read_bytes()))
