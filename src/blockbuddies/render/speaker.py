"""Plays cues and music."""

from collections import deque
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from panda3d.core import AudioManager, AudioSound, Filename

from blockbuddies.core.events import Cue
from blockbuddies.render.resources import panda_path

VOICES = 2  # copies of one sound that can overlap: more could pile up and clip


class Tune(NamedTuple):
    name: str
    rate: float = 1.0  # above 1 is faster and higher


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
        self._wanted = tune.name if tune else None
        if tune and self._tune and self._wanted == self._playing:
            self._tune.set_volume(volume)
            self._tune.set_play_rate(tune.rate)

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
            self._tune.play()
