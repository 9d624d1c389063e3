"""Tower Topple: carry bricks to your tower, and knock the tops off the others."""

from collections.abc import Iterator

from blockbuddies.kit import (
    CELL,
    CELLS,
    GRASS,
    N_,
    Body,
    Brick,
    Bundle,
    Carrying,
    Clock,
    CollideWithStacks,
    Count,
    Cue,
    Dash,
    Dice,
    Duration,
    Feat,
    Intent,
    IslandBot,
    IslandEvent,
    IslandRules,
    Match,
    PickUp,
    Plate,
    Position,
    RainBricks,
    Score,
    Seat,
    Stack,
    System,
    Throw,
    Tick,
    Tile,
    boost_of,
    buddy,
    distance_from_middle,
    entities,
    island_game,
    middle_of,
    plural,
    query,
    ring,
    scatter,
    ticks,
)

PLOT_REACH = 6 * CELL  # from the middle
TOWER_RADIUS, PLOT_RADIUS = 150, 420
RAIN = range(-2 * CELL, 2 * CELL)


class Rules(IslandRules, frozen=True, kw_only=True):
    rain_ticks: Duration = ticks(5.5)  # between pairs of bricks, shared among the players
    stacking_ticks: Duration = 7  # for each brick
    steadying_ticks: Duration = ticks(3)  # after a blow, during which another does nothing
    toppled_percent: Count = 22  # of a tower's height, besides one brick
    free_brick_every: tuple[Count, Count] = (9, 5)  # with each level of a boost


class Stacked(IslandEvent):
    pass


class Toppled(IslandEvent):
    """By its seat."""


class StackBricks(System):
    """On their own plot, a buddy's bricks hop onto their tower one by one. A boost adds some free ones."""

    def __init__(self, rules: Rules) -> None:
        self._rules = rules

    def process(self, tick: Tick) -> None:
        towers = {tower.seat: (tower, there) for tower, there in query(Stack, Position)}
        due = tick.number % self._rules.stacking_ticks == 0
        for entity, (score, at, carrying) in entities(Score, Position, Carrying):
            tower, there = towers[score.seat]
            if carrying.bricks and due and at.distance_to(there) < PLOT_RADIUS:
                carrying.bricks.pop()
                tower.height += 1
                if level := boost_of(entity):
                    tower.height += (tower.height + 1) % self._rules.free_brick_every[level - 1] == 0
                tick.emit(Stacked(score.seat, there.x, there.z))
            score.points = tower.height


class Topple(System):
    """A dash knocks the top off a rival's tower. The taller it is, the more it loses."""

    def __init__(self, rules: Rules) -> None:
        self._rules = rules

    def process(self, tick: Tick) -> None:
        for seat, at, dash, body in query(Seat, Position, Dash, Body):
            for tower, there in query(Stack, Position) if dash.ticks_left else ():
                near = at.distance_to(there) < tower.radius + body.radius + 40
                if near and tower.seat != seat.number and tower.height and not tower.shaken:
                    lost = 1 + tower.height * self._rules.toppled_percent // 100
                    tower.height -= lost
                    tower.shaken, dash.ticks_left = self._rules.steadying_ticks, 0
                    scatter(
                        ["sun", "berry", "sky"][: lost % 3] + ["mint", "sun", "sky"] * (lost // 3),
                        there.x,
                        there.z,
                        2 * CELL,
                    )
                    tick.emit(Toppled(seat.number, there.x, there.z, y=there.y))


def spawn(rules: Rules, seats: int, dice: Dice) -> Iterator[Bundle]:
    plate, plots = Plate(), ring(seats, PLOT_REACH, dice)
    plate.paint_all(lambda cell: Tile("sand") if distance_from_middle(cell) < 3 * CELL else GRASS)
    for seat, (x, z) in enumerate(plots, start=1):
        yield [*buddy(seat, x * 3 // 4, z * 3 // 4), Carrying(capacity=3)]
        yield [Stack(seat=seat, radius=TOWER_RADIUS), Position(x, z)]
        for cell in CELLS:
            if Position(*middle_of(cell)).distance_to(Position(x, z)) < PLOT_RADIUS:
                plate.tiles[cell] = Tile(seat=seat)
    yield [plate]


class Hauler(IslandBot):
    def decide(self, match: Match, me: Position) -> Intent | None:
        carrying, towers = self.mine(match, Carrying), match.query(Stack, Position)
        load = len(carrying.bricks) if carrying else 0
        own, home = next(each for each in towers if each[0].seat == self.seat)
        loose = (at for _, at in match.query(Brick, Position) if at.y < 2 * CELL)
        brick = self.best(loose, me.distance_to)
        way_to_brick = me.distance_to(brick) if brick else 99 * CELL
        late = match.the(Clock).ticks_left < ticks(1) + me.distance_to(home) // 14
        unloading = me.distance_to(home) < PLOT_RADIUS
        if load and (load == 3 or late or unloading or way_to_brick > 3 * CELL):
            return Intent(home.x, home.z)
        prey = (
            each
            for each in towers
            if each[0] is not own and each[0].height >= max(4, own.height) and not each[0].shaken
        )
        target = self.best(prey, lambda each: me.distance_to(each[1]) / each[0].height)
        if (
            not load
            and target
            and self.clever()
            and me.distance_to(target[1]) < way_to_brick + target[0].height * CELL // 2
        ):
            return Intent(target[1].x, target[1].z, "use", 2 * CELL)
        return Intent(brick.x, brick.z, "use", CELL * 3 // 4) if brick else Intent(0, 0)


GAME = island_game(
    "towers",
    N_("Tower Topple"),
    goal=N_("Carry bricks to build the tallest tower, and dash into other towers to topple them."),
    use=N_("Grab/Dash"),
    # Translators: what a boost does for a player. It follows "Boost:".
    boost=N_("run faster, and get free bricks"),
    rules=Rules,
    spawn=spawn,
    using=lambda rules: [PickUp(), Throw()],
    systems=lambda rules: [
        RainBricks(rules.rain_ticks, RAIN, RAIN),
        Topple(rules),
        CollideWithStacks(),
        StackBricks(rules),
    ],
    bot=Hauler,
    sounds={Stacked: Cue("place"), Toppled: Cue("topple")},
    feats=[
        Feat(
            "toppled_towers",
            N_("Wrecking ball"),
            plural("{count} toppled tower", "{count} toppled towers"),
            lambda event: event.seat if isinstance(event, Toppled) else None,
        )
    ],
)
