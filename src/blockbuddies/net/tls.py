"""Whose certificates an `https://` mailbox may show."""

import functools
import ssl
import sys
from pathlib import Path

import certifi

from blockbuddies.assets import asset


@functools.cache
def trusted_context() -> ssl.SSLContext:
    """Trusts Mozilla's roots, as well as any that OpenSSL finds. In a bundle it may find none."""
    context = ssl.create_default_context()
    context.load_verify_locations(_mozillas_roots())
    return context


def _mozillas_roots() -> Path:
    """A frozen certifi cannot find its own file, so the build puts it among the assets."""
    return asset("cacert.pem") if getattr(sys, "frozen", False) else Path(certifi.where())
