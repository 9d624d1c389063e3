"""What the settings are, and how they are read from a table that a person may have typed."""

import json
from collections.abc import Collection, Iterator, Mapping
from typing import Annotated, Any, Literal

import msgspec

from blockbuddies.core.errors import one_line
from blockbuddies.core.language import LANGUAGES
from blockbuddies.storage.bindings import (
    USUAL_PAD,
    Bindings,
    KeyJob,
    PadLayout,
    key_jobs,
    moved_job,
    objection,
    rebound,
    rival,
)
from blockbuddies.storage.files import NewerFormatError

FORMAT = 1
LONGEST_QUOTE = 40  # of a name or value in a notice

_OCTET = r"(25[0-5]|2[0-4][0-9]|1[0-9][0-9]|[1-9]?[0-9])"

Name = tuple[str, ...]  # the parts of a dotted name
Percent = Annotated[int, msgspec.Meta(ge=0, le=100)]
FrameLimit = Literal["auto"] | Annotated[int, msgspec.Meta(ge=20, le=1000)]
_HOST = r"[a-z0-9][a-z0-9.-]{0,252}(:[0-9]{1,5})?"
Mailbox = Annotated[str, msgspec.Meta(pattern=rf"\A(https?://{_HOST}(/[\w./-]*)?)?\Z")]
Server = Annotated[str, msgspec.Meta(pattern=rf"\A({_HOST})?\Z")]
Relay = Annotated[str, msgspec.Meta(pattern=rf"(?i)\A([^:@\s]{{1,128}}:\S{{1,128}}@{_HOST})?\Z")]
_SPOKEN = "|".join(code[:2] for code in LANGUAGES)
Language = Annotated[str, msgspec.Meta(pattern=rf"(?i)\A(auto|({_SPOKEN})([_-][a-z]{{2,4}})?)\Z")]
Address = Annotated[str, msgspec.Meta(pattern=rf"\A(auto|{_OCTET}(\.{_OCTET}){{3}})\Z")]


class Settings(msgspec.Struct, frozen=True):
    music_volume: Percent = 100
    effects_volume: Percent = 100
    mute: bool = False
    full_screen: bool = False
    graphics: Literal["best", "high", "low"] = "high"
    reduced_motion: bool = False
    touch_panel: Literal["auto", "on", "off"] = "auto"
    phone_address: Address = "auto"
    keys: Bindings = {}  # their defaults depend on the games, and `SettingsFile` fills them in
    frame_limit: FrameLimit = "auto"
    mailbox: Mailbox = "https://ntfy.sh"
    stun: Server = "stun.l.google.com:19302"
    turn: Relay = ""
    language: Language = "auto"
    play_speed: Annotated[int, msgspec.Meta(ge=50, le=100)] = 100
    text_size: Literal["normal", "large", "largest"] = "normal"
    toggle_holds: bool = False
    dead_zone: Annotated[int, msgspec.Meta(ge=5, le=60)] = 25
    rumble: bool = True
    phone_buzz: bool = True
    phone_mirror: bool = False
    pad: PadLayout = msgspec.field(default_factory=USUAL_PAD.copy)


PURPOSES = {
    "music_volume": "How loud the music is",
    "effects_volume": "How loud the effects are",
    "mute": "Silence both",
    "full_screen": "Fill the screen",
    "graphics": "High is the best look that keeps up, best insists on everything, and low is the quickest",
    "reduced_motion": "Stop shake, gliding cameras and whatever moves only for show",
    "touch_panel": "Buttons on the screen",
    "phone_address": "Where phones connect",
    "frame_limit": "The most frames a second",
    "mailbox": "The ntfy server through which a room code finds its host",
    "stun": "The server that tells a home its address on the internet",
    "turn": "A relay, for homes that have no path between them",
    "language": "The language of the screen",
    "play_speed": "How fast play goes at home, in percent",
    "text_size": "How large the text is",
    "toggle_holds": "One press holds a button down, and the next lets it go",
    "dead_zone": "How far a gamepad's stick may lean and do nothing, in percent",
    "rumble": "Gamepads rumble",
    "phone_buzz": "Phones buzz",
    "phone_mirror": "Phones steer on the right, and have their buttons on the left",
}
# What each may be, in words for the file's comments and for notices.
ALLOWED = {
    "music_volume": "a whole number from 0 to 100",
    "effects_volume": "a whole number from 0 to 100",
    "mute": "true or false",
    "full_screen": "true or false",
    "graphics": '"best", "high" or "low"',
    "reduced_motion": "true or false",
    "touch_panel": '"auto", "on" or "off"',
    "phone_address": '"auto" or an IPv4 address such as "192.168.1.20"',
    "frame_limit": '"auto" to follow the screen, or a whole number from 20 to 1000',
    "mailbox": 'an address that begins with "https://" or "http://", or "" for none',
    "stun": '"HOST:PORT", or "" for none',
    "turn": '"USER:PASSWORD@HOST:PORT", or "" for none',
    "language": f'"auto" for the computer\'s own, or one of {", ".join(LANGUAGES)}',
    "play_speed": "a whole number from 50 to 100",
    "text_size": '"normal", "large" or "largest"',
    "toggle_holds": "true or false",
    "dead_zone": "a whole number from 5 to 60",
    "rumble": "true or false",
    "phone_buzz": "true or false",
    "phone_mirror": "true or false",
}


