"""aioice imports `ssl`, for relays over TLS, which the game never uses and the bundles cannot load."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from types import ModuleType


@contextmanager
def without_tls() -> Iterator[None]:
    """In a bundle, what is imported within it finds an `ssl` that has only the name of one type."""
    if not getattr(sys, "frozen", False):
        yield
        return
    sys.modules["ssl"] = stand_in = ModuleType("ssl")
    vars(stand_in)["SSLContext"] = type("SSLContext", (), {})
    try:
        yield
    finally:
        del sys.modules["ssl"]
