"""Gamepads, through SDL's game-controller layer, which knows the layout of nearly every pad."""

import ctypes
import math
import warnings
from typing import Any, NamedTuple

from blockbuddies.controls import pad_mappings

PLUG = "plug"  # the control that is down while a pad is connected
DEAD_ZONE = 0.25  # the usual one, to which any other is scaled
# A stick becomes a direction past one line and lets go inside another, so jitter at either is one step.
ENGAGE, RELEASE = 0.55, 0.3
RUMBLE_STRENGTH = 0xB000

_BUTTONS = {0: "a", 1: "b", 2: "x", 3: "y", 4: "select", 6: "start", 9: "lb", 10: "rb"}
_BUTTONS |= {11: "up", 12: "down", 13: "left", 14: "right"}
# The axis and the sign of each direction.
_STICK = {"stick_left": (0, -1), "stick_right": (0, 1), "stick_up": (1, -1), "stick_down": (1, 1)}
# The right stick and the triggers, which only tools use. Each is down while it leans far enough.
_EXTRAS = {
    "look_left": (2, -1),
    "look_right": (2, 1),
    "look_up": (3, -1),
    "look_down": (3, 1),
    "lt": (4, 1),
    "rt": (5, 1),
}
EXTRAS = frozenset(_EXTRAS)


class PadChange(NamedTuple):
    pad: int
    control: str
    down: bool


class PadInfo(NamedTuple):
    name: str
    guid: str
    mapped: bool  # if not, it has a plain layout


class _Pad:
    def __init__(self, handle: object, identity: str, info: PadInfo) -> None:
        self.handle, self.identity, self.info = handle, identity, info
        # A device that SDL does not know may be pedals, whose axes rest at one end.
        self.stick_trusted = info.mapped
        self.reading = [0.0, 0.0]  # of the left stick
        self.axes = (0.0, 0.0)  # the same, as if the dead zone were the usual one
        self.direction: str | None = None
        self.extras: set[str] = set()  # that are down

    def lean(self, direction: str) -> float:
        axis, sign = _STICK[direction]
        return self.axes[axis] * sign


def with_usual_dead_zone(x: float, y: float, dead_zone: float) -> tuple[float, float]:
    """Moves the edge of a dead zone to that of the usual one. The middle and the rim stay where they are."""
    far = math.hypot(x, y)
    if far <= dead_zone:
        gain = DEAD_ZONE / dead_zone
    else:
        gain = (DEAD_ZONE + (far - dead_zone) * (1 - DEAD_ZONE) / (1 - dead_zone)) / far if far < 1 else 1
    return x * gain, y * gain


def _start_sdl() -> Any:
    """SDL, or None where it is missing: the game plays without pads then."""
    try:
        with warnings.catch_warnings(action="ignore"):  # it announces which build it found
            import sdl2
    except ImportError:
        return None
    sdl2.SDL_SetHint(b"SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", b"1")  # the window is not SDL's
    sdl2.SDL_SetHint(b"SDL_NO_SIGNAL_HANDLERS", b"1")
    sdl2.SDL_SetHint(b"SDL_JOYSTICK_HIDAPI_COMBINE_JOY_CONS", b"0")  # each is a player
    sdl2.SDL_SetHint(b"SDL_GAMECONTROLLER_USE_BUTTON_LABELS", b"0")  # "a" is the lower button on any pad
    # SDL_JOYSTICK_HIDAPI_PS4_RUMBLE stays off: it upsets other programs until the pad is switched off.
    return sdl2 if sdl2.SDL_InitSubSystem(sdl2.SDL_INIT_GAMECONTROLLER) == 0 else None


