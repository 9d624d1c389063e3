"""Trouble with the disk. Tests may run as root, whom no permission stops, so the errors are made up."""

import errno
import os
from contextlib import contextmanager
from pathlib import Path

import pytest


@contextmanager
def full_disk():
    def refuse(_):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(os, "fsync", refuse)
        yield


@contextmanager
def unreadable(path, code=errno.EIO):
    real = Path.open

    def refuse(self, *arguments, **options):
        if self == path:
            raise OSError(code, os.strerror(code))
        return real(self, *arguments, **options)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Path, "open", refuse)
        yield
