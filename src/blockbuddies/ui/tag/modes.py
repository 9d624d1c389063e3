"""How each mode of the tag games looks."""

from functools import partial

from blockbuddies.render.tag.flat.cube import FLAT
from blockbuddies.render.tag.voxel.characters import VOXEL
from blockbuddies.ui.tag.hud import DuelHud, QuickHud
from blockbuddies.ui.tag.view import TagView
from blockbuddies.ui.view import ViewMaker

DUEL_VIEWS: dict[str, ViewMaker] = dict.fromkeys(("classic", "stopwatch"), partial(TagView, FLAT, DuelHud))
QUICK_VIEWS: dict[str, ViewMaker] = dict.fromkeys(
    ("classic", "stopwatch", "ghosts"), partial(TagView, VOXEL, QuickHud)
)
