"""The frame loop: it reads every device, applies the settings, updates every screen and draws."""

from __future__ import annotations

import sys
from collections.abc import Callable
from contextlib import suppress
from operator import attrgetter

from direct.task import Task
from panda3d.core import UpdateSeq

from blockbuddies.app import saving
from blockbuddies.app.devices.keyboard_and_mouse import KeyboardAndMouse
from blockbuddies.app.devices.pads import Pads
from blockbuddies.app.devices.phones import Phones
from blockbuddies.app.frame_limit import FrameClock, frame_rate
from blockbuddies.app.presence import Presence
from blockbuddies.app.rescue import rescue
from blockbuddies.app.shell import Shell
from blockbuddies.app.sound_output import SoundOutput
from blockbuddies.app.window import Window
from blockbuddies.controls.controllers import Controllers
from blockbuddies.controls.keys import FULL_SCREEN, MUTE
from blockbuddies.core.errors import CrashError, UserError
from blockbuddies.core.language import N_, closest, joined, show_in, shown_language
from blockbuddies.core.library import Library
from blockbuddies.desktop import signals
from blockbuddies.desktop.language import system_language
from blockbuddies.render.cached_layer import version_of
from blockbuddies.render.stage import Stage
from blockbuddies.render.text_size import set_text_size
from blockbuddies.render.tiers import Tier, TierChooser
from blockbuddies.render.viewport import Viewport
from blockbuddies.storage.save_queue import SaveQueue
from blockbuddies.storage.settings import SettingsFile
from blockbuddies.storage.settings_schema import Settings
from blockbuddies.ui.chrome import Chrome
from blockbuddies.ui.crash import CrashCard
from blockbuddies.ui.menu import Menu
from blockbuddies.ui.screen import Screen, Ui
from blockbuddies.ui.screen_stack import ScreenStack
from blockbuddies.ui.settings.screen import SettingsMenu

REFRESH_FRAMES = 30  # a still picture is drawn this often all the same, in case the desktop lost it
NO_SOUND = N_("No sound device was found, so the game is silent.")

# The settings that screens show.
_LOOKS = attrgetter("graphics", "reduced_motion", "touch_panel", "keys", "pad", "text_size")
_CLOSE_REQUEST = "close the window"
_AFTER_INPUT_BEFORE_DRAWING = 10  # among Panda3D's own tasks


