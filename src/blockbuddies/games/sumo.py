"""Brick Sumo: shove the others off a shrinking ring, and out of its gold circles."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import ClassVar

from blockbuddies import kit
from blockbuddies.kit import CELL, N_, NC_, Position, Score, System, Tick, entities, every, query, the, ticks

FIRST_RADIUS = 5 * CELL  # these are with two players, and a little more for each other
LAST_RADIUS = 3 * CELL
WARNING = CELL // 3  # of the edge, which cracks before it goes
DOUBLE_TICKS = ticks(20)  # before the bell
SLIP_TICKS = ticks(2)  # for which a slip is announced
CIRCLE_RADIUS, CIRCLE_MOVES_TICKS = 350, ticks(8)
SEATS_A_CIRCLE = 3
BOW_TICKS = ticks(2)  # for which bots stand, so that people can find themselves first


class Rules(kit.ArenaRules, frozen=True, kw_only=True):
    marks: ClassVar[Mapping[str, range]] = {"goal": kit.at_least(2)}
    on_builds = kit.BuildNeeds(reachable=92, sides=range(14, 15), within=9)

    circle_ticks: kit.Delay = ticks(1.5)  # between the gold circle's points
    fall_points: kit.Amount = 0  # that a fall costs, and that one which nobody caused gives to everyone else
    charge_ticks: kit.Duration = ticks(0.7)
    charged_percent: kit.Count = 70  # more power, at a full charge
    weight_percent: kit.Count = 8  # more, for each point behind the leader
    most_weight_percent: kit.Count = 40
    boost_percent: kit.Count = 30  # more power, for each level of a boost
    boost_weight_percent: kit.Count = 4

    def check(self, arena: kit.Arena, terrain: kit.Plate) -> None:
        for marker in (*terrain.marked("start"), *terrain.marked("goal")):
            if kit.distance_from_middle(marker.cell) > FIRST_RADIUS - WARNING:
                raise ValueError(f"the {marker.kind} at {arena.where(marker.cell)} is outside a duel's ring")


EARLIER = {"circle_ticks": 0, "fall_points": 1}


class RangOut(kit.Sparkled):
    """Someone has been shoved off the ring. Its seat is the shover's."""


class HeldCircle(kit.Sparkled):
    """A point from the gold circle."""


@dataclass(frozen=True)
class GoldCircle:
    pass


@dataclass
class LastSlip:
    """The latest fall that nobody caused."""

    shown_until: int = 0  # a tick


