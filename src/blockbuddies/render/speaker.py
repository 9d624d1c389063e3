"""Plays cues and music."""

from collections import deque
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from panda3d.core import AudioManager, AudioSound, Filename

from blockbuddies.core.events import Cue
from blockbuddies.render.resources import panda_path

VOICES = 2  # copies of one sound that can overlap: more could pile up and clip
MOST_GAP_SECONDS = 0.04  # by which a tune that keeps in step may be out
GAP_SHARE = 0.1  # of each frame's gap in the average, so that one slow frame is no reason to leap
STEADY_RATES = (0.5, 2)  # outside these it would be a drone or a squeal


class Tune(NamedTuple):
    name: str
    rate: float = 1.0  # above 1 is faster and higher
    at: float | None = None  # the seconds into it to keep in step with. Below 0 it waits

    def paced(self, speed: float) -> "Tune":
        """For a match at some speed, which is 0 in a pause. Only a tune that keeps in step follows it."""
        return self if self.at is None else self._replace(rate=self.rate * speed)


def _file(folder: str, sound: str | Path) -> Filename:
    """A game's own sound is a whole path, which takes the place of the folder."""
    return panda_path(folder, f"{str(sound).removesuffix('.ogg')}.ogg")


class Speaker:
    def __init__(self, effects: AudioManager, music: AudioManager) -> None:
        self._effects, self._music = effects, music
        self._voices: dict[str | Path, deque[AudioSound]] = {}
        self._tune: AudioSound | None = None
        self._playing: str | None = None
        self._wanted: str | None = None
        self._in_step, self._gap = False, 0.0

    @property
    def working(self) -> bool:
        return self._effects.is_valid()

    def reopen(self, managers: Callable[[], tuple[AudioManager, AudioManager]]) -> None:
        """Go on through new managers, for effects and music. The tune starts again at the next `update`."""
        self._voices, self._tune, self._playing = {}, None, None
        self._effects, self._music = managers()

    def set_volumes(self, effects: float, music: float) -> None:
        self._effects.set_volume(effects)
        self._music.set_volume(music)

    def play(self, cue: Cue) -> None:
        if cue.sound not in self._voices:
            path = _file("sounds", cue.sound)
            self._voices[cue.sound] = deque(self._effects.get_sound(path) for _ in range(VOICES))
        voices = self._voices[cue.sound]
        voices.rotate()
        voices[0].set_play_rate(cue.rate)
        voices[0].play()

    def play_music(self, tune: Tune | None, volume: float = 1.0) -> None:
        """Loop a tune, or none, from the next `update`. The tune that is playing plays on."""
        was_in_step = self._in_step
        self._wanted, self._in_step = (tune.name, tune.at is not None) if tune else (None, False)
        if tune and self._tune and self._wanted == self._playing:
            self._tune.set_volume(volume)
            if tune.at is None:
                self._tune.set_play_rate(tune.rate)
                if was_in_step and self._tune.status() != AudioSound.PLAYING:
                    self._tune.play()
            else:
                self._keep_in_step(self._tune, tune.at, tune.rate)

    def update(self) -> None:
        """Decoding a tune takes a moment, so it waits until the screen that asked for it has been shown."""
        if self._wanted == self._playing:
            return
        if self._tune:
            self._tune.stop()
        self._playing, self._tune = self._wanted, None
        if self._playing:
            # Decoded whole, because a streamed OGG has a small step where it loops.
            path = _file("music", self._playing)
            self._tune = self._music.get_sound(path, False, AudioManager.SM_sample)
            self._tune.set_loop(True)
            if not self._in_step:
                self._tune.play()

    def _keep_in_step(self, sound: AudioSound, at: float, rate: float) -> None:
        """Seeks a tune that has drifted from the match. Bending its speed would put it out of tune."""
        length = sound.length()
        if at < 0 or not length or not STEADY_RATES[0] <= rate <= STEADY_RATES[1]:
            sound.stop()
            return
        gap = (at - sound.get_time() + length / 2) % length - length / 2
        self._gap += (gap - self._gap) * GAP_SHARE
        playing = sound.status() == AudioSound.PLAYING and sound.get_play_rate() == rate
        if not playing or abs(self._gap) > MOST_GAP_SECONDS:
            sound.stop()
            sound.set_play_rate(rate)
            sound.set_time(at % length)
            sound.play()
            self._gap = 0
