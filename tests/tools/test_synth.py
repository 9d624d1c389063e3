"""The synthesiser, and the recordings that it made."""

from functools import cache
from pathlib import Path

import numpy as np
import pytest

from tools.synth import ogg, waves
from tools.synth.__main__ import main
from tools.synth.instruments import INSTRUMENTS
from tools.synth.library import ASSETS, SCORES, find_pieces
from tools.synth.limiter import limit
from tools.synth.mixer import render
from tools.synth.notation import Note, parse_bars, parse_pitch, split_bars
from tools.synth.ornaments import arpeggiate, echo
from tools.synth.score import load_score, parse_score
from tools.synth.signals import SAMPLE_RATE, Signal, band_pass, frames, gain, peak_db, rms_db
from tools.synth.table import ScoreError
from tools.synth.tone import Tone

PIECES = find_pieces()
TUNES = [name for name, piece in PIECES.items() if piece.output.parent.name == "music"]
EFFECTS = [name for name in PIECES if name not in TUNES]
TAG_TUNES = ["candy", "checker", "factory", "quicktag", "reef", "space", "volcano"]

TUNE = """
tempo = 240
level = -21
room = 0.3
arrangement = "verse verse"

[tracks]
lead = { instrument = "bell", steps = 4, pan = -0.5 }
drum = { instrument = "shaker", steps = 2 }

[sections.verse]
lead = "C5 - E5 . | G5 . . C6"
drum = "x x?"
"""


@cache
def recording(name: str) -> Signal:
    return ogg.load(PIECES[name].output)


def play(instrument: str, note: str) -> Signal:
    track = f"tracks.solo = {{ instrument = '{instrument}', steps = 1, bars = '{note}' }}"
    return render(parse_score(f"tempo = 240\nlevel = -12\n{track}", "solo.toml"))


def strongest_hz(samples: Signal) -> int:
    return int(np.abs(np.fft.rfft(samples[:, 0], SAMPLE_RATE)).argmax())


@pytest.mark.parametrize(("name", "pitch"), [("C4", 60), ("A4", 69), ("F#5", 78), ("Bb2", 46)])
def test_note_names(name: str, pitch: int) -> None:
    assert parse_pitch(name) == pitch


def test_holds_rests_chords_glides_and_soft_notes() -> None:
    bars = split_bars("C4 . Am? - | - C4>G4 . x")
    assert parse_bars(bars, steps=4, beats=4, chords={"Am": "A3+E4"}) == [
        Note(0, 1, 60, 60),
        Note(2, 5, 57, 57, strength=0.5),
        Note(2, 5, 64, 64, strength=0.5),
        Note(5, 6, 60, 67),
        Note(7, 8, 72, 72),
    ]


def test_sections_follow_the_arrangement_and_short_parts_repeat() -> None:
    score = parse_score(TUNE, "tune.toml")
    lead, drum = score.tracks
    assert score.length == 16
    assert [note.start for note in lead.notes] == [0, 2, 4, 7, 8, 10, 12, 15]
    assert [note.start for note in drum.notes] == list(range(0, 16, 2))


def test_swing_delays_only_the_offbeat() -> None:
    score = parse_score("swing = 0.6" + TUNE, "tune.toml")
    assert [score.seconds_at(beat) for beat in (1, 1.5, 2)] == pytest.approx([0.25, 0.4, 0.5])


@pytest.mark.parametrize(
    ("right", "wrong", "message"),
    [
        ("G5", "H5", "section verse, track lead, bar 2: 'H5' is not a note"),
        ("G5", "G5>", "track lead, bar 2: '' is not a note"),
        ("G5 . .", "G5 .", "track lead, bar 2: expected 4 steps but found 3"),
        ("G5", "-", "track lead, bar 2: '-' has no note to hold"),
        ("x x?", "x x | x x | x x", "track lead: 2 bars cannot repeat to fill 3"),
        ("x x?", "|", "track drum: 0 bars"),
        ('drum = "', 'drums = "', "section verse: unknown key 'drums'"),
        ("bell", "kazoo", "track lead: unknown instrument 'kazoo'"),
        ("steps = 4", "steps = 0", "track lead: steps must be a whole number"),
        ("steps = 4", "arpeggio = 0", "track lead: arpeggio must be a whole number"),
        ("steps = 4", "echo = -1", "track lead: echo must be a number from 0 to 4"),
        ("verse verse", "verse chorus", "unknown section 'chorus'"),
        ("tempo = 240", "", "tempo must be a number"),
        ("room = 0.3", "room = 3", "room must be a number from 0 to 1"),
        ("room = 0.3", "lofi = 1", "lofi must be a number from 2000 to 16000"),
        ("room", "rooom", "unknown key 'rooom'"),
        ("= 240", "240", "line 2"),
    ],
)
def test_a_mistake_says_where_it_is(right: str, wrong: str, message: str) -> None:
    with pytest.raises(ScoreError, match=rf"^tune\.toml.*{message}"):
        parse_score(TUNE.replace(right, wrong), "tune.toml")