class ChargeDashes(System):
    """Holding `use` winds a dash up, and letting go sets it off."""

    def __init__(self, rules: Rules) -> None:
        self._rules = rules

    def process(self, tick: Tick) -> None:
        for entity, (buttons, dash) in entities(kit.Buttons, kit.Dash):
            tapped = "use" in buttons.pressed
            kit.take_press(buttons)
            if dash.recharging or not kit.in_control(entity):
                dash.charge = 0
            elif "use" in buttons.held:
                dash.charge = min(100, dash.charge + 1 + 100 // self._rules.charge_ticks)
            elif dash.charge or tapped:
                power = 100 + dash.charge * self._rules.charged_percent // 100
                kit.start_dash(tick, entity, power + self._rules.boost_percent * kit.boost_of(entity))
                dash.charge = 0


def whole_ring(rules: Rules) -> kit.Plate:
    return (
        rules.arena.terrain() if rules.arena else kit.Plate(False, dict.fromkeys(kit.CELLS, kit.Tile("sand")))
    )


def crop(plate: kit.Plate, whole: kit.Plate, radius: int, seats: int) -> None:
    """Leaves a circle of the whole, whose edge is cracked."""
    plate.tiles, plate.columns = dict(whole.tiles), dict(whole.columns)
    for cell in whole.tiles:
        inside = radius + (seats - 2) * CELL // 4 - kit.distance_from_middle(cell)
        if inside < 0:
            plate.tiles[cell] = kit.HOLE
            if cell in plate.columns:
                plate.columns[cell] = ()
        elif inside < WARNING and whole.solid(cell):
            plate.set_floor(cell, kit.Tile("berry", cracks=2))


class ShrinkRing(System):
    def __init__(self, rules: Rules) -> None:
        self._whole = whole_ring(rules)

    def process(self, tick: Tick) -> None:
        clock = the(kit.Clock)
        if clock.elapsed % ticks(2) == 0:
            radius = FIRST_RADIUS - (FIRST_RADIUS - LAST_RADIUS) * clock.elapsed // clock.length
            crop(the(kit.Plate), self._whole, radius, len(every(kit.Seat)))


def multiplier() -> int:
    return 2 if the(kit.Clock).ticks_left < DOUBLE_TICKS else 1


def circle_places(plate: kit.Plate, seats: int, dice: kit.Dice) -> list[tuple[int, int, int]]:
    """A crowd gets several, or it would be one heap."""
    dry = [each.place for each in plate.marked("goal") if plate.solid(each.cell)]
    return kit.shuffled(dry, dice)[: 1 + (seats - 1) // SEATS_A_CIRCLE]


class PayForCircles(System):
    """Whoever is nearest to the middle of a gold circle scores. The circles move every so often."""

    def __init__(self, circle_ticks: int) -> None:
        self._circle_ticks = circle_ticks

    def process(self, tick: Tick) -> None:
        circles, elapsed = [at for _, at in query(GoldCircle, Position)], the(kit.Clock).elapsed + 1
        if circles and elapsed % CIRCLE_MOVES_TICKS == 0:
            for at, place in zip(
                circles, circle_places(the(kit.Plate), len(every(kit.Seat)), the(kit.Dice)), strict=False
            ):
                at.x, at.z, at.y = place
        for at in circles:
            if elapsed % self._circle_ticks == 0:
                self._pay(tick, at)

    def _pay(self, tick: Tick, there: Position) -> None:
        players = [
            (at.distance_to(there), score) for score, at in query(Score, Position, without=kit.Swimming)
        ]
        nearest = min((distance for distance, _ in players), default=0)
        for distance, score in players:
            if distance == nearest < CIRCLE_RADIUS:
                score.points += multiplier()
                tick.emit(HeldCircle(score.seat, there.x, there.z, y=there.y))


class ScoreRingOuts(System):
    """Shoving someone in is worth two points."""

    def __init__(self, fall_points: int) -> None:
        self._fall_points = fall_points

    def process(self, tick: Tick) -> None:
        scores, times, cost = {score.seat: score for score in every(Score)}, multiplier(), self._fall_points
        for splash in tick.seen(kit.Splashed):
            if not splash.seat:
                continue
            scores[splash.seat].points = max(0, scores[splash.seat].points - times * cost)
            if splash.by:
                scores[splash.by].points += 2 * times
                tick.emit(RangOut(splash.by, splash.x, splash.z))
            elif cost:
                for score in scores.values():
                    if score.seat != splash.seat:
                        score.points += cost
                the(LastSlip).shown_until = tick.number + SLIP_TICKS


class AddWeight(System):
    """Whoever trails grows heavier, as does whoever has a boost."""

    def __init__(self, rules: Rules) -> None:
        self._rules = rules

    def process(self, tick: Tick) -> None:
        rules, lead = self._rules, max(score.points for score in every(Score))
        for entity, (score, body) in entities(Score, kit.Body):
            trailing = min(rules.most_weight_percent, rules.weight_percent * (lead - score.points) // 2)
            body.weight = 100 + trailing + rules.boost_weight_percent * kit.boost_of(entity)


class Announce(System):
    def process(self, tick: Tick) -> None:
        call = the(kit.Announcement)
        if tick.number < the(LastSlip).shown_until:
            call.text = N_("A slip! +1 for everyone else")
        else:
            call.text = N_("Double points!") if multiplier() > 1 else ""


def camera_for(seats: int) -> kit.Camera:
    """It keeps its distance as the ring shrinks, since a heap of buddies that fills the screen flickers."""
    reach = FIRST_RADIUS + (seats - 1) * CELL // 3
    return kit.Camera((-reach, reach), (-reach, reach), pitch=48, widens=True)


def spawn(rules: Rules, seats: int, dice: kit.Dice) -> Iterator[kit.Bundle]:
    plate = whole_ring(rules)
    crop(plate, whole_ring(rules), FIRST_RADIUS, seats)
    yield [plate, LastSlip()]
    if rules.arena and not rules.arena.pitch:  # a tall build brings its own
        yield [camera_for(seats)]
    radius = 2 * CELL + seats * CELL // 8
    starts = kit.spread(plate.marked("start"), seats, dice) if rules.arena else kit.ring(seats, radius, dice)
    for seat, place in enumerate(starts, start=1):
        yield kit.buddy(seat, *place)
    if rules.circle_ticks and rules.arena:
        for place in circle_places(plate, seats, dice):
            yield [GoldCircle(), kit.Zone(CIRCLE_RADIUS, "sun"), Position(*place)]


class Wrestler(kit.IslandBot):
    """Winds up on its way to the circle, and lets go at a rival if it would not fly off itself."""

    plans = ("holding", "hunting")

    def decide(self, match: kit.Match, me: Position) -> kit.Intent | None:
        if match.the(kit.Clock).elapsed < BOW_TICKS:
            return None
        rival, dash = self.best(self.rivals(match), me.distance_to), self.mine(match, kit.Dash)
        circle = Position(0, 0) if self.plan == "hunting" else self._circle(match, me)
        if not (rival and dash) or dash.recharging:
            winding_up = (
                at for at, theirs in match.query(Position, kit.Dash) if theirs.charge and at is not me
            )
            dodge = (
                any(me.distance_to(at) < 5 * CELL for at in winding_up) and self.clever() and self.clever()
            )
            return kit.Intent(circle.x, circle.z, "jump" if dodge else "", kit.SIDE * CELL, hold="use")
        dx, dz = kit.scaled(rival.x - me.x, rival.z - me.z, 3 * CELL)
        # A miss must not carry it off the edge, and a hit should carry the rival there.
        plate, close = match.the(kit.Plate), me.distance_to(rival) < 2 * CELL
        safe = close or all(plate.holds(me.x + dx * part // 3, me.z + dz * part // 3) for part in (1, 2, 3))
        fatal = not plate.holds(rival.x + dx, rival.z + dz)
        intruder = rival.distance_to(circle) < CIRCLE_RADIUS + CELL // 2
        wanted = {"holding": intruder or me.distance_to(rival) < 4 * CELL, "hunting": True}.get(
            self.plan, intruder or fatal or close
        )
        if dash.charge and safe and wanted:
            return kit.Intent(rival.x, rival.z, "use", 5 * CELL // 2, hold="use")
        goal = Position(rival.x // 2, rival.z // 2) if self.plan == "hunting" else circle
        return kit.Intent(goal.x, goal.z, hold="use")

    def _circle(self, match: kit.Match, me: Position) -> Position:
        """One that is near, and not crowded."""
        rivals = self.rivals(match)

        def cost(at: Position) -> int:
            return me.distance_to(at) + 2 * CELL * sum(at.distance_to(each) < 2 * CELL for each in rivals)

        return min((at for _, at in match.query(GoldCircle, Position)), key=cost, default=Position(0, 0))


GAME = kit.island_game(
    "sumo",
    N_("Brick Sumo"),
    goal=N_("Hold Shove and let go. Push someone off for 2 points, or stand under the star for 1."),
    controls=kit.island_controls(use=N_("Shove"), holds=lambda match, seat: ["use"]),
    # Translators: what a boost does for a player. It follows "Boost:".
    boost=N_("be heavier, and shove harder"),
    rules=Rules,
    spawn=spawn,
    using=lambda rules: [ChargeDashes(rules)],
    systems=lambda rules: [
        ShrinkRing(rules),
        PayForCircles(rules.circle_ticks),
        ScoreRingOuts(rules.fall_points),
        AddWeight(rules),
        Announce(),
        kit.Respawn(),
    ],
    bot=Wrestler,
    arenas=[NC_("arena", "Big Ring"), NC_("arena", "Doughnut"), NC_("arena", "Pillars")],
    items=["bomb", "banana", "spring", "ice", "ball"],
    twists=["ice", "moon", "giants", "wind", "turbo", "meteors", "swap"],
    earlier=EARLIER,
    genre="survival",
    final=True,
    setting="sunset",
    tune="rumble",
    sounds={RangOut: kit.Cue("gong"), HeldCircle: kit.Cue("point")},
    feats=[
        kit.Feat(
            "ring_outs",
            N_("Yokozuna"),
            kit.plural("{count} ring-out", "{count} ring-outs"),
            lambda event: event.seat if isinstance(event, RangOut) else None,
        )
    ],
)
