"""Gamepads that SDL cannot tell from real ones."""

import ctypes
import warnings
from random import Random

with warnings.catch_warnings(action="ignore"):
    import sdl2

AXES, BUTTONS = 6, 15
FULL_LEAN = 32767


class Pad:
    def __init__(self, name: bytes) -> None:
        self._description = sdl2.SDL_VirtualJoystickDesc(
            version=sdl2.SDL_VIRTUAL_JOYSTICK_DESC_VERSION,
            type=sdl2.SDL_JOYSTICK_TYPE_GAMECONTROLLER,
            naxes=AXES,
            nbuttons=BUTTONS,
            name=name,
        )
        self._joystick: object = None
        self._held: int | None = None

    def act(self, random: Random) -> str:
        if not self._joystick:
            index = sdl2.SDL_JoystickAttachVirtualEx(ctypes.byref(self._description))
            self._joystick, self._held = sdl2.SDL_JoystickOpen(index), None
            return "is plugged in"
        if random.random() < 0.08:
            self.leave()
            return "is pulled out"
        if random.random() < 0.2:
            axis = random.choice((0, 1, random.randrange(AXES)))
            lean = random.choice((-1, -0.4, 0, 0, 0.6, 1))
            sdl2.SDL_JoystickSetVirtualAxis(self._joystick, axis, round(lean * FULL_LEAN))
            return f"leans axis {axis} to {lean}"
        if self._held is not None:
            sdl2.SDL_JoystickSetVirtualButton(self._joystick, self._held, False)
        self._held = random.choice((sdl2.SDL_CONTROLLER_BUTTON_A, random.randrange(BUTTONS)))
        sdl2.SDL_JoystickSetVirtualButton(self._joystick, self._held, True)
        return f"holds button {self._held}"

    def leave(self) -> None:
        if self._joystick:
            plugged = [sdl2.SDL_JoystickGetDeviceInstanceID(i) for i in range(sdl2.SDL_NumJoysticks())]
            sdl2.SDL_JoystickDetachVirtual(plugged.index(sdl2.SDL_JoystickInstanceID(self._joystick)))
            sdl2.SDL_JoystickClose(self._joystick)
            self._joystick = None
