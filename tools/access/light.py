"""Frames as arrays, and how bright they are to the eye, as WCAG 2 defines it."""

import numpy as np
from numpy.typing import NDArray
from panda3d.core import Texture

from blockbuddies.app.window import Window

Pixels = NDArray[np.float32]  # rows from the top, with red, green and blue from 0 to 1
Mask = NDArray[np.bool_]


def pixels_of(window: Window) -> Pixels:
    texture = Texture()
    texture.load(window.picture())
    rows = np.frombuffer(texture.get_ram_image_as("RGB").get_data(), np.uint8).reshape(texture.y_size, -1, 3)
    return np.asarray(rows[::-1] / 255, np.float32)


def linear(colors: Pixels) -> Pixels:
    return np.where(colors <= 0.04045, colors / 12.92, ((colors + 0.055) / 1.055) ** 2.4)


def luminance(colors: Pixels) -> Pixels:
    return linear(colors) @ np.array([0.2126, 0.7152, 0.0722], np.float32)
