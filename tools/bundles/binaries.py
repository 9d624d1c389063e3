"""Reads what the checks need from the executables and libraries of each system."""

import hashlib
import struct
from collections.abc import Iterator

MACH_O, UNIVERSAL = b"\xcf\xfa\xed\xfe", b"\xca\xfe\xba\xbe"
ELF_MACHINES = {0x3E: "linux x86-64"}
PE_MACHINES = {0x8664: "windows x86-64"}
MACH_O_MACHINES = {0x1000007: "macos x86-64", 0x100000C: "macos arm64"}
LC_CODE_SIGNATURE, CODE_DIRECTORY, SHA_256 = 0x1D, 0xFADE0C02, 2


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
