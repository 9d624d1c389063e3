"""How each mode of the tag games looks."""

from functools import partial

from blockbuddies.app.presentation import Presentation
from blockbuddies.games.tag.scene.flat.cube import FLAT
from blockbuddies.games.tag.scene.haunted import HauntedScene
from blockbuddies.games.tag.scene.voxel.characters import VOXEL
from blockbuddies.games.tag.ui.flow import ArenaFlow
from blockbuddies.games.tag.ui.hud import DuelHud, GhostHud, QuickHud
from blockbuddies.games.tag.ui.own_arenas import ArenasUi
from blockbuddies.games.tag.ui.start_card import DuelStartCard, QuickStartCard
from blockbuddies.games.tag.ui.stopwatch import StopwatchHud, StopwatchWording
from blockbuddies.games.tag.ui.view import ModeLook, TagView
from blockbuddies.games.tag.ui.wording import DuelWording, GhostWording, QuickWording
from blockbuddies.ui.start_card import StartCard


def _presentation(start_card: type[StartCard], look: ModeLook) -> Presentation:
    return Presentation(partial(TagView, look), start_card, ArenaFlow, own_files=ArenasUi())


_duel, _quick = partial(_presentation, DuelStartCard), partial(_presentation, QuickStartCard)

PRESENTATIONS = {
    ("tag", "classic"): _duel(ModeLook(FLAT, DuelHud, DuelWording)),
    ("tag", "stopwatch"): _duel(ModeLook(FLAT, StopwatchHud, StopwatchWording)),
    ("quicktag", "classic"): _quick(ModeLook(VOXEL, QuickHud, QuickWording)),
    ("quicktag", "stopwatch"): _quick(ModeLook(VOXEL, StopwatchHud, StopwatchWording)),
    ("quicktag", "ghosts"): _quick(ModeLook(VOXEL, GhostHud, GhostWording, HauntedScene)),
}
