"""The table of how each game looks. catalog.py is the matching table of how each plays."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from blockbuddies.render.stage import Stage
from blockbuddies.render.tag.flat.cube import FLAT
from blockbuddies.render.tag.voxel.characters import VOXEL
from blockbuddies.session import Session
from blockbuddies.ui.black.view import BlackView
from blockbuddies.ui.blocks.start_card import BlocksStartCard
from blockbuddies.ui.blocks.view import BlocksView
from blockbuddies.ui.screen import Ui
from blockbuddies.ui.start_card import Lobby, StartCard
from blockbuddies.ui.tag.hud import DuelHud, QuickHud
from blockbuddies.ui.tag.start_card import DuelStartCard, QuickStartCard
from blockbuddies.ui.tag.view import TagView
from blockbuddies.ui.view import Remote, View


@dataclass(frozen=True)
class Look:
    pitch: str  # its line in the hub
    view: Callable[[Ui, Stage, Remote, Session], View]


LOOKS = {
    "blocks": Look("Two builders race to own the most blocks.", BlocksView),
    "tag": Look("One against one, through six levels of tricks.", partial(TagView, FLAT, DuelHud)),
    "quicktag": Look("Up to four dash and dodge for their lives.", partial(TagView, VOXEL, QuickHud)),
    "black": Look("Twenty-five puzzles, one goal, no instructions.", BlackView),
}

# For the games that have seats to fill.
START_CARDS: dict[str, Callable[[Ui, Lobby], StartCard]] = {
    "blocks": BlocksStartCard,
    "tag": DuelStartCard,
    "quicktag": QuickStartCard,
}
