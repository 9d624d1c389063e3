"""Lucky Chests: everyone secretly picks a chest, and whether to share it or to steal it."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import product
from typing import ClassVar

import esper

from blockbuddies import kit
from blockbuddies.island.figurines import chest_shape
from blockbuddies.kit import (
    CELL,
    N_,
    NC_,
    Appearance,
    Box,
    Choice,
    Position,
    Rounds,
    Score,
    Sign,
    System,
    Tick,
    ball,
    entities,
    query,
    rgb,
    the,
    ticks,
)

HEAPS = ((2, 4, 6, 10), (2, 6, 8, 12), (4, 6, 10, 14), (4, 8, 12, 16))  # each round's gold, but for the last
LAST_HEAPS = (8, 14, 20, 30)
SHARE, STEAL = "jump", "use"
CHEST_PAINTS = ("sky", "berry", "mint", "plum")
RUN_TICKS, COIN_TICKS, LID_STEP = ticks(1), ticks(0.6), 22
FUTURES = 10  # that a bot imagines
WIDE_OPEN = 5 * LID_STEP  # degrees
GOLD, WHITE, DARK, SACKING = map(rgb, (0xFFD42E, 0xFFFFFF, 0x23264A, 0xC9A06B))

COIN = kit.Shape((Box((0, 0, 0), (0.62, 0.62, 0.62), GOLD, 0.3, squash=(1, 1, 0.35)),))
DISGUISE = kit.Shape(
    (
        ball((0.8, 0.5, 0), 1, SACKING),
        Box((0.86, 1.08, 0), (0.42, 0.3, 0.3), SACKING, 0.1),
        ball((0.8, 0.62, 0.4), 0.42, GOLD),
        Box((0, 1.12, 0.2), (1.2, 0.42, 0.3), DARK, 0.15),
        *(ball((x, 1.2, 0.4), 0.26, WHITE, (1, 0.8, 0.3)) for x in (-0.22, 0.22)),
        *(ball((x + 0.05, 1.25, 0.5), 0.1, DARK) for x in (-0.22, 0.22)),
    )
)


class Rules(kit.ArenaRules, frozen=True, kw_only=True):
    needs_arena = True
    marks: ClassVar[Mapping[str, range]] = {"pad": range(4, 5)}

    round_ticks: kit.Duration = ticks(120)
    rounds: kit.Count = 5
    pick_ticks: kit.Duration = ticks(7)
    boost_gold: kit.Amount = 1  # more with each share, for each level of a boost

    def check(self, arena: kit.Arena, terrain: kit.Plate) -> None:
        kit.require_flat_ground(arena, terrain, [each.place for each in terrain.markers])
        for pad in terrain.marked("pad"):
            crowd = (beside(Position(*pad.place), number, 8) for number in range(8))
            kit.require_flat_ground(arena, terrain, [(at.x, at.z, 0) for at in crowd])


@dataclass
class Chest:
    option: int  # which of the four ways picks it
    gold: int = 0
    lid: int = 0  # degrees open


@dataclass(frozen=True)
class Label:
    option: int  # of the chest whose gold it tells


@dataclass
class Habits:
    """What everyone has seen a player do: each round's chest, by its rank from the poorest, and any theft."""

    picks: list[tuple[int, bool]] = field(default_factory=list)


@dataclass(frozen=True)
class Disguise:
    seat: int


@dataclass
class Flying:
    """A coin on its way from a chest to whoever has won it."""

    start: tuple[int, int]
    end: tuple[int, int]
    age: int  # below 0, it waits its turn


class Drummed(kit.Event):
    pass


class Opened(kit.Event):
    pass


class Unmasked(kit.IslandEvent):
    pass


class Paid(kit.Sparkled):
    pass


class Robbed(Paid):
    """Its seat is the thief's."""


class Foiled(kit.Crashed):
    pass


