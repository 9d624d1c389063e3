"""Reads and mends the executables and libraries of each system."""

import hashlib
import struct
from collections.abc import Iterator
from typing import NamedTuple

MACH_O, UNIVERSAL = b"\xcf\xfa\xed\xfe", b"\xca\xfe\xba\xbe"
ELF_MACHINES = {0x3E: "linux x86-64"}
PE_MACHINES = {0x8664: "windows x86-64"}
MACH_O_MACHINES = {0x1000007: "macos x86-64", 0x100000C: "macos arm64"}
LC_CODE_SIGNATURE, CODE_DIRECTORY, SHA_256 = 0x1D, 0xFADE0C02, 2
PE_IMPORTS = 144  # from the header to the address of the table of imports


class PeSection(NamedTuple):
    used: int  # bytes
    address: int
    stored: int
    offset: int


def machines(data: bytes) -> set[str]:
    """Where a file runs. The set is empty if it is not a binary."""
    if data.startswith(b"\x7fELF"):
        return {ELF_MACHINES.get(_number("<H", data, 18), "other")}
    if data.startswith(b"MZ"):
        return {PE_MACHINES.get(_number("<H", data, _number("<I", data, 0x3C) + 4), "other")}
    return {MACH_O_MACHINES.get(_number("<I", data, start + 4), "other") for start in _mach_o_parts(data)}


def signed_again(data: bytes) -> bytes:
    """Renew the page hashes of a Mac binary: Apple silicon kills a program in which one is stale.

    Apple's codesign cannot do it, since it refuses the modules that build_apps appends to the file.
    """
    renewed = bytearray(data)
    for start in _mach_o_parts(data):
        for directory in _code_directories(data, start):
            table, _, _, pages, limit, _, kind, _, shift = struct.unpack_from(">5I4B", data, directory + 16)
            code, size = data[start : start + limit], 1 << shift
            if kind == SHA_256:
                hashes = b"".join(
                    hashlib.sha256(code[n * size : (n + 1) * size]).digest() for n in range(pages)
                )
                renewed[directory + table : directory + table + len(hashes)] = hashes
    return bytes(renewed)


def relinked(data: bytes, old: str, new: str) -> bytes:
    """Make a 64-bit Windows library import from `new` what it took from `old`."""
    header, name, changed = _number("<I", data, 0x3C), f"{new}\0".encode(), bytearray(data)
    first = header + 24 + _number("<H", data, header + 20)
    places = range(first, first + 40 * _number("<H", data, header + 6), 40)
    sections = {place: PeSection(*struct.unpack_from("<4I", data, place + 8)) for place in places}

    def offset(address: int) -> int:
        section = next(each for each in sections.values() if 0 <= address - each.address < each.used)
        return section.offset + address - section.address

    # The longer name goes into the padding at a section's end.
    place, spare = next((at, each) for at, each in sections.items() if each.stored - each.used >= len(name))
    entry = offset(_number("<I", data, header + PE_IMPORTS))
    while address := _number("<I", data, entry + 12):
        if data.startswith(f"{old}\0".encode(), offset(address)):
            struct.pack_into(f"{len(name)}s", changed, spare.offset + spare.used, name)
            struct.pack_into("<I", changed, place + 8, spare.used + len(name))
            struct.pack_into("<I", changed, entry + 12, spare.address + spare.used)
        entry += 20
    return bytes(changed)


def _number(layout: str, data: bytes, offset: int) -> int:
    return int(struct.unpack_from(layout, data, offset)[0])


def _mach_o_parts(data: bytes) -> list[int]:
    """Where the code for each kind of processor starts."""
    if data.startswith(UNIVERSAL):
        return [_number(">I", data, 16 + 20 * part) for part in range(_number(">I", data, 4))]
    return [0] if data.startswith(MACH_O) else []


def _code_directories(data: bytes, start: int) -> Iterator[int]:
    if not data.startswith(MACH_O, start):  # a 32-bit part, which no Mac of today runs
        return
    command = start + 32
    for _ in range(_number("<I", data, start + 16)):
        if _number("<I", data, command) == LC_CODE_SIGNATURE:
            signature = start + _number("<I", data, command + 8)
            for index in range(_number(">I", data, signature + 8)):
                blob = signature + _number(">I", data, signature + 16 + 8 * index)
                if _number(">I", data, blob) == CODE_DIRECTORY:
                    yield blob
        command += _number("<I", data, command + 4)