class App:
    def __init__(
        self,
        window: Window,
        games: Library,
        personal: bool = True,
        language: str | None = None,
        graphics: str = "",
    ) -> None:
        """Unless it is `personal`, it ignores the player's settings and pads, as a measurement must.

        A `language` overrules the setting until that is changed, and `graphics` for good.
        """
        self.window, self._graphics, self._tiers = window, graphics, TierChooser(window.output)
        base = window.base
        self._root = base.pixel2d.attach_new_node("app")
        self._keyboard_and_mouse = KeyboardAndMouse(
            window, {MUTE: self._toggle_mute, FULL_SCREEN: self._toggle_full_screen}
        )
        stage = Stage(window.output, self._root.attach_new_node("screens"))
        self._sound, self._presence = SoundOutput(window), Presence(window)
        controllers, saves = Controllers(), SaveQueue()
        self.ui = Ui(
            games,
            stage,
            Viewport(window.size),
            ScreenStack(is_shared=lambda device: len(controllers.players_of(device)) > 1),
            self._sound.speaker,
            SettingsFile(games, saves),
            key_label=self._keyboard_and_mouse.keyboard.label,
            notify=self.notify,
            clipboard=self._keyboard_and_mouse.clipboard,
        )
        self.shell = Shell(
            self.ui,
            controllers,
            saves,
            self._buzz,
            self._open_settings,
            self.open_phones,
            self._ask_to_quit,
            lambda: self.phones.url,
        )
        self.phones = Phones(self.shell)
        self.pads: Pads | None = None
        self._personal, self._frames = personal, 0
        self._applied: Settings | None = None
        self.chrome = Chrome(self.ui, self._root, self._toggle_mute)
        self._seconds = 0.0
        self._shown: list[Screen] = []  # as the last frame began
        self._quitting = False
        self._drawn_version = UpdateSeq()
        notices = self.ui.settings.load() if personal else []
        show_in(language or (self._chosen_language() if personal else shown_language()))
        self._layout()
        if notices:
            self.notify(joined(" ", notices))
        self._apply_settings()
        self._task = base.task_mgr.add(self._update, "app", sort=_AFTER_INPUT_BEFORE_DRAWING)
        window.output.set_close_request_event(_CLOSE_REQUEST)
        base.accept(_CLOSE_REQUEST, self._ask_to_quit)

    @property
    def running(self) -> bool:
        return bool(self.ui.screens) and not self._quitting

    @property
    def frame_rate(self) -> float:
        """How many frames a second are wanted just now."""
        window, limit = self.window, self.ui.settings.current.frame_limit
        refresh_hz = window.position.monitor.refresh_hz if window.position.monitor else 0
        return frame_rate(limit, refresh_hz, drawn=window.output.is_active(), minimised=window.minimised)

    @property
    def _tier(self) -> Tier:
        return self._tiers.tier(self._graphics or self.ui.settings.current.graphics)

    def notify(self, text: str) -> None:
        self.chrome.notify(text)

    def quit(self) -> None:
        self._quitting = True

    def open_phones(self) -> None:
        from blockbuddies.ui.phones import PhonesCard  # the QR code's library is slow to load

        if not self.phones.server:
            self._start_phones()
        if self.phones.server:
            self.ui.screens.push(PhonesCard(self.ui, self.phones, back=self.ui.screens.way_back()))

    def run(self, opening: Callable[[], object] = lambda: None) -> None:
        """Open the first screens and play until told to stop. However that happens, they close and save."""
        signals.on_stop(self.window.desktop, self.quit)
        try:
            opening()
            if not self.ui.speaker.working:
                print(NO_SOUND, file=sys.stderr)
                self.notify(NO_SOUND)
            self._play()
            self.close()
        except UserError:
            self.close()
            raise
        except Exception as error:
            raise CrashError(". ".join(line.rstrip(".") for line in self._apologize(error))) from error

    def frame(self, seconds: float) -> None:
        """One frame, `seconds` after the last."""
        self._seconds, self._shown = seconds, list(self.ui.screens)
        self.ui.speaker.update()
        self._frames += 1
        if self._personal and self._frames == 2:  # SDL is slow to load, so the window shows first
            self.pads = Pads(self.shell)
        self.window.read_events()
        self.window.base.task_mgr.step()

    def close(self) -> None:
        self.ui.screens.pop_to(None)
        saving.last_try(self.shell)
        self.phones.stop()
        if self.pads:
            self.pads.close()
        self.ui.speaker.play_music(None)
        self.ui.speaker.update()
        self.chrome.close()
        self._presence.close()
        self._keyboard_and_mouse.close()
        self._task.remove()
        self._root.remove_node()

    def _ask_to_quit(self) -> None:
        saving.leave_safely(self.shell, self.quit)

    def _play(self) -> None:
        clock, seconds = FrameClock(), 0.0
        with suppress(KeyboardInterrupt):  # Panda3D takes over Ctrl-C while its tasks run
            while self.running:
                self.frame(seconds)
                seconds = clock.wait(self.frame_rate)
                self.ui.spare_seconds = clock.spare_seconds
                if self.window.focused and any(screen.running for screen in self.ui.screens):
                    self._tiers.note_frame(seconds, self.frame_rate)

    def _apologize(self, error: Exception) -> list[str]:
        """Save what can be saved, and show where it is if the window can still draw."""
        lines = rescue(self.shell, self._shown, error)
        with suppress(Exception):
            self.ui.stage.root.get_children().detach()  # those of any screen that could not close
            self.ui.speaker.play_music(None)
            self.ui.screens.push(CrashCard(self.ui, lines))
            self._play()
        with suppress(Exception):
            self.close()
        return lines

    def _update(self, task: Task.Task) -> int:
        if (
            Viewport(self.window.size, self._tier) != self.ui.viewport
            or shown_language() != self._laid_out_in
        ):
            self._layout()
        self._keyboard_and_mouse.update(self.ui, self._seconds)
        if self.pads:
            self.pads.update()
        self.phones.update()
        self._apply_settings()
        for screen in list(self.ui.screens):
            if screen in self.ui.screens:  # one beneath may have closed it
                self._update_screen(screen)
        if self.ui.screens:
            self.ui.screens[0].end_frame()
        saving.update(self.shell, self._seconds)
        self.phones.show()
        if self._personal:
            self._presence.update(self.ui, self._seconds)
        self.chrome.update(self._seconds, self._keyboard_and_mouse.quitting)
        self.window.output.active = self._needs_drawing()
        return Task.cont

    def _update_screen(self, screen: Screen) -> None:
        try:
            screen.update(self._seconds)
        except Exception as error:
            if not (self.ui.screens and self.ui.screens[0].recover(error)):
                raise

    def _needs_drawing(self) -> bool:
        """A menu is dear to draw without a GPU, and mostly looks just as it did."""
        if not (self.ui.screens and isinstance(self.ui.screens[-1], Menu)):
            return True
        version = version_of(self._root)
        changed, self._drawn_version = version != self._drawn_version, version
        return changed or self._frames % REFRESH_FRAMES == 0

    def _chosen_language(self) -> str:
        return closest([self.ui.settings.current.language]) or system_language(self.window.desktop)

    def _layout(self) -> None:
        self._laid_out_in = shown_language()
        set_text_size(self.ui.settings.current.text_size)
        self.ui.viewport = Viewport(self.window.size, self._tier)
        self._root.set_scale(self.ui.viewport.scale)
        for screen in self.ui.screens:
            screen.layout()
        self.chrome.layout()

    def _toggle_full_screen(self) -> None:
        position = self.window.position
        position.set_full_screen(not position.full_screen)  # the desktop may have outdated the setting
        self._change(full_screen=position.full_screen)

    def _toggle_mute(self) -> None:
        self._change(mute=not self.ui.settings.current.mute)

    def _change(self, **values: bool) -> None:
        if notice := self.ui.settings.change(**values):
            self.notify(notice)

    def _apply_settings(self) -> None:
        was, now = self._applied, self.ui.settings.current
        self._sound.update(now, self._seconds)
        if now is was:
            return
        self._applied = now
        if not was or was.full_screen != now.full_screen:
            self.window.position.set_full_screen(now.full_screen)
        if was and was.language != now.language:
            show_in(self._chosen_language())
        if was and _LOOKS(was) == _LOOKS(now):
            self.chrome.layout()
        else:
            self._layout()
        if was and was.phone_address != now.phone_address and self.phones.server:
            self._start_phones()

    def _buzz(self, seat: int, milliseconds: int) -> None:
        settings = self.ui.settings.current
        if settings.phone_buzz:
            self.phones.buzz(seat, milliseconds)
        if self.pads and settings.rumble:
            self.pads.buzz(seat, milliseconds)

    def _open_settings(self) -> None:
        self.ui.screens.push(SettingsMenu(self.ui, self.ui.screens.way_back(), self.phones.addresses))

    def _start_phones(self) -> None:
        try:
            self.phones.start()
        except UserError as error:
            self.notify(str(error))
