"""Joy-Cons. SDL's virtual pads bypass their driver, so the stand-in is what SDL says that it would do."""

import subprocess
import sys

import pytest

ASK_SDL = """
from blockbuddies.controls.gamepads import Gamepads
Gamepads()
import sdl2
print(sdl2.SDL_GetHintBoolean(b"SDL_JOYSTICK_HIDAPI_COMBINE_JOY_CONS", True))
right_joy_con = sdl2.SDL_JoystickGetGUIDFromString(b"050000007e0500000720000001800000")
print(sdl2.SDL_GameControllerMappingForGUID(right_joy_con).decode())
"""
LOWER_BUTTON = 1  # as Linux numbers those of a right Joy-Con, which is held sideways


@pytest.mark.skipif(sys.platform != "linux", reason="the mapping is Linux's")
def test_joy_cons_stay_apart_and_jump_is_the_lower_button():
    answers = subprocess.run([sys.executable, "-c", ASK_SDL], capture_output=True, text=True, check=True)
    combined, mapping = answers.stdout.splitlines()
    assert (combined, f",a:b{LOWER_BUTTON}," in mapping) == ("0", True)
