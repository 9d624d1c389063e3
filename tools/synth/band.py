"""A village band: things blown, bowed, strummed and sung."""

from dataclasses import dataclass

import numpy as np

from .signals import Signal, decay, fade, noise, timeline
from .tone import Tone
from .toys import Partial, Resonator


@dataclass(frozen=True)
class Sustained:
    """An instrument that sounds for as long as its note is held."""

    harmonics: tuple[float, ...]  # the level of each, from the fundamental up
    attack: float
    release: float  # seconds that it rings on after the note ends
    vibrato: float = 0  # semitones either way
    scoop: float = 0  # semitones from the pitch at which a note starts
    chorus: float = 0  # the level of a second, slightly sharp player

    def __call__(self, tone: Tone) -> Signal:
        time = timeline(tone.seconds + self.release)
        wobble = np.minimum(time / 0.3, 1) * np.sin(2 * np.pi * 5.5 * time)
        bend = 2 ** ((self.vibrato * wobble + self.scoop * decay(time, 0.12)) / 12)
        players = [(1.0, 1.0), (1.005, self.chorus)] if self.chorus else [(1.0, 1.0)]
        waves = [
            loudness * level * tone.sine(time, n * detune, bend)
            for detune, loudness in players
            for n, level in enumerate(self.harmonics, start=1)
        ]
        # Fading for longer than the release leaves a dip between repeated notes.
        return fade(np.sum(waves, axis=0) * decay(time, 14), self.attack, self.release + 0.03)


accordion = Sustained((0.4, 0.2, 0.24, 0.1, 0.12, 0.05, 0.05), attack=0.025, release=0.03, chorus=0.6)
organ = Sustained((0.45, 0.35, 0.25, 0.15, 0, 0.1, 0, 0.06), attack=0.005, release=0.01, vibrato=0.08)
# A cylindrical pipe has almost no even harmonics, and a conical one has them all.
clarinet = Sustained((0.7, 0.03, 0.35, 0.03, 0.14, 0.02, 0.05), attack=0.02, release=0.03, vibrato=0.06)
shawm = Sustained((0.4, 0.33, 0.3, 0.2, 0.1, 0.07, 0.04), attack=0.008, release=0.01, scoop=-0.4)
strings = Sustained(
    (0.45, 0.23, 0.15, 0.11, 0.08, 0.05, 0.03), attack=0.03, release=0.07, vibrato=0.12, chorus=0.6
)
tuba = Sustained((0.45, 0.42, 0.33, 0.22, 0.14, 0.08, 0.04), attack=0.025, release=0.02, scoop=-1.2)
voices = Sustained(
    (0.5, 0.33, 0.12, 0.03, 0.05), attack=0.03, release=0.04, vibrato=0.2, scoop=-1, chorus=0.5
)

guitar = Resonator(
    (Partial(1, 0.6, 2.2), Partial(2, 0.3, 1.3), Partial(3, 0.16, 0.8), Partial(5, 0.05, 0.3)),
    attack=0.004,
    release=0.07,
)
# A quill plucks near the end of the string, so the high partials are strong.
harpsichord = Resonator(
    tuple(Partial(n, 0.42 / n**0.8, 2 / n**0.5) for n in range(1, 10)), attack=0.002, release=0.04
)
# The teeth of a music box's comb are never damped.
comb = Resonator(
    (Partial(1, 0.8, 3), Partial(2, 0.05, 1), Partial(5.9, 0.12, 0.4)), attack=0.002, release=0.9
)


def crowd(tone: Tone) -> Signal:
    """Many people shouting "yeah" around the pitch of the note."""
    time = timeline(tone.seconds)
    roar = 0.25 * noise(tone.rng, len(time), 500, 2600)
    for _ in range(14):
        pitch = 2 ** tone.rng.uniform(-0.5, 0.5)
        bend = pitch * (1 - 0.25 * decay(time, tone.rng.uniform(0.4, 1.4)))
        for n, level in enumerate((0.06, 0.08, 0.05, 0.02), start=1):
            roar += level * tone.sine(time, n, bend)
    swell = 1 - 0.6 * decay(time, 0.6)
    return fade(np.tanh(roar) * swell, attack=0.005, release=0.7 * tone.seconds)