def shares(gold: int, thieves: Sequence[bool]) -> list[int]:
    """What each at a chest gets. A lone thief robs the rest, and several only trip over each other."""
    honest = thieves.count(False)
    if honest and thieves.count(True) == 1:
        return [gold if thief else 0 for thief in thieves]
    return [0 if thief else -(-gold // honest) for thief in thieves]


def visitors(chest: Chest) -> list[tuple[int, Choice, Position]]:
    """From left to right, so that their paths do not cross."""
    found = [
        (entity, *parts) for entity, parts in entities(Choice, Position) if parts[0].option == chest.option
    ]
    return sorted(found, key=lambda each: each[2].x)


class FillChests(System):
    def process(self, tick: Tick) -> None:
        if not kit.began(tick, "pick"):
            return
        rounds = the(Rounds)
        last = rounds.number == rounds.count
        heaps = kit.shuffled(LAST_HEAPS if last else HEAPS[(rounds.number - 1) % len(HEAPS)], the(kit.Dice))
        the(kit.Announcement).text = N_("The richest chests of all!") if last else N_("Share or steal?")
        for (entity, (chest, look)), gold in zip(entities(Chest, Appearance), heaps, strict=True):
            chest.gold = gold
            esper.add_component(entity, replace(look, size=min(140, 90 + 3 * gold)))
        for entity, label in entities(Label):
            esper.add_component(entity, Sign(str(heaps[label.option]), "sun", size=190))
        for entity, _ in entities(Score):
            kit.ask_to_choose(entity, buttons=(SHARE, STEAL))


class RunToChests(System):
    def process(self, tick: Tick) -> None:
        if kit.began(tick, "run"):
            tick.emit(Drummed())
            the(kit.Announcement).text = ""
            for entity, _ in entities(Score):
                kit.stop_asking(entity)
            for rank, (chest, there) in enumerate(sorted(query(Chest, Position), key=lambda c: c[0].gold)):
                crowd = visitors(chest)
                for number, (entity, choice, at) in enumerate(crowd):
                    send(entity, at, beside(there, number, len(crowd)))
                    esper.component_for_entity(entity, Habits).picks.append((rank, choice.button == STEAL))
        if kit.began(tick, "return"):
            the(kit.Announcement).text = ""
            for entity, (home, at) in entities(kit.Home, Position):
                send(entity, at, Position(home.x, home.z))


def send(entity: int, at: Position, there: Position) -> None:
    esper.add_component(entity, kit.Walking(there.x, there.z, 9 + at.distance_to(there) // RUN_TICKS))


def beside(chest: Position, number: int, count: int) -> Position:
    """They stand to its left and right, so that it can be seen. A crowd has a second row."""
    half = (count + 1) // 2
    side, out = (-1, half - 1 - number) if number < half else (1, number - half)
    x, z = ((9, 1), (13, 5), (13, -4), (9, 9))[out]  # quarters of a cell
    return Position(chest.x + side * x * CELL // 4, chest.z + z * CELL // 4)


class UnmaskThieves(System):
    """A thief wears a mask until they are foiled, or the round is over."""

    def process(self, tick: Tick) -> None:
        if kit.began(tick, "unmask"):
            for seat, choice, at in query(kit.Seat, Choice, Position):
                if choice.button == STEAL and choice.option is not None:
                    look = Appearance(DISGUISE, roll=-16, shadow=False)
                    esper.create_entity(
                        Disguise(seat.number), kit.Until("open"), Position(at.x, at.z + 8), look
                    )
                    the(kit.Announcement).text = N_("Thief!")
                    tick.emit(Unmasked(seat.number, at.x, at.z))
        for entity, disguise in entities(Disguise):
            if any(each.seat == disguise.seat for each in tick.seen(Foiled)):
                esper.delete_entity(entity, immediate=True)


class PayOut(System):
    def __init__(self, boost_gold: int) -> None:
        self._boost_gold = boost_gold

    def process(self, tick: Tick) -> None:
        if kit.began(tick, "open"):
            tick.emit(Opened())
        if the(Rounds).phase == "open" and the(Rounds).age == COIN_TICKS // 2:
            for chest, there in query(Chest, Position):
                self._pay(tick, chest, there)

    def _pay(self, tick: Tick, chest: Chest, there: Position) -> None:
        crowd = visitors(chest)
        thieves = [choice.button == STEAL for _, choice, _ in crowd]
        for (entity, _, at), thief, gold in zip(crowd, thieves, shares(chest.gold, thieves), strict=True):
            score = esper.component_for_entity(entity, Score)
            if gold:
                chest.gold = 0
                score.points += gold + self._boost_gold * kit.boost_of(entity)
                tick.emit((Robbed if thief else Paid)(score.seat, at.x, at.z))
            elif thief:
                esper.add_component(entity, kit.Tumbling(0))
                several = thieves.count(True) > 1
                the(kit.Announcement).text = (
                    N_("Two thieves get nothing!") if several else N_("Nobody to rob!")
                )
                tick.emit(Foiled(score.seat, at.x, at.z))
            for number in range((gold + 1) // 2):
                esper.create_entity(
                    Flying((there.x, there.z), (at.x, at.z), -4 * number), Position(there.x, there.z)
                )


class FlyCoins(System):
    def process(self, tick: Tick) -> None:
        for entity, (flying, at) in entities(Flying, Position):
            age = flying.age = flying.age + 1
            if age == 1:
                esper.add_component(entity, Appearance(COIN, floats=True, shadow=False))
            at.x, at.z = (
                a + (b - a) * age // COIN_TICKS for a, b in zip(flying.start, flying.end, strict=True)
            )
            at.y = 3 * CELL // 2 + 8 * CELL * age * (COIN_TICKS - age) // COIN_TICKS**2
            if age == COIN_TICKS:
                esper.delete_entity(entity, immediate=True)


class SwingLids(System):
    """All are open while people pick. After that, only those that someone has come to."""

    def process(self, tick: Tick) -> None:
        phase, picked = the(Rounds).phase, {choice.option for choice in kit.every(Choice)}
        for entity, (chest, look) in entities(Chest, Appearance):
            wanted = phase == "pick" or (phase == "open" and chest.option in picked)
            chest.lid = min(WIDE_OPEN, chest.lid + LID_STEP) if wanted else max(0, chest.lid - LID_STEP)
            if (shape := chest_shape(chest.gold, chest.lid)) is not look.shape:
                esper.add_component(entity, replace(look, shape=shape))


def spawn(rules: Rules, seats: int, dice: kit.Dice) -> Iterator[kit.Bundle]:
    assert rules.arena
    terrain = rules.arena.terrain()
    pads = [Position(*each.place) for each in terrain.marked("pad")]
    xs, zs = [at.x for at in pads], [at.z for at in pads]
    camera = kit.Camera(
        (min(xs) - 3 * CELL, max(xs) + 3 * CELL), (min(zs) - CELL, max(zs) + 2 * CELL), (0, 5 * CELL // 2)
    )
    phases = {
        "pick": rules.pick_ticks,
        "run": ticks(1.2),
        "unmask": ticks(1),
        "open": ticks(2),
        "return": ticks(1),
    }
    yield [terrain, camera, Rounds(rules.rounds, phases)]
    for option, ((x, z), paint) in enumerate(zip(kit.FOUR_WAYS, CHEST_PAINTS, strict=True)):
        at = pads.pop(max(range(len(pads)), key=lambda n: x * pads[n].x + z * pads[n].z))
        yield [Chest(option), at, Appearance(chest_shape(0, 0), paint)]
        yield [Position(at.x - 7 * CELL // 8, at.z + 5 * CELL // 2), kit.arrow_sign((x, z), paint, 90)]
        yield [Position(at.x + CELL, at.z + 5 * CELL // 4), Label(option)]
    for seat, place in enumerate(kit.in_a_row(terrain.marked("start"), seats, dice), start=1):
        yield [*kit.rooted_buddy(seat, *place), Habits()]


class Bluffer(kit.ChoosingBot):
    """Imagines what the others may do, from their habits, and picks what would then gain most on them."""

    plans = ("sharing", "stealing")

    def answer(self, match: kit.Match) -> kit.Answer:
        chests = sorted(match.every(Chest), key=lambda chest: chest.gold)
        golds = [chest.gold for chest in chests]
        rivals = [habits for seat, habits in match.query(kit.Seat, Habits) if seat.number != self.seat]
        if self.clever():
            # In a crowd it is seldom tempted, or there would be more thieves than people to rob.
            tempted = self.plan != "sharing" and self.random.randrange(len(rivals) + 1) < 2
            picks = list(product(range(len(golds)), (False, True) if tempted else (False,)))
            futures = [[self._guess(golds, each) for each in rivals] for _ in range(FUTURES)]
            rank, thief = max(picks, key=lambda mine: sum(_lead(golds, mine, each) for each in futures))
        else:
            rank, thief = self.random.randrange(len(golds) - 1), False
        thief |= self.plan == "stealing" and self.random.random() < 0.2
        return kit.Answer(chests[rank].option, STEAL if thief else SHARE)

    def _guess(self, golds: Sequence[int], habits: Habits) -> tuple[int, bool]:
        """A sharp bot remembers habits, and knows how much the richest chest tempts."""
        if habits.picks and self.random.random() < 0.3 * self.skill.wit**5:
            return self.random.choice(habits.picks)
        lures = [gold ** (2 * self.skill.wit**4) for gold in golds]
        return self.random.choices(range(len(golds)), lures)[0], self.random.random() < 0.12


def _lead(golds: Sequence[int], mine: tuple[int, bool], others: Sequence[tuple[int, bool]]) -> float:
    """How much more a pick would bring than the others get, on average."""
    picks, lead = [mine, *others], 0.0
    for rank, gold in enumerate(golds):
        won = shares(gold, [thief for at, thief in picks if at == rank])
        own = won[0] if rank == mine[0] else 0
        lead += own - (sum(won) - own) / len(others)
    return lead


GAME = kit.island_game(
    "chests",
    N_("Lucky Chests"),
    goal=N_(
        "Secretly point to a chest, and share it with all who do. Steal takes it all, "
        "but only if there is someone to rob and no other thief."
    ),
    controls=kit.island_controls(
        stick=NC_("choose", "Pick"), jump=NC_("split gold", "Share"), use=N_("Steal")
    ),
    # Translators: what a boost does for a player. It follows "Boost:".
    boost=N_("find extra gold"),
    rules=Rules,
    spawn=spawn,
    systems=lambda rules: [
        kit.RunRounds(),
        kit.ClearAfterPhase(),
        FillChests(),
        RunToChests(),
        kit.Choose(),
        kit.ShowWhoHasChosen(),
        kit.Walk(),
        PayOut(rules.boost_gold),
        UnmaskThieves(),
        FlyCoins(),
        SwingLids(),
    ],
    bot=Bluffer,
    arenas=[NC_("arena", "Treasure Cove"), NC_("arena", "Throne Room")],
    genre="calm",
    tune="musicbox",
    sounds={
        kit.Chose: kit.Cue("tick"),
        Drummed: kit.Cue("drumroll"),
        Unmasked: kit.Cue("sneak"),
        Opened: kit.Cue("lid"),
        Paid: kit.Cue("coins"),
        Robbed: kit.Cue("coins", rate=0.8),
        Foiled: kit.Cue("trombone"),
    },
    feats=[
        kit.Feat(
            "robberies",
            N_("Sticky fingers"),
            kit.plural("{count} robbery", "{count} robberies"),
            lambda event: event.seat if isinstance(event, Robbed) else None,
        )
    ],
)
