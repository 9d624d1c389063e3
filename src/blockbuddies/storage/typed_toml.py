"""The reader of TOML as people type it, for the files that they edit by hand.

TOML refuses a whole file for one curly quote, `True` or no-break space, which editors put in unasked.
"""

import json
import re
import tomllib
from typing import Any

from blockbuddies.storage.files import decode_toml

_SINGLE = "'\u2018\u2019\u201a\u201b\u00b4`"  # straight, curly, low, and the accents that stand in for them
_DOUBLE = '"\u201c\u201d\u201e\u201f\u00ab\u00bb'
_GAP = r"(?:[^\S\n]|[\u200b\ufeff])"  # any space, also one with no width
_END = rf"(?={_GAP}*+(?:[#=.,\]}}]|$))"  # what may follow a closing quote
_PART = re.compile(
    rf"""
      (?P<fence>^```\w*$)  # round a file that was pasted from a chat or a forum
    | (?P<proper>
          \#.*
        | '''[\s\S]*?'{{3,5}}  |  \"\"\"(?:[^\\]|\\[\s\S])*?"{{3,5}}
        | '[^'\n]*'{_END}      |  "(?:[^"\\\n]|\\.)*+"{_END}
      )
    | (?:[{_SINGLE}]{{3}}|[{_DOUBLE}]{{3}}) (?P<lines>[\s\S]*?) (?:[{_SINGLE}]{{3}}|[{_DOUBLE}]{{3}})
    | (?P<endless>(?:'''|\"\"\")[\s\S]*)
    | [{_SINGLE}] (?P<single>.*?) [{_SINGLE}]{_END}
    | [{_DOUBLE}] (?P<double>.*?) [{_DOUBLE}]{_END}
    | (?P<unclosed>[{_SINGLE}{_DOUBLE}].*)
    | ^ (?P<key>(?:{_GAP}|[\w.-])++ = {_GAP}*+) (?P<bare>[^\n\#\[{{{_SINGLE}{_DOUBLE}][^\n\#]*+)
    | {_GAP}
    """,
    re.MULTILINE | re.VERBOSE,
)


def read(text: str) -> dict[str, Any]:
    """Damage raises ValueError."""
    return decode_toml(strict(text))


def strict(text: str) -> str:
    """The TOML that was meant, line for line. Comments and properly quoted values stay as they are."""
    return _PART.sub(_mended, text.replace("\r\n", "\n").replace("\r", "\n"))


def _mended(part: re.Match[str]) -> str:
    match part.lastgroup:
        case "proper" | "endless" | "unclosed":
            return part[0]
        case "fence":
            return ""
        case "lines":
            return f"'''{part['lines']}'''"
        case "single" | "double":
            return _quoted(part[part.lastgroup])
        case "bare":
            words = _spaced(part["bare"])
            value = words.rstrip()
            return _spaced(part["key"]) + _value(value) + words[len(value) :]
    return _spaced(part[0])


def _spaced(text: str) -> str:
    return re.sub(rf"(?!\t){_GAP}", " ", text)


def _value(words: str) -> str:
    """What has no quotes is text, unless TOML has a meaning for it."""
    if words.lower() in ("true", "false"):
        return words.lower()
    try:
        tomllib.loads(f"value = {words}")
    except tomllib.TOMLDecodeError:
        return _quoted(words)
    return words


def _quoted(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)  # TOML has all of JSON's escapes