def name_of(job: KeyJob) -> Name:
    return "keys", job.game, f"p{job.seat}", job.action


def entries(settings: Settings) -> dict[Name, object]:
    """Every value, under the name that it has in the file."""
    plain: dict[Name, object] = {(name,): getattr(settings, name) for name in ALLOWED}
    pad = {("pad", job): button for job, button in settings.pad.items()}
    return plain | pad | {name_of(job): key for job, key in key_jobs(settings.keys).items()}


def read(table: Mapping[str, Any], usual_keys: Bindings) -> tuple[Settings, list[str]]:
    """The settings in a parsed file, and its mistakes. Each mistake costs only its own value."""
    values: dict[str, Any] = {}
    keys: dict[KeyJob, str] = {}
    pad: dict[str, str] = {}
    seen: set[Name] = set()
    mistakes = []
    jobs = {name_of(job): job for job in key_jobs(usual_keys)}
    tables = {name[:length] for name in jobs for length in range(1, len(name))} | {("pad",)}
    for name, value in _leaves(table, tables):
        try:
            if name in seen:
                raise ValueError("is given twice, so the first is used")
            seen.add(name)
            if name == ("format",):
                _check_format(value)
            elif name in jobs:
                keys[jobs[name]] = _key(value)
            elif name in {("pad", job) for job in USUAL_PAD}:
                pad[name[1]] = _button(value, taken=pad.values())
            elif name in tables:
                raise ValueError("should be a table, so its default keys are used")
            elif len(name) == 1 and name[0] in ALLOWED:
                values[name[0]] = _fallback(name[0])  # which stays if the value is refused
                values[name[0]] = _value(name[0], value)
            else:
                raise ValueError("is not a setting, so it is ignored")
        except ValueError as error:
            mistakes.append(f"{_line(name, value)} {error}")
    bindings, clashes = _without_clashes(keys, usual_keys)
    layout: PadLayout = USUAL_PAD
    for job, button in pad.items():
        layout = moved_job(layout, job, button)
    return Settings(**values, keys=bindings, pad=layout), mistakes + clashes


def _leaves(table: Mapping[str, Any], tables: set[Name], above: Name = ()) -> Iterator[tuple[Name, object]]:
    """Letter case and stray spaces are dropped here, from names and values alike."""
    for part, value in table.items():
        name = (*above, part.strip().lower())
        if name in tables and isinstance(value, dict):
            yield from _leaves(value, tables, name)
        elif name == ("turn",) and isinstance(value, str):  # which has a password in it
            yield name, value.strip()
        else:
            yield name, value.strip().lower() if isinstance(value, str) else value


def _check_format(value: object) -> None:
    try:
        version = msgspec.convert(value, Annotated[int, msgspec.Meta(ge=1)], strict=False)
    except msgspec.ValidationError as error:
        raise ValueError(f"should be {FORMAT}") from error
    if version > FORMAT:
        raise NewerFormatError(f"it has format {version}, from a newer release")


def _value(name: str, value: object) -> object:
    try:
        return getattr(msgspec.convert({name: value}, Settings), name)
    except msgspec.ValidationError as error:
        raise ValueError(f"should be {ALLOWED[name]}, so {json.dumps(_fallback(name))} is used") from error


def _fallback(name: str) -> object:
    """Whoever names a server of their own does not want a typing mistake to reach a public one."""
    return "" if name in ("mailbox", "stun") else getattr(Settings(), name)


def _key(value: object) -> str:
    key = str(value)  # a digit needs no quotes
    if reason := objection(key):
        raise ValueError(f"is refused: that key {reason}")
    return key


def _button(value: object, taken: Collection[str]) -> str:
    if not isinstance(value, str) or value not in USUAL_PAD:
        raise ValueError(f"should be one of {', '.join(USUAL_PAD)}, so it is ignored")
    if value in taken:
        raise ValueError("is refused: an earlier line has that button")
    return value


def _without_clashes(chosen: Mapping[KeyJob, str], usual_keys: Bindings) -> tuple[Bindings, list[str]]:
    """A refused key falls back to its default, which may clash in turn. The defaults alone never do."""
    defaults = key_jobs(usual_keys)
    moved = {job: key for job, key in chosen.items() if key != defaults[job]}
    mistakes: list[str] = []
    while True:
        bindings = rebound(usual_keys, moved)
        for job, key in reversed(moved.items()):  # the earlier line wins
            if other := rival(bindings, job, key):
                mistakes.append(f"{_line(name_of(job), key)} is refused: that key is {other}")
                del moved[job]
                break
        else:
            return bindings, mistakes


def _line(name: Name, value: object) -> str:
    """A setting's line for a notice, much as it stands in the file."""
    try:
        shown = "{...}" if isinstance(value, dict) else json.dumps(value, default=str, ensure_ascii=False)
    except ValueError:  # a number with more digits than Python will write
        shown = "..."
    # A relay's password would reach the screen, the doctor's report and error logs.
    if name == ("turn",) or "@" in shown[2:]:
        shown = "..."
    return one_line(f"{_shortened('.'.join(name))} = {_shortened(shown)}")


def _shortened(text: str) -> str:
    return f"{text[:LONGEST_QUOTE]}..." if len(text) > LONGEST_QUOTE else text
