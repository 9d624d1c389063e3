"""Snapshots along a replay, so that any moment of it is only a few ticks away."""

import time

from blockbuddies.core.tick import ticks
from blockbuddies.session import Playback
from blockbuddies.storage.replays import LONGEST_TICKS, Replay

HEAD_START_TICKS = ticks(125)  # surveyed at once; the rest of a longer replay follows between frames
CLOSEST_TICKS = ticks(5)
MOST_SNAPSHOTS = 200


class Timeline:
    """A second match, which nobody sees, runs ahead of the one being watched and leaves the snapshots."""

    def __init__(self, replay: Replay) -> None:
        self._scout = Playback(replay)
        self._stated = min(replay.ticks or 0, LONGEST_TICKS)
        self._spacing = max(CLOSEST_TICKS, self._stated // MOST_SNAPSHOTS + 1)
        self.snapshots = [self._scout.match.snapshot()]
        while not self.reaches(HEAD_START_TICKS):
            self._step()

    @property
    def surveyed(self) -> int:
        return self._scout.match.ticks

    @property
    def length(self) -> int:
        """In ticks. If the replay does not state its length, this grows until the survey is done."""
        return self.surveyed if self._scout.finished else max(self.surveyed, self._stated)

    def reaches(self, tick: int) -> bool:
        return self._scout.finished or tick <= self.surveyed

    def survey(self, seconds: float) -> None:
        deadline = time.perf_counter() + seconds
        while not self._scout.finished and time.perf_counter() < deadline:
            self._step()

    def wind(self, playback: Playback, tick: int) -> None:
        """Bring a playback to a tick that the survey has reached. Events on the way are dropped."""
        playback.match.restore(self.snapshots[min(tick, self.surveyed) // self._spacing])
        playback.run(until_tick=tick)

    def close(self) -> None:
        self._scout.match.close()

    def _step(self) -> None:
        self._scout.step()
        if self.surveyed % self._spacing == 0:
            self.snapshots.append(self._scout.match.snapshot())
            if len(self.snapshots) > MOST_SNAPSHOTS:
                self.snapshots, self._spacing = self.snapshots[::2], self._spacing * 2
