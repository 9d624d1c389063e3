"""The way from the speaker to the sound device: how loud it is, and which device."""

from __future__ import annotations

from blockbuddies.app.window import Window
from blockbuddies.render.speaker import Speaker
from blockbuddies.storage.settings_schema import Settings

DEVICE_CHECK_SECONDS = 2.0


class SoundOutput:
    def __init__(self, window: Window) -> None:
        self._window = window
        self.speaker = Speaker(window.base.sfxManagerList[0], window.base.musicManager)
        self._volumes: tuple[float, float] | None = None
        self._device: str | None = None
        self._until_check = DEVICE_CHECK_SECONDS

    def update(self, settings: Settings, seconds: float) -> None:
        self._until_check -= seconds
        if self._until_check <= 0:
            self._until_check = DEVICE_CHECK_SECONDS
            self._follow_the_default_device()
        loudness = 0 if settings.mute or self._window.minimised else 1 / 100
        volumes = settings.effects_volume * loudness, settings.music_volume * loudness
        if volumes != self._volumes:
            self._volumes = volumes
            self.speaker.set_volumes(*volumes)

    def _follow_the_default_device(self) -> None:
        """On Windows OpenAL stays with the device that it opened, even when that is unplugged."""
        was, self._device = self._device, self._window.desktop.sound_device()
        if was is not None and self._device and self._device != was:
            self.speaker.reopen(self._window.reopen_sound)
            self._volumes = None
