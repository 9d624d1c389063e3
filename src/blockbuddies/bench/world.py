"""The brick world under a camera that never rests."""

from __future__ import annotations

import math
from collections.abc import Callable
from typing import cast

from blockbuddies.app.match_runner import MatchRunner
from blockbuddies.bench.measure import Figures, beside_reference
from blockbuddies.core.setup import Setup
from blockbuddies.ui.island.view import IslandView

SWAY = 30  # of the area that the camera frames, in the viewport's units


def moving(setup: Callable[[], Setup], launched: float, frames: int) -> tuple[str, Figures]:
    return beside_reference(setup, dict, launched, frames, before_each=_sway)


def _sway(runner: MatchRunner) -> None:
    view, angle = cast(IslandView, runner.view), runner.session.match.ticks / 30
    area, dx, dy = view.play_area(runner.phase), SWAY * math.cos(angle), SWAY * math.sin(angle)
    if view.scene:
        view.scene.frame(view.ui.viewport, area._replace(left=area.left + dx, top=area.top + dy))
