"""How often frames come, and the wait between them."""

import time

USUAL_RATE = 60  # for a screen that does not say, and for a picture that is not drawn again
MINIMISED_RATE = 20  # enough for a match to keep time


def frame_rate(limit: int | str, refresh_hz: float, *, drawn: bool, minimised: bool) -> float:
    """Frames a second. `limit` is the setting, and `refresh_hz` the monitor's rate or 0."""
    if minimised:
        return MINIMISED_RATE
    rate = min(limit, refresh_hz or limit) if isinstance(limit, int) else refresh_hz or USUAL_RATE
    return rate if drawn else min(rate, USUAL_RATE)


class FrameClock:
    """The frames' timer. It sleeps, since a driver may not wait for the screen, or may spin as it does."""

    def __init__(self) -> None:
        self._began = self._due = time.perf_counter()
        self.spare_seconds = 0.0  # that the last frame left

    def wait(self, rate: float) -> float:
        """Sleep until the next frame is due. Returns the seconds since the last one began."""
        self._due = max(self._due + 1 / rate, self._began)
        self.spare_seconds = max(0, self._due - time.perf_counter())
        time.sleep(self.spare_seconds)
        last, self._began = self._began, time.perf_counter()
        return self._began - last
