"""Whom to chase, where to flee and how to dodge."""

from collections.abc import Sequence

from blockbuddies.components.tag import TILE, Motion
from blockbuddies.games.tag.bots.routes import PATH_STRIDE, Edge, Routes

HEAD_START = 8  # ticks by which a refuge must be nearer to the runner than to IT
EFFORT = 0.3  # what a tick of running costs, in ticks of IT's
CORNER_FEAR = 0.6
CROWD_TICKS = 40  # a refuge this near another runner is worth less
SAFE_GAP = 2.2 * TILE  # a dodge is no better for passing wider than this
SHORTEST_LAP, LONGEST_LAP = 45, 300  # ticks
LAP_CHECKS = (0, 15, 30)  # ticks ago at which a lap must match the one before
IT_KEEPS_GOING = 22  # ticks for which a dodge expects IT not to turn


def ahead(body: Motion, ticks: float) -> Motion:
    """Where a body will be if it keeps running."""
    return Motion(round(body.x + body.vx * ticks), *body[1:]) if body.vx else body


def nearest(routes: Routes, me: Motion, prey: Sequence[tuple[Motion, int]]) -> Motion:
    """The nearest by route, of those without a shield if there are any. Each comes with its shield."""
    from_me = routes.ticks[routes.spot_of(me)]
    return min(prey, key=lambda each: (each[1] > 0, from_me[routes.spot_of(each[0])]))[0]


def ambush(routes: Routes, me: Motion, trail: Sequence[Motion], late: int) -> int | None:
    """If the prey is going round and round, the first spot of its next lap that IT can reach before it."""

    def repeats(lap: int) -> bool:
        pairs = ((trail[-1 - ago], trail[-1 - ago - lap]) for ago in LAP_CHECKS)
        return all(abs(now.x - then.x) + abs(now.y - then.y) < TILE // 2 for now, then in pairs)

    lap = next(filter(repeats, range(SHORTEST_LAP, len(trail) - LAP_CHECKS[-1])), 0)
    mine = routes.ticks[routes.spot_of(me)]
    for tick in range(late, 2 * lap):
        there = trail[tick % lap - lap]
        if there.ground and mine[spot := routes.spot_of(there)] < tick - late - HEAD_START * 2:
            return spot
    return None


def refuge(routes: Routes, me: Motion, it: Motion, others: Sequence[Motion], shield: int) -> int:
    """The spot that IT needs longest to reach, of those that the runner reaches first.

    Getting to a spot first means getting to each spot on the way first, so the route never crosses IT.
    """
    here = routes.spot_of(me)
    mine, its = routes.ticks[here], routes.ticks[routes.spot_of(it)]
    lead = HEAD_START - shield
    worth = {
        spot: its[spot] - EFFORT * ticks - CORNER_FEAR * routes.remoteness[spot]
        for spot, ticks in enumerate(mine)
        if ticks + lead < its[spot] or spot == here
    }
    for other in others:
        theirs = routes.ticks[routes.spot_of(other)]
        for spot in worth:
            if theirs[spot] < CROWD_TICKS:
                worth[spot] -= CROWD_TICKS - theirs[spot]
    return max(worth, key=worth.__getitem__)


def dodge(routes: Routes, me: Motion, it: Motion) -> Edge | None:
    """For a cornered runner: the flight that passes IT widest and lands furthest from it."""
    its = routes.ticks[routes.spot_of(it)]

    def worth(link: Edge) -> float:
        gaps = (
            max(abs(x - it.x - it.vx * min(IT_KEEPS_GOING, number * PATH_STRIDE)), abs(y - it.y))
            for number, (x, y) in enumerate(link.path, start=1)
        )
        return min([SAFE_GAP, *gaps]) / 4 + its[link.to] - CORNER_FEAR * routes.remoteness[link.to]

    return max((link for link in routes.links[routes.spot_of(me)] if link.move), key=worth, default=None)
