"""How much of the picture flashes over three times in a second, by WCAG 2's general and red thresholds."""

from collections import deque

import numpy as np

from tools.access.light import Mask, Pixels, linear, luminance

MOST_FLASHES = 3  # in a second. Each is two opposite changes
LIMIT = 0.25  # of a patch a third as wide and high as the screen, which stands for 10 degrees of sight
STEP, DARKER_THAN = 0.1, 0.8  # of luminance
RED_STEP, RED_SHARE = 20, 0.8
TOGETHER_FRAMES = 2


class Swings:
    """Finds where a level turns round, and has then moved by a `step` from its last peak or trough."""

    def __init__(self, step: float, frame_rate: int, darker_than: float = np.inf) -> None:
        self._step, self._darker_than = step, darker_than
        self._second: deque[Mask] = deque(maxlen=frame_rate)
        self._peaks: tuple[Pixels, Pixels, Pixels] | None = None

    def too_often(self, level: Pixels) -> tuple[Mask, Mask]:
        """The pixels that have just risen once too often, and those that have just fallen."""
        low, high, way = self._peaks or (level, level, np.zeros_like(level))
        up = (way <= 0) & (level - low >= self._step) & (low < self._darker_than)
        down = (way >= 0) & (high - level >= self._step) & (level < self._darker_than)
        turned = up | down
        low = np.where(turned, level, np.minimum(low, level))
        high = np.where(turned, level, np.maximum(high, level))
        way = np.where(up, 1, np.where(down, -1, way))
        self._peaks = low, high, way
        self._second.append(turned)
        lately = np.any(list(self._second)[-TOGETHER_FRAMES:], axis=0)
        flashing = lately & (np.sum(self._second, axis=0) > 2 * MOST_FLASHES)
        return flashing & (way > 0), flashing & (way < 0)


class FlashMeter:
    """It adds up only pixels that change together and the same way. A crowd that runs past is no flash."""

    def __init__(self, frame_rate: int) -> None:
        self._light, self._red = Swings(STEP, frame_rate, DARKER_THAN), Swings(RED_STEP, frame_rate)
        self.worst = 0.0  # the largest share of a patch that has flashed too often

    def see(self, frame: Pixels) -> Mask:
        red, green, blue = np.moveaxis(linear(frame), 2, 0)
        redness = np.where(red >= RED_SHARE * (red + green + blue), (red - green - blue) * 320, 0)
        masks = (*self._light.too_often(luminance(frame)), *self._red.too_often(redness))
        self.worst = max(self.worst, *map(_fullest_patch, masks))
        return np.asarray(np.any(masks, axis=0))


def _fullest_patch(mask: Mask) -> float:
    if not mask.any():
        return 0
    rows, columns = (side // 3 for side in mask.shape)
    sums = np.pad(mask.cumsum(0).cumsum(1), ((1, 0), (1, 0)))
    patches = (
        sums[rows:, columns:] - sums[:-rows, columns:] - sums[rows:, :-columns] + sums[:-rows, :-columns]
    )
    return float(patches.max() / (rows * columns))
