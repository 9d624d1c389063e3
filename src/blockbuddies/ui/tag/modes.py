"""How each mode of the tag games looks."""

from functools import partial

from blockbuddies.render.tag.flat.cube import FLAT
from blockbuddies.render.tag.haunted import HauntedScene
from blockbuddies.render.tag.voxel.characters import VOXEL
from blockbuddies.ui.tag.hud import DuelHud, GhostHud, QuickHud
from blockbuddies.ui.tag.stopwatch import StopwatchHud, StopwatchWording
from blockbuddies.ui.tag.view import Presentation, TagView
from blockbuddies.ui.tag.wording import DuelWording, GhostWording, QuickWording
from blockbuddies.ui.view import ViewMaker

DUEL_VIEWS: dict[str, ViewMaker] = {
    "classic": partial(TagView, Presentation(FLAT, DuelHud, DuelWording)),
    "stopwatch": partial(TagView, Presentation(FLAT, StopwatchHud, StopwatchWording)),
}
QUICK_VIEWS: dict[str, ViewMaker] = {
    "classic": partial(TagView, Presentation(VOXEL, QuickHud, QuickWording)),
    "stopwatch": partial(TagView, Presentation(VOXEL, StopwatchHud, StopwatchWording)),
    "ghosts": partial(TagView, Presentation(VOXEL, GhostHud, GhostWording, HauntedScene)),
}