def test_a_silent_score_is_refused() -> None:
    with pytest.raises(ScoreError, match="no notes"):
        play("bell", ".")


def test_the_command_refuses_an_unknown_name(capsys: pytest.CaptureFixture[str]) -> None:
    with pytest.raises(SystemExit):
        main(["nonsense"])
    assert "no piece is called 'nonsense'" in capsys.readouterr().err


@pytest.mark.parametrize("instrument", ["bass", "bell", "blip", "horn", "kalimba", "marimba", "pad", "pop"])
def test_instruments_are_in_tune(instrument: str) -> None:
    assert strongest_hz(play(instrument, "A4")) == pytest.approx(440, abs=2)


@pytest.mark.parametrize(
    "instrument",
    [
        "buzz",
        "flute",
        "honky",
        "pluck",
        "pulse12",
        "pulse25",
        "shimmer",
        "slapbass",
        "square",
        "steelpan",
        "tribass",
        "zap",
    ],
)
def test_chip_instruments_are_in_tune(instrument: str) -> None:
    assert strongest_hz(play(instrument, "A4")) == pytest.approx(440, abs=2)


@pytest.mark.parametrize("instrument", ["brightpiano", "feltpiano", "piano", "upright"])
def test_trio_instruments_are_in_tune(instrument: str) -> None:
    assert strongest_hz(play(instrument, "A4")) == pytest.approx(440, abs=2)


@pytest.mark.parametrize(
    "instrument",
    ["accordion", "clarinet", "comb", "guitar", "harpsichord", "organ", "shawm", "strings", "tuba", "voices"],
)
def test_band_instruments_are_in_tune(instrument: str) -> None:
    assert strongest_hz(play(instrument, "A4")) == pytest.approx(440, abs=2)


def test_a_piano_has_sharp_partials() -> None:
    spectrum = np.abs(np.fft.rfft(play("brightpiano", "A4")[:, 0], SAMPLE_RATE))
    sixth = 2500 + spectrum[2500:2900].argmax()
    assert 1.005 < sixth / (6 * 440) < 1.02


@pytest.mark.parametrize("instrument", INSTRUMENTS)
def test_a_note_starts_and_ends_without_a_click(instrument: str) -> None:
    note = INSTRUMENTS[instrument](Tone(220, 440, 0.1, np.random.default_rng(0)))
    assert np.abs(note[[0, 1, -2, -1]]).max() < 0.01 * np.abs(note).max()


def test_chip_waves_have_no_aliases_and_no_dc() -> None:
    hz = np.full(SAMPLE_RATE, 1999.0)
    for wave in (waves.saw(hz), waves.pulse(hz, 0.125), waves.triangle(hz)):
        spectrum = np.abs(np.fft.rfft(wave))
        assert np.delete(spectrum, np.s_[1999::1999]).max() < gain(-80) * spectrum.max()


def test_an_arpeggio_goes_round_a_chord_until_it_ends() -> None:
    chord = [Note(1, 2.25, 60, 60), Note(1, 2.25, 67, 67)]
    assert arpeggiate(chord, per_beat=2) == [
        Note(1, 1.5, 60, 60),
        Note(1.5, 2, 67, 67),
        Note(2, 2.25, 60, 60),
    ]


def test_an_echo_repeats_a_note_ever_more_softly() -> None:
    notes = echo([Note(0, 1, 60, 60)], beats=1.5)
    assert [note.start for note in notes] == [0, 1.5, 3]
    assert notes[0].strength > notes[1].strength > notes[2].strength


def test_a_glide_passes_evenly_through_the_pitches_between() -> None:
    halfway = play("horn", "A3>A5")[frames(0.48) : frames(0.52)]
    assert strongest_hz(halfway) == pytest.approx(440, abs=8)


def test_a_loop_carries_its_tail_round_to_its_start() -> None:
    last_note_only = TUNE.replace("C5 - E5 . | G5", ". . . . | .").replace("x x?", ". .")
    loop = render(parse_score(last_note_only, "tune.toml"))
    assert loop.shape == (frames(4), 2)
    assert rms_db(loop[:500]) == pytest.approx(rms_db(loop[-500:]), abs=2)
    assert rms_db(loop[:, 0]) > rms_db(loop[:, 1])


