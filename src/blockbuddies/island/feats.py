"""The feats that a cup counts in every island game."""

from blockbuddies.components.island.events import Jumped, Shoved, Splashed
from blockbuddies.core.game import Feat
from blockbuddies.core.language import N_, plural

FEATS = (
    Feat(
        "jumps",
        N_("Kangaroo"),
        plural("{count} jump", "{count} jumps"),
        lambda event: event.seat if isinstance(event, Jumped) else None,
        N_("Most jumps"),
        drama=0,
    ),
    Feat(
        "shoves",
        N_("Bulldozer"),
        plural("{count} shove", "{count} shoves"),
        lambda event: event.by if isinstance(event, Shoved) else None,
        N_("Most shoves"),
        drama=1,
    ),
    Feat(
        "tumbles",
        N_("Acrobat"),
        plural("{count} tumble", "{count} tumbles"),
        lambda event: event.seat if isinstance(event, Shoved) else None,
        drama=-1,
    ),
    Feat(
        "swims",
        N_("Little fish"),
        plural("{count} swim", "{count} swims"),
        lambda event: event.seat if isinstance(event, Splashed) else None,
        N_("Most swims"),
        drama=-10,
    ),
)
