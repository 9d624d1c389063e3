"""A code: a whole creation as one word, which survives a chat. docs/reference.md has the format.

It has only capitals and digits, so that no chat program takes any of it for markup, and whatever else
creeps into it, such as a line break or a quoting sign, can be dropped.
"""

import base64
import binascii
import re
import zlib
from collections.abc import Mapping
from typing import Any

import msgspec

from blockbuddies.core.creations import Creation, CreationKind
from blockbuddies.core.errors import UserError
from blockbuddies.core.language import N_

FORMAT = 1
LONGEST_CODE = 120_000  # characters
LONGEST_TEXT = 1_000_000  # with whatever is round it
LARGEST_UNPACKED = 1_000_000  # bytes
END = "0END"  # base 32 has no 0

NO_CODE = N_("there is no code in it. A code begins with BBV")
CUT_SHORT = N_("the code is cut short. Copy all of it, from BBV to END")
CHANGED = N_("the code has been changed on its way. Ask for it again")
NEWER = N_("the code is from a newer release. Update the game to open it")
TOO_LARGE = N_("the code is too large")

_START = re.compile(r"BBV([0-9]{1,4})X([0-9A-Z]{0,8})")
_CHANGED_START = re.compile(r"(?:.?BV1X|B.?V1X|BB.?1X|BBV.?X|BBV1.?)[A-Z2-7]{28}")
_STUMP = re.compile(rf"BBV[0-9]|BBV$|[A-Z2-7]{{28}}{END}")  # what is left of one that lacks an end


class NoCodeError(UserError):
    pass


def code_of(creation: Creation) -> str:
    kind, thing = creation
    return wrapped(zlib.compress(msgspec.msgpack.encode((kind.id, kind.pack(thing))), 9))


def wrapped(compressed: bytes, version: int = FORMAT) -> str:
    body = _letters(compressed + zlib.crc32(compressed).to_bytes(4))
    return f"BBV{version}X{_heading(version, len(body))}{body}{END}"


def read_code(text: str, kinds: Mapping[str, CreationKind[Any]]) -> Creation:
    """The first whole code in a text. If there is none, the error is about the first that was begun."""
    if len(text) > LONGEST_TEXT:
        raise UserError(TOO_LARGE)
    squeezed, errors = _squeezed(text), []
    for start, _ in zip(_START.finditer(squeezed), range(8), strict=False):
        try:
            return _unpacked(_unwrapped(squeezed, start), kinds)
        except UserError as error:
            errors.append(error)
    if errors:
        raise errors[0]
    if END in squeezed and _CHANGED_START.search(squeezed):
        raise UserError(CHANGED)
    raise UserError(CUT_SHORT) if _STUMP.search(squeezed) else NoCodeError(NO_CODE)


def may_hold_a_code(text: str) -> bool:
    return bool(_START.search(_squeezed(text)))


def _squeezed(text: str) -> str:
    return re.sub("[^0-9A-Za-z]+", "", text).upper()


def _letters(data: bytes) -> str:
    return base64.b32encode(data).decode().rstrip("=")


def _bytes(letters: str) -> bytes:
    try:
        data = base64.b32decode(letters + "=" * (-len(letters) % 8))
    except binascii.Error:
        raise UserError(CHANGED) from None
    if _letters(data) != letters:  # the last letter has bits to spare
        raise UserError(CHANGED)
    return data


def _heading(version: int, length: int) -> str:
    """It has a check of its own, so that a slip in it is not mistaken for a cut or a newer release."""
    check = zlib.crc32(f"{version} {length}".encode()) & 0xFFFF
    return _letters(length.to_bytes(3) + check.to_bytes(2))


def _unwrapped(text: str, start: re.Match[str]) -> bytes:
    version, heading = int(start[1]), start[2]
    if len(heading) < 8:
        raise UserError(CUT_SHORT)
    length = int.from_bytes(_bytes(heading)[:3]) if re.fullmatch("[A-Z2-7]+", heading) else 0
    rest = text[start.end() :]
    if heading != _heading(version, length):
        raise UserError(CHANGED if END in rest else CUT_SHORT)
    if version > FORMAT:
        raise UserError(NEWER)
    if length > LONGEST_CODE:
        raise UserError(TOO_LARGE)
    body, end = rest[:length], rest[length : length + len(END)]
    if end != END:
        raise UserError(CHANGED if _slipped(rest, length) else CUT_SHORT)
    data = _bytes(body)
    if zlib.crc32(data[:-4]).to_bytes(4) != data[-4:]:
        raise UserError(CHANGED)
    return data[:-4]


def _slipped(rest: str, length: int) -> bool:
    """Whether the end is out of place through one lost letter or added ones, or has a slip of its own."""
    end = rest[length : length + len(END)]
    slips = sum(found != wanted for found, wanted in zip(end, END, strict=False))
    return rest.find(END) >= length - 1 or (len(end), slips) == (len(END), 1)


def _unpacked(compressed: bytes, kinds: Mapping[str, CreationKind[Any]]) -> Creation:
    try:
        data = zlib.decompressobj().decompress(compressed, LARGEST_UNPACKED + 1)
        if len(data) > LARGEST_UNPACKED:
            raise UserError(TOO_LARGE)
        id, content = msgspec.msgpack.decode(data, type=tuple[str, msgspec.Raw])
        if not (kind := kinds.get(id)):
            raise UserError(NEWER)
        return Creation(kind, kind.unpack(msgspec.msgpack.decode(content, type=kind.packed)))
    except (zlib.error, ValueError, RecursionError) as error:
        raise UserError(N_("the code is damaged: {detail}", detail=str(error))) from error
