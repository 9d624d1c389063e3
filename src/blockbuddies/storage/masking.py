"""Takes folders' names, network addresses and invites out of text that a player may post."""

import os
import re
import sys
from collections.abc import Iterator
from ipaddress import ip_address
from itertools import pairwise
from pathlib import Path, PurePath

from blockbuddies.storage.files import HOME, data_folder

FOLDER, ADDRESS, INVITE = "<folder>", "<address>", "<invite>"

_SEPARATOR = r"[/\\]+"  # a repr doubles a backslash
_EXTENSION = r"(?:py|json|toml|txt|log|png|glb|zip|ogg|wav|ttf|woff|mo|glsl|so|dll|dylib|cxx|h)\b"
_PATH_START = r"(?:/(?=[^\s/])|[A-Za-z]:[/\\]|\\\\(?=[\w\\?]))"
# A folder's name may hold spaces, so a path runs to a quote, a colon, the next path or the end of the line.
_PATH = re.compile(
    rf"""(?<![^\s'"(\[=,]){_PATH_START}(?:(?!:\s|'(?:[\s,:)\]]|$)|\s(?:{_PATH_START}|[~$<]))[^\n"])*""",
    re.MULTILINE,
)
# A folder from which on there is only code.
_LIBRARY = re.compile(r"blockbuddies|site-packages|python3[.\d]*")
_ADDRESSES = {
    r"(?<=\w://)[^\s'\"]+": ADDRESS,
    r"\b[0-9A-Z]{5}-[0-9A-Z]{5}\b(@[\w.:-]+)?": INVITE,
    r"(?<![^\s'\"])[^\s'\"@]+@[\w.:-]+": ADDRESS,  # a relay, with its password
    rf"(?<![\w.-])[\w.-]+\.(?!{_EXTENSION})[a-z]{{2,}}:\d+": ADDRESS,
    r'\b(mailbox|stun) = "[^"\s]*': rf'\1 = "{ADDRESS}',
    r"\b(enx|wlx)[0-9a-f]{12}\b": rf"\1{ADDRESS}",  # Linux names a USB adapter after its MAC address
}
_IP = re.compile(r"(?i)(?<![\w.])(\d{1,3}(\.\d{1,3}){3}(?!\.?\d)|[0-9a-f]{4}(:[0-9a-f]{0,4}){2,7}(%\w+)?)")


def masked(text: str) -> str:
    """Files keep their own names, and the game's data and code their places."""
    for pattern, label in _known():
        text = re.sub(pattern, label.replace("\\", r"\\"), text)
    for pattern, label in _ADDRESSES.items():
        text = re.sub(pattern, label, text)
    return _PATH.sub(_masked_path, _IP.sub(_masked_ip, text))


def _known() -> Iterator[tuple[str, str]]:
    """Patterns for the data folder, and for arguments that are private without looking it."""
    data, user = data_folder().absolute(), os.path.expanduser("~")  # noqa: PTH111, since Path.home may raise
    if os.environ.get(HOME):
        yield _spellings(data) + r"(?![\w-])", f"${HOME}"
    elif data.is_relative_to(user):
        yield _spellings(data) + r"(?![\w-])", str(Path("~", data.relative_to(user)))
    words = [word for argument in sys.argv[1:] for word in argument.split("=")]
    for before, word in pairwise(["", *words]):
        if before == "--direct" or (words[0] == "join" and before and "--" not in (before[:2], word[:2])):
            for part in re.findall(r"[^@:\s]{3,}", word):
                yield rf"(?i)(?<!\w){re.escape(part)}(?!\w)", ADDRESS
        elif not (path := PurePath(word)).anchor and path.parent.name:
            yield _spellings(path.parent) + _SEPARATOR, f"{FOLDER}/"


def _spellings(folder: PurePath) -> str:
    """A pattern for a folder, with any separators."""
    return r"(?<![\w/\\])" + _SEPARATOR.join(map(re.escape, re.split(_SEPARATOR, str(folder))))


def _masked_path(found: re.Match[str]) -> str:
    *folders, last = re.split(_SEPARATOR, found[0])
    if not re.search(rf"\.{_EXTENSION}", last):  # then it is a folder too, up to any remark after it
        return FOLDER + "".join(last.partition(" (")[1:])
    libraries = [place for place, name in enumerate(folders) if _LIBRARY.fullmatch(name)]
    kept = folders[libraries[-1] :] if libraries and last.endswith(".py") else []
    return "/".join([FOLDER, *kept, last])


def _masked_ip(found: re.Match[str]) -> str:
    try:
        address = ip_address(found[0].removesuffix(":") if not found[0].endswith("::") else found[0])
    except ValueError:
        return found[0]
    if address.is_loopback or address.is_unspecified:
        return found[0]
    # Its start tells a home's network from a VPN's or a container's, and millions of homes share it.
    local = re.match(r"(10|192\.168|169\.254|172\.(1[6-9]|2\d|3[01]))\.", found[0])
    return ".".join([*local[1].split("."), *"xxx"][:4]) if local else ADDRESS
