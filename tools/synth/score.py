"""Reading a TOML score into tracks of timed notes.

A tune has sections and an arrangement, and loops. An effect has neither, and plays once.
"""

import tomllib
from dataclasses import dataclass, field, replace
from pathlib import Path

import numpy as np

from .instruments import INSTRUMENTS
from .notation import NotationError, Note, parse_bars, split_bars
from .table import ScoreError, Table
from .tone import Instrument

_SCORE_KEYS = ("tempo", "beats", "swing", "level", "room", "chords", "tracks", "sections", "arrangement")
_TUNE_KEYS = (*_SCORE_KEYS, "lofi")
_TRACK_KEYS = ("instrument", "steps", "volume", "arpeggio", "echo")


@dataclass(frozen=True)
class Track:
    name: str
    instrument: Instrument
    steps: int  # in a bar
    volume: float  # dB
    pan: float  # from -1 (left) to 1 (right)
    arpeggio: int | None  # notes a beat, if chords are played one note at a time
    echo: float  # beats between a note and its repeats, or 0 for none
    notes: list[Note] = field(default_factory=list)


@dataclass(frozen=True)
class Score:
    tempo: float  # beats a minute
    swing: float  # the share of a beat that its first half takes
    level: float  # dBFS: the RMS of a tune, or the peak of an effect
    room: float  # reverb, relative to the dry sound
    lofi: float | None  # the highest Hz of a tune that is kept small, and mono
    loops: bool
    length: int  # in beats
    tracks: list[Track]

    def seconds_at(self, beat: float) -> float:
        whole, fraction = divmod(beat, 1)
        swung = whole + float(np.interp(fraction, (0, 0.5, 1), (0, self.swing, 1)))
        return swung * 60 / self.tempo


def load_score(path: Path) -> Score:
    return parse_score(path.read_text(encoding="utf-8"), path.name)


def parse_score(text: str, filename: str) -> Score:
    try:
        document = Table(tomllib.loads(text), filename)
    except tomllib.TOMLDecodeError as error:
        raise ScoreError(f"{filename}: {error}") from None

    loops = "sections" in document.entries or "arrangement" in document.entries
    document.allow_only(*(_TUNE_KEYS if loops else _SCORE_KEYS))
    track_tables = document.tables("tracks", "track")
    tracks = {name: _read_track(name, table, loops) for name, table in track_tables.items()}
    if loops:
        sections = _arrange_sections(document)
    else:
        sections = [Table({name: table.text("bars") for name, table in track_tables.items()}, filename)]

    beats = document.count("beats", default=4)
    chord_table = document.table("chords")
    chords = {name: chord_table.text(name) for name in chord_table.entries}
    length = 0
    for section in sections:
        length += _append_section(section, tracks, length, beats, chords)
    if not any(track.notes for track in tracks.values()):
        raise document.error("the score has no notes")

    return Score(
        tempo=document.number("tempo", 20, 2000),
        swing=document.number("swing", 0.5, 0.75, default=0.5),
        level=document.number("level", -60, 0),
        room=document.number("room", 0, 1, default=0),
        lofi=document.number("lofi", 2000, 16_000) if "lofi" in document.entries else None,
        loops=loops,
        length=length,
        tracks=list(tracks.values()),
    )


def _read_track(name: str, table: Table, loops: bool) -> Track:
    # A tune keeps its bars in sections, and an effect is mono.
    table.allow_only(*_TRACK_KEYS, "pan" if loops else "bars")
    instrument = table.text("instrument")
    if instrument not in INSTRUMENTS:
        raise table.error(f"unknown instrument {instrument!r}; choose from {', '.join(INSTRUMENTS)}")
    return Track(
        name=name,
        instrument=INSTRUMENTS[instrument],
        steps=table.count("steps", default=8),
        volume=table.number("volume", -60, 12, default=0),
        pan=table.number("pan", -1, 1, default=0),
        arpeggio=table.count("arpeggio", default=1) if "arpeggio" in table.entries else None,
        echo=table.number("echo", 0, 4, default=0),
    )


def _arrange_sections(document: Table) -> list[Table]:
    sections = document.tables("sections", "section")
    order = document.text("arrangement").split()
    for name in order:
        if name not in sections:
            raise document.error(f"the arrangement names an unknown section {name!r}")
    return [sections[name] for name in order]


def _append_section(
    section: Table, tracks: dict[str, Track], start: int, beats: int, chords: dict[str, str]
) -> int:
    """Add a section's notes to the tracks from beat `start` on, and return its length in beats."""
    section.allow_only(*tracks)
    parts = {name: split_bars(section.text(name)) for name in section.entries}
    bar_count = max(map(len, parts.values()), default=0)
    for name, bars in parts.items():
        place = f"{section.place}, track {name}"
        if not bars or bar_count % len(bars):
            raise ScoreError(f"{place}: {len(bars)} bars cannot repeat to fill {bar_count}")
        try:
            notes = parse_bars(bars * (bar_count // len(bars)), tracks[name].steps, beats, chords)
        except NotationError as error:
            raise ScoreError(f"{place}, {error}") from None
        tracks[name].notes.extend(replace(n, start=start + n.start, end=start + n.end) for n in notes)
    return bar_count * beats
