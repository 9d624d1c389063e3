"""How much a computer is asked to spend on 3D. Every tier shows the same things."""

from enum import IntEnum

from panda3d.core import GraphicsOutput

from blockbuddies.render import llvmpipe

USUAL_RATE = 60  # frames a second that a tier must hold, unless fewer are asked for
LATE = 1.3  # of a frame's time
JUDGED_FRAMES, MOST_LATE = 150, 100


class Tier(IntEnum):
    QUICK = 0  # edges are never smoothed
    SMOOTH = 1  # they are smoothed while the camera rests
    LIVE = 2  # everything is drawn smoothly in every frame, and light plays on the water


class TierChooser:
    """Gives the tier for the setting `graphics`. For "high", that is the best which keeps up."""

    def __init__(self, window: GraphicsOutput) -> None:
        self._affordable = Tier.SMOOTH if llvmpipe.draws(window) else Tier.LIVE
        self._frames = self._late = 0

    def tier(self, graphics: str) -> Tier:
        return {"low": Tier.QUICK, "high": self._affordable, "best": Tier.LIVE}[graphics]

    def note_frame(self, seconds: float, rate: float) -> None:
        """Count a frame of play. A single stall changes nothing: most of a few seconds must be late."""
        self._frames += 1
        self._late += seconds * min(rate, USUAL_RATE) > LATE
        if self._frames == JUDGED_FRAMES:
            if self._late > MOST_LATE:
                self._affordable = Tier.SMOOTH  # a lower one would save nothing while the camera moves
            self._frames = self._late = 0
