"""The game's systems."""

import esper

from blockbuddies import kit
from blockbuddies.components.island.choices import Choosing
from blockbuddies.games.sketch.parts import (
    ACROSS,
    ARTIST_PRIZE,
    BEST_PRIZE,
    BRICKS_A_POINT,
    CARD_PAINTS,
    DOWN,
    DRAW,
    ERASE,
    GUESS,
    LATE_PRIZE,
    LEAST_PRIZE,
    PITCH,
    WAYS,
    Erased,
    Ink,
    Laid,
    Paper,
    Prize,
    Revealed,
    Right,
    Wrong,
)
from blockbuddies.games.sketch.shapes import BRICK, PENCIL
from blockbuddies.island.drawings import card_shape, drawings
from blockbuddies.kit import (
    CELL,
    N_,
    Appearance,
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
)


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
