"""Puts an exception into one line, at the last line of the author's that it passed through."""

import re
from inspect import get_annotations
from pathlib import Path
from traceback import extract_tb

from blockbuddies.check.mistake import Mistake, Place
from blockbuddies.check.source import Source, says, writes
from blockbuddies.core.errors import UserError, one_line
from blockbuddies.core.system import the
from blockbuddies.island.mode import WrongDefaultError


def crash(error: BaseException, source: Source) -> Mistake:
    if isinstance(error, SyntaxError) and error.filename:
        place = Place(Path(error.filename), error.lineno or 1)
        return Mistake("crash", place, f"{type(error).__name__}: {error.msg}")
    if isinstance(error, WrongDefaultError):
        owner = next(each for each in error.rules.__mro__ if error.rule in get_annotations(each))
        return Mistake("rule", source.find(writes(error.rule), within=owner.__name__), str(error))
    message = _message(error)
    own = [frame for frame in extract_tb(error.__traceback__) if source.has_file(frame.filename)]
    place = Place(Path(own[-1].filename), own[-1].lineno or 1) if own else source.find()
    if place == source.find():  # the kit has tripped over a value, which its message may quote
        place = source.find(*map(says, re.findall(r"'([^']+)'", message)))
    return Mistake("crash", place, message)


def _message(error: BaseException) -> str:
    if isinstance(error, UserError):
        return str(error)
    last = error.__traceback__
    while last and last.tb_next:
        last = last.tb_next
    if last and last.tb_frame.f_code is the.__code__ and isinstance(error, ValueError):
        kind, found = last.tb_frame.f_locals["kind"].__name__, "several" if "many" in str(error) else "none"
        return f"the({kind}) needs exactly one {kind}, but the match has {found}"
    return one_line(f"{type(error).__name__}: {error}".removesuffix(": "))
