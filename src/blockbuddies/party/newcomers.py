"""The buddy that someone new is given, so that joining takes one press."""

from collections.abc import Collection, Sequence

from blockbuddies.core.buddies import COLORS, HATS, Buddy
from blockbuddies.core.language import NC_, translated
from blockbuddies.core.names import clean
from blockbuddies.party.roster import numbered
from blockbuddies.party.state import Party

NICKNAMES = (
    # Translators: nicknames and bots' names must all differ, and have at most 12 letters.
    NC_("nickname", "Fox"),
    NC_("nickname", "Panda"),
    NC_("nickname", "Otter"),
    NC_("nickname", "Tiger"),
    NC_("nickname", "Koala"),
    NC_("nickname", "Penguin"),
    NC_("nickname", "Dragon"),
    NC_("nickname", "Bunny"),
    NC_("nickname", "Waffle"),
    NC_("nickname", "Pickle"),
)
BOT_NAMES = (
    NC_("bot's name", "Bolt"),
    NC_("bot's name", "Gizmo"),
    NC_("bot's name", "Rocket"),
    NC_("bot's name", "Ziggy"),
    NC_("bot's name", "Comet"),
    NC_("bot's name", "Sprocket"),
    NC_("bot's name", "Widget"),
    NC_("bot's name", "Beep"),
)


def plain_names(names: Sequence[str]) -> list[str]:
    """Translated once, since a name is stored and does not change with the language."""
    return [clean(translated(name)) for name in names]


def new_buddy(party: Party, names: Sequence[str], remembered: Collection[str] = ()) -> Buddy:
    """A buddy who looks like nobody here, nor if possible like anyone who may come back to the cup."""
    here = [player.buddy for player in party.players]
    known = list(here)
    if party.cup:
        known += [entry.buddy for entry in party.cup.players]
    taken, offered = [*remembered, *(buddy.name for buddy in known)], plain_names(names)
    name = next((each for each in offered if numbered(each, taken) == each), numbered(offered[0], taken))
    worn_here, worn_before = ({buddy.color for buddy in buddies} for buddies in (here, known))
    color = min(COLORS, key=lambda color: (color in worn_here, color in worn_before))
    return Buddy(name, color, next(hat for hat in HATS if all(buddy.hat != hat for buddy in here)))
