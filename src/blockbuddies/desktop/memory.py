"""Keeps the C library's heap from growing all evening on Linux."""

import ctypes
import sys

_TRIM_THRESHOLD, _MMAP_THRESHOLD = -1, -3  # mallopt's names for them
LARGE = 2**19  # bytes; no ordinary frame asks for as much


def return_large_blocks() -> None:
    """Have pictures and meshes mapped one by one, so that each goes back to the system when it is freed.

    Once a large block has been freed, glibc puts the next ones in its heap. Mesa wants them aligned, so
    each needs a little more than the hole that the last one left.
    """
    if sys.platform == "linux":
        libc = ctypes.CDLL(None)
        libc.mallopt(_MMAP_THRESHOLD, LARGE)
        libc.mallopt(_TRIM_THRESHOLD, 32 * LARGE)  # or it would shrink and grow the heap in every frame