class Gamepads:
    def __init__(self) -> None:
        self._sdl = _start_sdl()
        self._pads: dict[int, _Pad] = {}
        self.dead_zone = DEAD_ZONE
        self.problems = pad_mappings.load_own(self._sdl) if self._sdl else []

    @property
    def working(self) -> bool:
        return self._sdl is not None

    def found(self) -> list[PadInfo]:
        """The pads that are connected now."""
        for index in range(self._sdl.SDL_NumJoysticks() if self._sdl else 0):
            self._open(index)
        return [pad.info for pad in self._pads.values()]

    def take_changes(self) -> list[PadChange]:
        sdl, changes = self._sdl, list[PadChange]()
        event = sdl and sdl.SDL_Event()
        while sdl and sdl.SDL_PollEvent(ctypes.byref(event)):
            number = event.cdevice.which
            if event.type == sdl.SDL_JOYDEVICEADDED:  # which comes for a pad with no mapping too
                changes += [PadChange(each, PLUG, True) for each in self._open(index=number)]
            elif number not in self._pads:
                continue
            elif event.type == sdl.SDL_CONTROLLERDEVICEREMOVED:
                sdl.SDL_GameControllerClose(self._pads.pop(number).handle)
                changes.append(PadChange(number, PLUG, False))
            elif event.type in (sdl.SDL_CONTROLLERBUTTONDOWN, sdl.SDL_CONTROLLERBUTTONUP):
                self._pads[number].stick_trusted = True
                if control := _BUTTONS.get(event.cbutton.button):
                    changes.append(PadChange(number, control, bool(event.cbutton.state)))
            elif event.type == sdl.SDL_CONTROLLERAXISMOTION and event.caxis.axis < 2:
                pad = self._pads[number]
                pad.reading[event.caxis.axis] = event.caxis.value / 32767 if pad.stick_trusted else 0
                pad.axes = with_usual_dead_zone(pad.reading[0], pad.reading[1], self.dead_zone)
                changes += self._stick_changes(number)
            elif event.type == sdl.SDL_CONTROLLERAXISMOTION:
                changes += self._extra_changes(number, event.caxis.axis, event.caxis.value / 32767)
        return changes

    def identity(self, number: int) -> str:
        """What stays the same when a pad is plugged in again. Two of one model may share it."""
        return self._pads[number].identity if number in self._pads else ""

    def steering(self) -> tuple[float, float]:
        """The lean of whichever left stick leans most, from 0 at the edge of its dead zone to 1."""
        x, y = max(
            (pad.axes for pad in self._pads.values()), key=lambda axes: math.hypot(*axes), default=(0, 0)
        )
        lean = math.hypot(x, y)
        gain = (min(lean, 1) - DEAD_ZONE) / (1 - DEAD_ZONE) / lean if lean > DEAD_ZONE else 0
        return x * gain, y * gain

    def leans(self) -> dict[int, tuple[float, float]]:
        """The x and y of each pad's left stick, from -1 to 1."""
        return {number: pad.axes for number, pad in self._pads.items()}

    def rumble(self, number: int, milliseconds: int) -> None:
        if pad := self._pads.get(number):
            self._sdl.SDL_GameControllerRumble(pad.handle, RUMBLE_STRENGTH, RUMBLE_STRENGTH, milliseconds)

    def close(self) -> None:
        if self._sdl:
            self._sdl.SDL_QuitSubSystem(self._sdl.SDL_INIT_GAMECONTROLLER)

    def _open(self, index: int) -> list[int]:
        """The pad's number, if it is new."""
        sdl = self._sdl
        number = sdl.SDL_JoystickGetDeviceInstanceID(index)
        if number in self._pads:
            return []
        guid = bytes(sdl.SDL_JoystickGetDeviceGUID(index).data).hex()
        if not sdl.SDL_IsGameController(index):
            self._guess_mapping(index, guid)
        if not (handle := sdl.SDL_GameControllerOpen(index)):
            return []
        name = (sdl.SDL_JoystickNameForIndex(index) or b"Gamepad").decode(errors="replace")
        mapped = sdl.SDL_GameControllerName(handle) != pad_mappings.PLAIN.encode()
        identity = f"{name} {sdl.SDL_GameControllerGetSerial(handle)}"
        self._pads[number] = _Pad(handle, identity, PadInfo(name, guid, mapped))
        return [number]

    def _guess_mapping(self, index: int, guid: str) -> None:
        sdl = self._sdl
        if joystick := sdl.SDL_JoystickOpen(index):
            counters = (sdl.SDL_JoystickNumButtons, sdl.SDL_JoystickNumAxes, sdl.SDL_JoystickNumHats)
            if mapping := pad_mappings.plain(guid, *(count(joystick) for count in counters)):
                sdl.SDL_GameControllerAddMapping(mapping.encode())
            sdl.SDL_JoystickClose(joystick)

    def _extra_changes(self, number: int, moved: int, lean: float) -> list[PadChange]:
        pad, changes = self._pads[number], []
        for control, (axis, sign) in _EXTRAS.items():
            was = control in pad.extras
            if axis == moved and was != (lean * sign > (RELEASE if was else ENGAGE)):
                pad.extras ^= {control}
                changes.append(PadChange(number, control, not was))
        return changes

    def _stick_changes(self, number: int) -> list[PadChange]:
        pad, changes = self._pads[number], []
        if pad.direction and pad.lean(pad.direction) < RELEASE:
            changes.append(PadChange(number, pad.direction, False))
            pad.direction = None
        if not pad.direction and pad.lean(strongest := max(_STICK, key=pad.lean)) > ENGAGE:
            pad.direction = strongest
            changes.append(PadChange(number, strongest, True))
        return changes
