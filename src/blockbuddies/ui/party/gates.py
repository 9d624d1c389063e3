"""The gates' view, and the cards over them that say what each one leads to."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import NamedTuple

from blockbuddies.components.island import CELL, Position
from blockbuddies.core.buddies import Side
from blockbuddies.core.color import WHITE
from blockbuddies.core.creations import OwnArena
from blockbuddies.core.events import Event
from blockbuddies.core.game import DEFAULT_MODE
from blockbuddies.core.language import N_, counted, joined
from blockbuddies.core.library import Library
from blockbuddies.core.paints import PAINTS
from blockbuddies.island import gates
from blockbuddies.party.cup.gates import BOT_VOTES, LAST_VOTES, TRAILING_VOTES, USUAL_VOTES, Gate
from blockbuddies.party.pages import RUN_TO_VOTE, title_of
from blockbuddies.party.state import Party, Voting
from blockbuddies.party.voting import weight_of
from blockbuddies.render.speaker import Tune
from blockbuddies.render.stage import Stage
from blockbuddies.render.viewport import Point, Rect
from blockbuddies.ui import theme
from blockbuddies.ui.button import Action
from blockbuddies.ui.figure import token
from blockbuddies.ui.game_picture import own_badge
from blockbuddies.ui.hud import Hud
from blockbuddies.ui.island.view import IslandView
from blockbuddies.ui.own_picture import own_picture
from blockbuddies.ui.party.cup_words import aims_of, stakes_of
from blockbuddies.ui.screen import Ui
from blockbuddies.ui.twists import twist_icon
from blockbuddies.ui.view import Phase
from blockbuddies.ui.widgets import Column, Label, Panel, Row, Widget, fitted

MOST_TOKENS = 9
CARDS_BOTTOM, FOOT = 330, 44  # the room over the lawn, and under it
REASONS = {
    # Translators: whose vote counts for so much. These are last in the cup's standings.
    LAST_VOTES: N_("Last place"),
    # Translators: whose vote counts for so much. These are in the lower half of the cup's standings.
    TRAILING_VOTES: N_("Behind"),
    USUAL_VOTES: N_("People"),
    BOT_VOTES: N_("Bots"),
}


class GatesView(IslandView):
    on_enter: Callable[[int, int], object] | None = None  # with the seat and the gate

    @property
    def music(self) -> Tune:
        return Tune(self.ui.games.menu_tune)

    def play_area(self, phase: Phase) -> Rect:
        area = self.ui.free_area
        return area._replace(top=CARDS_BOTTOM - 30 * self.ui.viewport.wide, bottom=area.bottom - FOOT / 2)

    def react(self, events: Sequence[Event]) -> None:
        super().react(events)
        for event in events:
            if isinstance(event, gates.Entered) and self.on_enter:
                self.on_enter(event.seat, event.gate)

    def gate_spacing(self) -> int:
        """Roughly how far apart they are in the window, once the camera has been pointed."""
        doorways = self.session.match.query(gates.Doorway, Position)[:2]
        if not (self.scene and self.scene.world.director.pose):
            return 0
        across = [self.scene.world.camera.project((at.x / CELL, 0, at.z / CELL))[0] for _, at in doorways]
        return 10 * round((across[-1] - across[0]) / 10)


class Ballot(NamedTuple):
    """All that the gates' HUD says."""

    title: str
    line: str
    foot: str
    gates: tuple[Gate, ...]
    voters: tuple[tuple[tuple[Side, int], ...], ...]  # of each gate, with what their vote counts
    weights: tuple[tuple[int, tuple[Side, ...]], ...]  # who has so many votes, unless all have the same
    spacing: int


def ballot_of(party: Party, vote: Voting, games: Library, seconds: int | None, spacing: int) -> Ballot:
    cup, picker = party.cup, party.player(vote.picker or "")
    assert cup
    title: str
    final, line = len(cup.results) + 1 == len(cup.fixtures), stakes_of(cup)
    if picker:
        title = N_("{name} picks a twist", name=picker.name)
        line = joined(
            " ", (N_("Next: {game}.", game=games.title_of(vote.gates[0].game)), N_("Whoever is last picks."))
        )
    elif final:
        title, line = line, RUN_TO_VOTE
    else:
        title = RUN_TO_VOTE
        line = joined(" ", (line, N_("If you are behind, you get more votes.") if cup.results else ""))
    if seconds is not None:
        title = joined("  ", (title, N_("{seconds}s", seconds=seconds)))
    counts = {each.id: weight_of(cup, each.id) for each in party.players}
    weights = tuple(
        (count, sides)
        for count in REASONS
        if (sides := tuple(each.side for each in party.players if counts[each.id] == count))
    )
    if picker or len(weights) < 2:
        weights, counts = (), dict.fromkeys(counts, 0 if picker else 1)
    voters = tuple(
        tuple((each.side, counts[each.id]) for each in party.players if vote.votes.get(each.id) == number)
        for number in range(len(vote.gates))
    )
    return Ballot(title, line, aims_of(cup, games), vote.gates, voters, weights, spacing)


