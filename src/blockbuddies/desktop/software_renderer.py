"""Mesa's software renderer, for a Linux computer whose driver lacks OpenGL 3.3, such as a Raspberry Pi."""

import os
import sys

# The second passes over a driver that is not Mesa's, such as an old one of NVIDIA's.
ENVIRONMENT = {"LIBGL_ALWAYS_SOFTWARE": "1", "__GLX_VENDOR_LIBRARY_NAME": "mesa"}
ADVICE = (
    "install Mesa's software renderer (libgl1-mesa-dri on Debian), which the game then uses by itself, "
    "and unset any MESA_GL_VERSION_OVERRIDE"
)


def is_untried() -> bool:
    return sys.platform == "linux" and not ENVIRONMENT.items() <= os.environ.items()


def restart() -> None:
    """Runs this command again with the software renderer, since a process keeps its first driver."""
    arguments = sys.argv if getattr(sys, "frozen", False) else sys.orig_argv
    os.execve(sys.executable, [sys.executable, *arguments[1:]], os.environ | ENVIRONMENT)
