"""A gamepad that SDL cannot tell from a real one."""

import ctypes
import warnings

with warnings.catch_warnings(action="ignore"):
    import sdl2

BUTTONS = {"a": 0, "b": 1, "x": 2, "y": 3, "select": 4, "start": 6, "lb": 9, "rb": 10}
BUTTONS |= {"up": 11, "down": 12, "left": 13, "right": 14}


class VirtualPad:
    def __init__(self, player, name=b"Test pad", unmapped=False):
        """One that is `unmapped` has 12 buttons, which go by number, a hat and two axes."""
        self._player, self.rumbles = player, []
        player.until(lambda: player.app.pads)
        fields = dict(sdl2.SDL_VirtualJoystickDesc._fields_)
        self._description = sdl2.SDL_VirtualJoystickDesc(
            version=sdl2.SDL_VIRTUAL_JOYSTICK_DESC_VERSION,
            type=sdl2.SDL_JOYSTICK_TYPE_UNKNOWN if unmapped else sdl2.SDL_JOYSTICK_TYPE_GAMECONTROLLER,
            naxes=2 if unmapped else 6,
            nbuttons=12 if unmapped else 15,
            nhats=int(unmapped),
            name=name,
        )
        self._description.Rumble = fields["Rumble"](lambda _, low, high: self.rumbles.append(low) or 0)
        self.plug()

    def plug(self):
        self._joystick = sdl2.SDL_JoystickOpen(
            sdl2.SDL_JoystickAttachVirtualEx(ctypes.byref(self._description))
        )
        self._player.wait(1 / 60)

    def unplug(self):
        number = sdl2.SDL_JoystickInstanceID(self._joystick)
        indices = range(sdl2.SDL_NumJoysticks())
        sdl2.SDL_JoystickDetachVirtual(
            next(i for i in indices if sdl2.SDL_JoystickGetDeviceInstanceID(i) == number)
        )
        sdl2.SDL_JoystickClose(self._joystick)
        self._player.wait(1 / 60)

    def set(self, button, down, seen=True):
        sdl2.SDL_JoystickSetVirtualButton(self._joystick, BUTTONS.get(button, button), down)
        self._player.wait(1 / 60, seen=seen)

    def tap(self, *buttons):
        for button in buttons:
            self.set(button, True, seen=False)
            self.set(button, False)

    def hat(self, direction):
        for value in (getattr(sdl2, f"SDL_HAT_{direction.upper()}"), sdl2.SDL_HAT_CENTERED):
            sdl2.SDL_JoystickSetVirtualHat(self._joystick, 0, value)
            self._player.wait(1 / 60)

    def lean(self, x, y=0):
        for axis, value in enumerate((x, y)):
            sdl2.SDL_JoystickSetVirtualAxis(self._joystick, axis, round(value * 32767))
        self._player.wait(1 / 60)

    def choose(self, name):
        """Walk the focus to a button by the D-pad alone, and press it."""
        name = self._player.button(name).id
        for _ in range(20):
            menu = self._player.top
            if menu.focus == name:
                return self.tap("a")
            here, there = (menu.buttons[each].bounds(menu.stage.root) for each in (menu.focus, name))
            if there.top >= here.bottom or there.bottom <= here.top:
                self.tap("down" if there.top > here.top else "up")
            else:
                self.tap("right" if there.left > here.left else "left")
        raise AssertionError(f"the focus never reached {name}")
