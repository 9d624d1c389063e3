"""Brick Sumo: shove the others off a shrinking ring."""

from collections.abc import Iterator
from dataclasses import dataclass

from blockbuddies.kit import (
    CELL,
    HOLE,
    N_,
    SIDE,
    Announcement,
    Body,
    Bundle,
    Buttons,
    Cell,
    Clock,
    Count,
    Cue,
    Dash,
    Dice,
    Duration,
    Feat,
    Intent,
    IslandBot,
    IslandRules,
    Match,
    Plate,
    Position,
    Respawn,
    Score,
    Seat,
    Sparkled,
    Splashed,
    System,
    Tick,
    Tile,
    boost_of,
    buddy,
    distance_from_middle,
    entities,
    every,
    in_control,
    island_game,
    plural,
    ring,
    scaled,
    start_dash,
    take_press,
    the,
    ticks,
)

FIRST_RADIUS = 5 * CELL  # these are with two players, and a little more for each other
LAST_RADIUS = 3 * CELL
WARNING = CELL // 3  # of the edge, which cracks before it goes
DOUBLE_TICKS = ticks(20)  # before the bell
SLIP_TICKS = ticks(2)  # for which a slip is announced
BOW_TICKS = ticks(2)  # for which bots stand, so that people can find themselves first


class Rules(IslandRules, frozen=True, kw_only=True):
    charge_ticks: Duration = ticks(0.7)
    charged_percent: Count = 70  # more power, at a full charge
    weight_percent: Count = 8  # more, for each point behind the leader
    most_weight_percent: Count = 40
    boost_percent: Count = 30  # more power, for each level of a boost
    boost_weight_percent: Count = 4


class RangOut(Sparkled):
    """By its seat."""


@dataclass
class LastSlip:
    """The latest fall that nobody caused."""

    shown_until: int = 0  # a tick


class ChargeDashes(System):
    """Holding `use` winds a dash up, and letting go sets it off."""

    def __init__(self, rules: Rules) -> None:
        self._rules = rules

    def process(self, tick: Tick) -> None:
        for entity, (buttons, dash) in entities(Buttons, Dash):
            tapped = "use" in buttons.pressed
            take_press(buttons)
            if dash.recharging or not in_control(entity):
                dash.charge = 0
            elif "use" in buttons.held:
                dash.charge = min(100, dash.charge + 1 + 100 // self._rules.charge_ticks)
            elif dash.charge or tapped:
                power = 100 + dash.charge * self._rules.charged_percent // 100
                start_dash(tick, entity, power + self._rules.boost_percent * boost_of(entity))
                dash.charge = 0


def lay_ring(plate: Plate, radius: int, seats: int) -> None:
    def tile_of(cell: Cell) -> Tile:
        inside = radius + (seats - 2) * CELL // 4 - distance_from_middle(cell)
        return HOLE if inside < 0 else Tile("berry", cracks=2) if inside < WARNING else Tile("sand")

    plate.paint_all(tile_of)


class ShrinkRing(System):
    def process(self, tick: Tick) -> None:
        clock = the(Clock)
        if clock.elapsed % ticks(2) == 0:
            lay_ring(
                the(Plate),
                FIRST_RADIUS - (FIRST_RADIUS - LAST_RADIUS) * clock.elapsed // clock.length,
                len(every(Seat)),
            )


class ScoreRingOuts(System):
    """Shoving someone in is worth two. Falling in costs one, and unaided gives one to the rest.

    Whoever trails grows heavier, as does whoever has a boost.
    """

    def __init__(self, rules: Rules) -> None:
        self._rules = rules

    def process(self, tick: Tick) -> None:
        scores, times = (
            {score.seat: score for score in every(Score)},
            1 + (the(Clock).ticks_left < DOUBLE_TICKS),
        )
        for splash in tick.seen(Splashed):
            scores[splash.seat].points = max(0, scores[splash.seat].points - times)
            if splash.by:
                scores[splash.by].points += 2 * times
                tick.emit(RangOut(splash.by, splash.x, splash.z))
            else:
                for score in scores.values():
                    score.points += score.seat != splash.seat
                the(LastSlip).shown_until = tick.number + SLIP_TICKS
        rules, lead = self._rules, max(score.points for score in scores.values())
        for entity, (score, body) in entities(Score, Body):
            trailing = min(rules.most_weight_percent, rules.weight_percent * (lead - score.points) // 2)
            body.weight = 100 + trailing + rules.boost_weight_percent * boost_of(entity)


class Announce(System):
    def process(self, tick: Tick) -> None:
        call = the(Announcement)
        if tick.number < the(LastSlip).shown_until:
            call.text = N_("A slip! +1 for everyone else")
        else:
            call.text = N_("Double points!") if the(Clock).ticks_left < DOUBLE_TICKS else ""


def spawn(rules: Rules, seats: int, dice: Dice) -> Iterator[Bundle]:
    plate = Plate(walls=False)
    lay_ring(plate, FIRST_RADIUS, seats)
    yield [plate, LastSlip()]
    for seat, place in enumerate(ring(seats, 2 * CELL + seats * CELL // 8, dice), start=1):
        yield buddy(seat, *place)


class Wrestler(IslandBot):
    """Winds up while it closes in from the middle, and lets go if it would not fly off itself."""

    def decide(self, match: Match, me: Position) -> Intent | None:
        if match.the(Clock).elapsed < BOW_TICKS:
            return None
        rival, dash, middle = (
            self.best(self.rivals(match), me.distance_to),
            self.mine(match, Dash),
            Position(0, 0),
        )
        if not (rival and dash) or dash.recharging:
            winding_up = (at for at, theirs in match.query(Position, Dash) if theirs.charge and at is not me)
            dodge = (
                any(me.distance_to(at) < 5 * CELL for at in winding_up) and self.clever() and self.clever()
            )
            return Intent(0, 0, "jump" if dodge else "", SIDE * CELL, hold="use")
        dx, dz = scaled(rival.x - me.x, rival.z - me.z, 3 * CELL)
        # A miss must not carry it off the edge, and a hit should carry the rival there.
        safe = match.the(Plate).holds(me.x + dx, me.z + dz) or me.distance_to(rival) < 2 * CELL
        outwards = rival.distance_to(middle) >= me.distance_to(middle)
        if dash.charge and safe and (outwards or me.distance_to(rival) < 2 * CELL):
            return Intent(rival.x, rival.z, "use", 5 * CELL // 2, hold="use")
        return Intent(rival.x // 2, rival.z // 2, hold="use")


GAME = island_game(
    "sumo",
    N_("Brick Sumo"),
    goal=N_("Hold Shove and let go. Push someone off for 2 points, but a fall costs 1."),
    use=N_("Shove"),
    # Translators: what a boost does for a player. It follows "Boost:".
    boost=N_("be heavier, and shove harder"),
    rules=Rules,
    spawn=spawn,
    using=lambda rules: [ChargeDashes(rules)],
    systems=lambda rules: [ShrinkRing(), ScoreRingOuts(rules), Announce(), Respawn()],
    bot=Wrestler,
    setting="sunset",
    tune="rumble",
    sounds={RangOut: Cue("gong")},
    feats=[
        Feat(
            "ring_outs",
            N_("Yokozuna"),
            plural("{count} ring-out", "{count} ring-outs"),
            lambda event: event.seat if isinstance(event, RangOut) else None,
        )
    ],
)
