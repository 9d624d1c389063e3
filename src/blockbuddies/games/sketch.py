"""Brick Sketch: an artist draws what only their phone shows, and the rest race to pick it from six."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from random import Random
from typing import ClassVar

import esper

from blockbuddies import kit
from blockbuddies.components.island.choices import Choosing
from blockbuddies.island.drawings import card_shape, drawings, likeness
from blockbuddies.kit import (
    CELL,
    N_,
    NC_,
    Appearance,
    Box,
    Cell,
    Choice,
    Position,
    Rounds,
    Score,
    Seat,
    Secret,
    Sign,
    System,
    Tick,
    Until,
    entities,
    query,
    the,
    ticks,
)

WAYS = ((-1, -1), (-1, 0), (-1, 1), (1, -1), (1, 0), (1, 1))  # three cards on each side of the paper
CARD_PAINTS = ("sky", "mint", "plum", "berry", "orange", "lime")
DRAW, GUESS, ERASE = "jump", "jump", "use"
ACROSS, DOWN = 5, 4  # cells of paper on each side of its middle
PITCH = 62
PAIRS_FROM = 5  # seats, from which two draw at once, so that everyone gets a turn
LEAST_TURNS = 3
# A right guess is worth less as bricks are laid, and not as time passes, so a slow artist costs nobody.
BEST_PRIZE, LEAST_PRIZE, BRICKS_A_POINT = 8, 3, 5
LATE_PRIZE, ARTIST_PRIZE = 2, 5
LIKE_ENOUGH, HUNCH = 0.75, 12  # for a bot to guess, and how far the dullest misjudges one brick

# It stands a cell behind where it is seen, so that it is drawn before the feet that are on it.
BRICK = kit.Shape((Box((0, 0.1, 1), (0.96, 0.2, 0.96), None, 0.1), kit.disc((0, 0.24, 1), 0.5, 0.1)))
PENCIL = kit.Shape(
    (
        Box((0.85, 1, 0.3), (0.3, 1.3, 0.3), kit.rgb(0xFFD42E), 0.08, (0, 0, -20)),
        kit.ball((1.1, 1.68, 0.3), 0.34, kit.rgb(0xFF8FB8)),
        kit.ball((0.6, 0.3, 0.3), 0.24),
    )
)


class Rules(kit.ArenaRules, frozen=True, kw_only=True):
    needs_arena = True
    marks: ClassVar[Mapping[str, range]] = {"pad": range(1, 2)}  # the middle of the paper

    round_ticks: kit.Duration = ticks(180)
    drawing_ticks: kit.Duration = ticks(48)  # in the whole match
    boost_points: kit.Amount = 1  # more for a right guess, for each level of a boost
    phoneless: tuple[int, ...] = ()  # the seats that only guess
    tuning: kit.Tuning = kit.Tuning(run_speed=19, grip=12, boost_percents=(100, 100))

    def check(self, arena: kit.Arena, terrain: kit.Plate) -> None:
        x, z, _ = terrain.marked("pad")[0].place
        corners = [(x + side * ACROSS * CELL, z + side * DOWN * CELL, 0) for side in (-1, 1)]
        kit.require_flat_ground(arena, terrain, [*corners, *(each.place for each in terrain.marked("start"))])


@dataclass
class Paper:
    x: int  # of its middle
    z: int
    turns: tuple[tuple[int, ...], ...]  # the seats that draw in each
    cards: tuple[int, ...] = ()  # which of the drawings each is
    answer: int = 0  # which of the cards
    shown: tuple[int, ...] = ()  # the drawings that have been on cards
    laid: int = 0  # bricks in this turn, even if erased since
    right: int = 0  # guesses in this turn, while the artists drew

    def cell_of(self, at: Position) -> Cell:
        """From the middle."""
        return (at.x - self.x + CELL // 2) // CELL, (at.z - self.z + CELL // 2) // CELL


@dataclass(frozen=True)
class Ink:
    cell: Cell


@dataclass(frozen=True)
class Prize:
    """The sign that says what a right guess is worth."""


class Laid(kit.Event):
    pass


class Erased(kit.Event):
    pass


class Revealed(kit.Sparkled):
    pass


class Right(kit.Sparkled):
    pass


class Wrong(kit.Crashed):
    pass


def card_place(paper: Paper, card: int) -> Position:
    x, z = WAYS[card]
    return Position(paper.x + x * 35 * CELL // 4, paper.z + z * 17 * CELL // 4 + 2 * CELL, CELL // 4)


def multiplier() -> int:
    return 2 if the(Rounds).number == the(Rounds).count else 1


def prize_now() -> int:
    early = max(LEAST_PRIZE, BEST_PRIZE - the(Paper).laid // BRICKS_A_POINT)
    return multiplier() * (early if the(Rounds).phase in ("peek", "draw") else LATE_PRIZE)


def lay(paper: Paper, cell: Cell, until: str, seat: int = 0, paint: str = "") -> None:
    at = Position(paper.x + cell[0] * CELL, paper.z + (cell[1] - 1) * CELL)
    esper.create_entity(Ink(cell), Until(until), at, Appearance(BRICK, paint, seat, shadow=False))


class DealCards(System):
    def process(self, tick: Tick) -> None:
        if not kit.began(tick, "peek"):
            return
        paper, dice, deck = the(Paper), the(kit.Dice), drawings()
        fresh = [each for each in range(len(deck)) if each not in paper.shown[-2 * len(WAYS) :]]
        paper.cards, paper.answer = tuple(kit.shuffled(fresh, dice)[: len(WAYS)]), dice.pick(range(len(WAYS)))
        paper.shown, paper.laid, paper.right = paper.shown + paper.cards, 0, 0
        for card, (number, paint) in enumerate(zip(paper.cards, CARD_PAINTS, strict=True)):
            look = Appearance(card_shape(deck[number]), paint, roll=-PITCH, shadow=False)
            at = card_place(paper, card)
            esper.create_entity(Until("reveal"), at, look)
            key = Position(at.x - WAYS[card][0] * 9 * CELL // 4, at.z - CELL, at.y)
            esper.create_entity(Until("reveal"), key, kit.arrow_sign(WAYS[card], paint, 75, PITCH))
            esper.create_entity(
                Until("reveal"), Position(at.x, at.z - CELL // 2), Sign(deck[number].name, paint)
            )
        artists = paper.turns[the(Rounds).number - 1]
        for entity, seat in entities(Seat):
            if seat.number in artists:
                x = paper.x + (2 * artists.index(seat.number) + 1 - len(artists)) * 2 * CELL
                pencil = Appearance(PENCIL, seat=seat.number, roll=-30, shadow=False)
                for part in (Secret(*deck[paper.cards[paper.answer]]), kit.Walking(x, paper.z), pencil):
                    esper.add_component(entity, part)
        the(kit.Announcement).text = N_("The artist has a secret!")


class StartDrawing(System):
    def process(self, tick: Tick) -> None:
        if kit.began(tick, "draw"):
            the(kit.Announcement).text = (
                N_("Double points!") if multiplier() > 1 else N_("Point to a card, and press Guess")
            )
            for entity, _ in entities(Seat, without=Secret):
                kit.ask_to_choose(entity, WAYS, (GUESS,))
            for entity, _ in entities(Secret):
                esper.remove_component(entity, kit.Rooted)


class Draw(System):
    """An artist's buttons lay and lift bricks, and neither jump nor dash. They keep to the paper."""

    def process(self, tick: Tick) -> None:
        for _, seat, buttons, at, velocity in query(
            Secret, Seat, kit.Buttons, Position, kit.Velocity, without=kit.Rooted
        ):
            paper, down = the(Paper), buttons.held + buttons.pressed
            buttons.pressed.clear()
            velocity.x = max(-ACROSS * CELL, min(ACROSS * CELL, at.x + velocity.x - paper.x)) + paper.x - at.x
            velocity.z = max(-DOWN * CELL, min(DOWN * CELL, at.z + velocity.z - paper.z)) + paper.z - at.z
            cell = paper.cell_of(at)
            there = next((entity for entity, ink in entities(Ink) if ink.cell == cell), None)
            if there and ERASE in down:
                esper.delete_entity(there, immediate=True)
                tick.emit(Erased())
            elif not there and DRAW in down and ERASE not in down:
                lay(paper, cell, "hint", seat.number)
                paper.laid += 1
                tick.emit(Laid())


