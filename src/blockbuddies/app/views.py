"""The table of how each game looks. catalog.py is the matching table of how each plays."""

from blockbuddies.ui.black.view import BlackView
from blockbuddies.ui.blocks.blueprint import BlueprintView
from blockbuddies.ui.blocks.free import FreeView
from blockbuddies.ui.blocks.goldrush import GoldRushView
from blockbuddies.ui.blocks.start_card import BlocksStartCard
from blockbuddies.ui.blocks.view import BlocksView
from blockbuddies.ui.start_card import StartCard
from blockbuddies.ui.tag.modes import DUEL_VIEWS, QUICK_VIEWS
from blockbuddies.ui.tag.start_card import DuelStartCard, QuickStartCard
from blockbuddies.ui.view import ViewMaker

# By game, then mode.
VIEWS: dict[str, dict[str, ViewMaker]] = {
    "blocks": {"classic": BlocksView, "goldrush": GoldRushView, "blueprint": BlueprintView, "free": FreeView},
    "tag": DUEL_VIEWS,
    "quicktag": QUICK_VIEWS,
    "black": {"classic": BlackView},
}

# For the games that have seats to fill.
START_CARDS: dict[str, type[StartCard]] = {
    "blocks": BlocksStartCard,
    "tag": DuelStartCard,
    "quicktag": QuickStartCard,
}

# Each game's line in the hub.
PITCHES = {
    "blocks": "Two builders race to own the most blocks.",
    "tag": "One against one, through six levels of tricks.",
    "quicktag": "Up to four dash and dodge for their lives.",
    "black": "Twenty-five puzzles, one goal, no instructions.",
}