def gates_hud(ui: Ui, stage: Stage, ballot: Ballot, open_menu: Action) -> Hud:
    area, wide = ui.free_area, ui.viewport.wide
    room = area.width - 150
    words = Column(
        fitted(ballot.title, 32 if wide else 21, room, theme.ACCENT),
        fitted(ballot.line, 17 if wide else 12, room),
        gap=4,
    )
    heading = Panel(words, (22 if wide else 8, 8), radius=24)
    corners: dict[Widget, Point] = {heading: ((area.width - heading.width) / 2, theme.MARGIN / 2)}
    middle, apart = (len(ballot.gates) - 1) / 2, ballot.spacing if wide else area.width / 3
    for number, (gate, voters) in enumerate(zip(ballot.gates, ballot.voters, strict=True)):
        face = Panel(_face(ui, gate, voters, 176 if wide else 108), (5, 5), fill=theme.CARD, radius=12)
        card = Panel(face, (4, 4), fill=PAINTS[gates.PAINTS[number]][0], radius=16)
        x = area.width / 2 + (number - middle) * max(apart, card.width + 2)
        corners[card] = (x - card.width / 2, CARDS_BOTTOM - card.height)
    if ballot.weights:
        chips = [_weight(count, sides, wide) for count, sides in ballot.weights]
        legend = Panel(Column(*chips, gap=14) if wide else Row(*chips, gap=6), (10, 12) if wide else (6, 5))
        beside = (theme.MARGIN, CARDS_BOTTOM - card.height)
        corners[legend] = beside if wide else ((area.width - legend.width) / 2, beside[1] - legend.height - 6)
    if ballot.foot:
        foot = Panel(fitted(ballot.foot, 18 if wide else 12, area.width - 50), (16, 7), radius=24)
        corners[foot] = ((area.width - foot.width) / 2, area.height - FOOT)
    return Hud(ui, stage, open_menu, corners)


def _weight(count: int, sides: Sequence[Side], wide: bool) -> Widget:
    """Who has so many votes, and why."""
    width = 130 if wide else 88
    size = min(26 if wide else 18, width / len(sides) - 2)
    chip = Column(
        fitted(REASONS[count], 15 if wide else 12, width, theme.SOFT_TEXT, bold=False),
        Row(*(token(side._replace(boost=0), size) for side in sides), gap=2),
        fitted(counted("{count} vote", "{count} votes", count), 20 if wide else 15, width, theme.ACCENT),
        gap=4 if wide else 2,
    )
    room = Widget(width, chip.height)
    room.add_centered(chip)
    return room


def _face(ui: Ui, gate: Gate, voters: Sequence[tuple[Side, int]], width: float) -> Widget:
    mode, wide = ui.games.find_mode(gate.game, gate.mode), ui.viewport.wide
    picture, under = Widget(width, width * 0.66), Widget(width, 34)
    if mode and (twist := mode.options.twist(gate.twist)):
        picture.add_centered(twist_icon(twist.id, picture.height * 0.9))
        under.add_centered(Label(twist.words, 14 if wide else 11, theme.SOFT_TEXT, bold=False, width=width))
    elif mode:
        game = ui.games[gate.game]
        picture.add_centered(own_picture(ui.games, game, gate.mode, gate.arena, width, picture.height))
        if own := OwnArena.of(gate.arena):
            picture.add(own_badge(width * 0.26), width * 0.72, width * 0.02)
            # Translators: who built an arena. It stands under the arena's name.
            maker = [fitted(N_("by {maker}", maker=own.maker), 13, width, theme.ACCENT)] if own.maker else []
            under.add_centered(Column(fitted(own.name, 16, width, theme.ACCENT), *maker, gap=1))
        else:
            arena = next((name for name in mode.options.arena_names if name == gate.arena), "")
            words = arena or (mode.title if mode.id != DEFAULT_MODE else "")
            under.add_centered(fitted(words, 17, width, theme.SOFT_TEXT))
    total, sides = sum(count for _, count in voters), [side for side, _ in voters]
    if total <= MOST_TOKENS:  # one for each vote, so that a child can count them
        sides = [side for side, count in voters for _ in range(max(1, count))]
    tally, size = Widget(width, 28), min(26, (width - 40) / max(1, len(sides)) - 2)
    marks = [token(side._replace(boost=0), size) for side in sides]
    if marks:
        tally.add_centered(Row(*marks, *([Label(str(total), 24, WHITE, width=36)] if total else []), gap=2))
    return Column(picture, fitted(title_of(gate, ui.games), 22 if wide else 16, width), under, tally, gap=3)
