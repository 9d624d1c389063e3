"""The names of the arenas that ship, as players see them. Files, rules and reports keep the English."""

from blockbuddies.core.language import NC_

_TITLES: dict[str, str] = {
    title: title
    for title in (
        # Translators: a chequered pattern, not the board game.
        NC_("arena", "Checkers"),
        NC_("arena", "Toy Factory"),
        NC_("arena", "Star Gate"),
        NC_("arena", "Volcano"),
        NC_("arena", "Lagoon"),
        NC_("arena", "Candy Land"),
        NC_("arena", "Meadow"),
        NC_("arena", "Old Castle"),
        NC_("arena", "Palm Beach"),
        NC_("arena", "Snowy Peak"),
        NC_("arena", "Big Orchard"),
        NC_("arena", "Grand Ramparts"),
        NC_("arena", "Long Beach"),
        NC_("arena", "Ski Resort"),
    )
}


def title_of(name: str) -> str:
    """Any other name is a player's own, and stays as it is."""
    return _TITLES.get(name, name)
