"""Stands in for a setup.py: `python -m tools.bundles bdist_apps [--platforms A,B]`, or `build_apps`."""

import sys
from pathlib import Path

from setuptools import setup

from tools.bundles.commands import Archive, Build

sys.path.insert(0, str(Path("src").resolve()))  # without it the build succeeds, and the program dies at once
setup(script_args=["--quiet", *sys.argv[1:]], cmdclass={"build_apps": Build, "bdist_apps": Archive})