def test_a_lofi_tune_is_mono_and_has_no_top() -> None:
    loop = render(parse_score("lofi = 3000" + TUNE, "tune.toml"))
    assert loop.shape == (frames(4), 1)
    assert rms_db(band_pass(loop[:, 0], 8000, 20_000)) < rms_db(loop) - 60


def test_the_limiter_lowers_a_peak_and_leaves_the_rest() -> None:
    loop = np.full((frames(1), 2), 0.1)
    loop[0, 1] = 0.9
    limited = limit(loop, ceiling_db=-6)
    assert peak_db(limited) == pytest.approx(-6)
    assert limited[-1, 0] == pytest.approx(limited[0, 0], abs=0.001)
    assert np.array_equal(limited[frames(0.1) : frames(0.9)], loop[frames(0.1) : frames(0.9)])


def test_rendering_again_leaves_the_file_alone(tmp_path: Path) -> None:
    path = tmp_path / "puff.ogg"
    assert ogg.save(path, play("puff", "C5"))
    assert not ogg.save(path, play("puff", "C5"))
    assert ogg.save(path, play("puff", "C6"))


def test_every_recording_has_a_score_and_every_score_a_recording() -> None:
    assert set(ASSETS.rglob("*.ogg")) == {piece.output for piece in PIECES.values()}
    assert len(list(SCORES.rglob("*.toml"))) == len(PIECES), "two scores share a name"


def test_all_sound_fits_in_its_limit() -> None:
    assert sum(path.stat().st_size for path in ASSETS.rglob("*.ogg")) < 9_500_000


@pytest.mark.parametrize("name", EFFECTS)
def test_an_effect_is_quiet_prompt_and_free_of_clicks(name: str) -> None:
    effect = recording(name)
    peak = gain(peak_db(effect))
    assert effect.shape[1] == 1
    assert peak_db(effect) <= -9
    assert np.abs(effect[: frames(0.01)]).max() > 0.1 * peak
    assert np.abs(effect[[0, -1]]).max() < 0.03 * peak
    assert abs(effect.mean()) < 0.001


@pytest.mark.parametrize("name", EFFECTS)
def test_an_effect_was_rendered_from_its_current_score(name: str) -> None:
    fresh = render(load_score(PIECES[name].source))
    assert fresh.shape == recording(name).shape
    # Vorbis keeps noise, such as a slap, only to within about 18 dB.
    assert rms_db(fresh - recording(name)) < rms_db(fresh) - 17


def test_place_sounds_a_c() -> None:
    assert strongest_hz(recording("place")) == pytest.approx(523, abs=4)


def test_note_sounds_c6() -> None:
    assert strongest_hz(recording("note")) == pytest.approx(1046.5, abs=3)


def test_whoosh_swells_and_then_stops() -> None:
    whoosh = recording("whoosh")
    assert rms_db(whoosh[frames(0.8) : frames(0.9)]) > rms_db(whoosh[: frames(0.1)]) + 12
    assert len(whoosh) < frames(1)


@pytest.mark.parametrize(("name", "seconds"), [("fanfare", 1.6), ("trombone", 2.2)])
def test_a_verdict_is_brief(name: str, seconds: float) -> None:
    assert len(recording(name)) <= frames(seconds)


def test_skip_has_a_drum_every_half_second_from_its_first_sample() -> None:
    drum = band_pass(recording("skip")[:, 0], 40, 110)
    beats = drum.reshape(-1, frames(0.5))
    assert all(rms_db(beat[: frames(0.05)]) > rms_db(beat[frames(0.25) :]) + 10 for beat in beats)


@pytest.mark.parametrize("name", TAG_TUNES)
def test_the_clock_cuts_through_a_tag_tune(name: str) -> None:
    tick = band_pass(recording("clock")[: frames(0.05), 0], 2000, 3300)
    music = band_pass(recording(name)[: frames(6), 0], 2000, 3300)
    assert rms_db(tick) > rms_db(music) + 12


@pytest.mark.parametrize("name", TUNES)
def test_a_tune_leaves_room_for_effects(name: str) -> None:
    assert peak_db(recording(name)) < -6
    assert rms_db(recording(name)) == pytest.approx(-21, abs=1)
    assert PIECES[name].output.stat().st_size < (380_000 if name in TAG_TUNES else 550_000)


@pytest.mark.parametrize("name", TUNES)
def test_a_tune_loops_in_time_and_without_a_seam(name: str) -> None:
    score, loop = load_score(PIECES[name].source), recording(name)
    assert len(loop) == frames(score.seconds_at(score.length))
    ordinary_step = np.percentile(np.abs(np.diff(loop, axis=0)), 90)
    assert np.abs(loop[0] - loop[-1]).max() < ordinary_step
