"""What a party needs to know to lead people through the adventure."""

from blockbuddies import kit
from blockbuddies.core.game import MAP, Campaign, Earned, Knockout, LevelStart
from blockbuddies.games.adventure.company import LEAVE
from blockbuddies.games.adventure.level import FINISHED, NAMES, has_boss
from blockbuddies.games.adventure.parts import Tally
from blockbuddies.games.adventure.stars import stars_of


def next_level(earned: Earned) -> int:
    """The one after the furthest that is finished."""
    finished = [level for level, stars in earned.items() if FINISHED in stars]
    return min(max(finished, default=0) + 1, len(NAMES))


def rules(start: LevelStart) -> dict[str, object]:
    chosen: dict[str, object] = {"level": start.level, "present": start.present}
    if start.level != MAP:
        return chosen
    door = start.came_from or (next_level(start.earned) if start.earned else MAP)
    if door == len(NAMES) and FINISHED in start.earned.get(door, ()):
        door = MAP  # the story ends at home
    return chosen | {"earned": start.earned, "coming_from": door}


def leads_to(match: kit.Match) -> int | None:
    tally = match.the(Tally)
    return None if tally.finished else tally.chosen


CAMPAIGN = Campaign(
    rules,
    next_level,
    leads_to,
    stars=lambda match: stars_of(match.the(Tally)),
    present=lambda match: [seat.number for seat, _ in match.query(kit.Seat, kit.Position)],
    join=("+jump", "-jump"),
    leave=LEAVE,
    ends_a_chapter=has_boss,
)
WAITS_FOR_NOBODY = Knockout(out=lambda match: range(1, match.seats + 1))