def holds(match: kit.Match, seat: int) -> tuple[str, ...]:
    """Only an artist keeps a button down."""
    artists = [own.number for _, own in match.query(Secret, Seat, without=kit.Rooted)]
    return (DRAW, ERASE) if seat in artists else ()


class GiveItAway(System):
    """When the artists' time is up, the picture draws itself. So drawing nothing does them no good."""

    def process(self, tick: Tick) -> None:
        rounds, paper = the(Rounds), the(Paper)
        if kit.ended(tick, "draw"):
            guessers = len(kit.every(Seat, without=Secret))
            for entity, (_, score, home) in entities(Secret, Score, kit.Home):
                score.points += -(-ARTIST_PRIZE * multiplier() * paper.right // guessers)
                for part in (kit.Rooted(), kit.Walking(home.x, home.z)):
                    esper.add_component(entity, part)
        if rounds.phase == "hint" and rounds.age % 2 == 0:
            bricks = drawings()[paper.cards[paper.answer]].bricks
            if rounds.age // 2 < len(bricks):
                column, row, paint = bricks[rounds.age // 2]
                lay(paper, (column, row), "reveal", paint=paint)
                tick.emit(Laid())


class JudgeGuesses(System):
    """Everyone has one guess. Whoever has only pointed by the end is taken to have made it."""

    def __init__(self, boost_points: int) -> None:
        self._boost_points = boost_points

    def process(self, tick: Tick) -> None:
        rounds, paper, last_call = the(Rounds), the(Paper), kit.ended(tick, "hint")
        for entity, (_, choice, score, at) in entities(Choosing, Choice, Score, Position):
            if choice.option is None:
                choice.button = ""
            if not (choice.button or last_call):
                continue
            kit.stop_asking(entity)
            if choice.option == paper.answer:
                points = prize_now() + self._boost_points * kit.boost_of(entity)
                score.points += points
                if rounds.phase == "draw":
                    paper.right += 1
                mark = Sign(f"+{points}", "mint", size=120)
                tick.emit(Right(score.seat, at.x, at.z))
            else:
                esper.add_component(entity, kit.Tumbling(0))
                mark = Sign("0", "red", size=120)
                tick.emit(Wrong(score.seat, at.x, at.z))
            esper.create_entity(Until("reveal"), Position(at.x, at.z + CELL // 4), mark)
        if rounds.phase == "draw" and not kit.every(Choosing):
            rounds.ticks_left = 0


class ShowPrize(System):
    def process(self, tick: Tick) -> None:
        for entity, (_, sign) in entities(Prize, Sign):
            if sign.text != (text := f"+{prize_now()}"):
                esper.add_component(entity, Sign(text, "sun", size=170))


class Reveal(System):
    def process(self, tick: Tick) -> None:
        if kit.began(tick, "reveal"):
            paper = the(Paper)
            at = card_place(paper, paper.answer)
            the(kit.Announcement).text = drawings()[paper.cards[paper.answer]].name
            tick.emit(Revealed(0, at.x, at.z - CELL))
            for entity, _ in entities(Secret):
                esper.remove_component(entity, Secret)
                esper.remove_component(entity, Appearance)


def turns_of(seats: int, phoneless: tuple[int, ...], dice: kit.Dice) -> tuple[tuple[int, ...], ...]:
    """All who can draw do so equally often."""
    everyone = range(1, seats + 1)
    artists = kit.shuffled([seat for seat in everyone if seat not in phoneless] or everyone, dice)
    size = 2 if len(artists) >= PAIRS_FROM else 1
    once = tuple(tuple(artists[first : first + size]) for first in range(0, len(artists), size))
    return once * -(-LEAST_TURNS // len(once))


def spawn(rules: Rules, seats: int, dice: kit.Dice) -> Iterator[kit.Bundle]:
    assert rules.arena
    terrain = rules.arena.terrain()
    places, (x, z, _) = kit.in_a_row(terrain.marked("start"), seats, dice), terrain.marked("pad")[0].place
    paper = Paper(x, z, turns_of(seats, rules.phoneless, dice))
    phases = {
        "peek": ticks(2),
        "draw": -(-rules.drawing_ticks // len(paper.turns)),
        "hint": ticks(2.5),
        "reveal": ticks(1.5),
    }
    camera = kit.Camera(
        (x - 21 * CELL // 2, x + 21 * CELL // 2), (z - 6 * CELL, places[0][1] + CELL), (0, CELL), PITCH
    )
    yield [terrain, camera, paper, Rounds(len(paper.turns), phases)]
    yield [Prize(), Position(x, z - (DOWN + 3) * CELL + 5 * CELL // 4), Sign("")]
    for seat, place in enumerate(places, start=1):
        yield kit.rooted_buddy(seat, *place)


class Sketcher(kit.ChoosingBot):
    """Copies its secret brick by brick, with a shaky hand if it is dull. It guesses from the paper alone."""

    plans = ("hasty", "patient")
    finds_routes = False

    def __init__(self, seat: int, skill: str, random: Random) -> None:
        super().__init__(seat, skill, random)
        self._strokes: list[Cell] | None = None
        self._hunches: dict[int, float] = {}  # how much it leans to each drawing, for no good reason

    def think(self, match: kit.Match) -> list[kit.Command]:
        secret, me = self.mine(match, Secret), self.mine(match, Position)
        if not (secret and me and match.the(Rounds).phase == "draw"):
            self._strokes = None
            return super().think(match)
        paper = match.the(Paper)
        if self._strokes is None:
            side = paper.cell_of(me)[0]  # of two artists, each draws the half that they stand on
            self._strokes = [self._shaken(x, z) for x, z, _ in secret.picture if x * side >= 0]
        inked = {ink.cell for ink in match.every(Ink)}
        here, self._strokes = paper.cell_of(me), [cell for cell in self._strokes if cell not in inked]
        pause = self.skill.dawdling + 0.25 * len(match.every(Secret))  # or no person could keep up
        if not self._strokes or (match.ticks + 7 * self.seat) % 40 < 40 * pause:
            return self.hold(set())
        column, row = min(self._strokes, key=lambda cell: (cell[0] - here[0]) ** 2 + (cell[1] - here[1]) ** 2)
        stick = kit.stick_towards(me, paper.x + column * CELL, paper.z + row * CELL)
        return self.hold(stick | {DRAW} if here == (column, row) else stick)

    def _shaken(self, column: int, row: int) -> Cell:
        if self.clever() or self.clever():
            return column, row
        return column + self.random.choice((-1, 1)), max(-DOWN, min(DOWN, row + self.random.randint(-1, 1)))

    def answer(self, match: kit.Match) -> kit.Answer | None:
        rounds, cards, inks = match.the(Rounds), match.the(Paper).cards, match.query(Ink, Appearance)
        cells = {ink.cell for ink, look in inks if bool(look.seat) == (rounds.phase == "draw")}
        wanted = {"hasty": 10, "patient": 15}.get(self.plan, round(24 - 13 * self.skill.wit))
        if not cells or len(cells) < wanted - rounds.age // ticks(0.3 if rounds.phase == "hint" else 3):
            return None
        doubt = HUNCH * (1 - self.skill.wit) / len(cells)
        hunches = [self._hunches.setdefault(each, self.random.random() - 0.5) for each in cards]
        fits = [
            likeness(cells, drawings()[each]) + doubt * hunch
            for each, hunch in zip(cards, hunches, strict=True)
        ]
        second, best = sorted(fits)[-2:]
        confident = best > LIKE_ENOUGH and best - second > (0.02 if self.plan == "hasty" else 0.07)
        return kit.Answer(fits.index(best), GUESS) if confident or rounds.phase == "hint" else None


GAME = kit.island_game(
    "sketch",
    N_("Brick Sketch"),
    goal=N_(
        "The artist draws what their phone shows, and scores if you guess it. "
        "Point to a card and press Guess, just once: the fewer bricks, the more you get."
    ),
    controls=kit.island_controls(jump=N_("Draw / Guess"), use=N_("Erase"), holds=holds),
    # Translators: what a boost does for a player. It follows "Boost:".
    boost=N_("score extra for a right guess"),
    rules=Rules,
    spawn=spawn,
    using=lambda rules: [Draw()],
    systems=lambda rules: [
        kit.RunRounds(),
        kit.ClearAfterPhase(),
        DealCards(),
        StartDrawing(),
        GiveItAway(),
        kit.Choose(),
        JudgeGuesses(rules.boost_points),
        ShowPrize(),
        Reveal(),
        kit.Walk(),
    ],
    bot=Sketcher,
    arenas=[NC_("arena", "Art Room"), NC_("arena", "Sandpit")],
    needs_phones=True,
    genre="calm",
    tune="doodle",
    sounds={
        Laid: kit.Cue("clack"),
        Erased: kit.Cue("remove"),
        Right: kit.Cue("correct"),
        Wrong: kit.Cue("wrong"),
        Revealed: kit.Cue("chime"),
    },
    feats=[
        kit.Feat(
            "guesses",
            N_("Art critic"),
            kit.plural("{count} right guess", "{count} right guesses"),
            lambda event: event.seat if isinstance(event, Right) else None,
        )
    ],
)
