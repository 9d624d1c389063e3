"""The wardrobe: every hat, face and dance on a player's own buddy, with how to earn the rest."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from blockbuddies.controls import wardrobe
from blockbuddies.controls.controllers import Device
from blockbuddies.controls.keys import MENU_KEYS, bound_to
from blockbuddies.controls.local_players import LocalPlayers, role_of
from blockbuddies.controls.menu import Move
from blockbuddies.controls.press_gate import Source
from blockbuddies.core.buddies import LOOKS
from blockbuddies.core.color import INK, WHITE, faded, rgb
from blockbuddies.core.controls import PARTY_KEYS
from blockbuddies.core.events import Cue
from blockbuddies.core.language import N_, joined
from blockbuddies.party.players import Player, local_id_of
from blockbuddies.party.prizes import GOALS, Look, may_wear
from blockbuddies.render import poses
from blockbuddies.render.sketch import Pen
from blockbuddies.render.viewport import Point
from blockbuddies.ui import theme
from blockbuddies.ui.button import Action, Button
from blockbuddies.ui.figure import Figure, name_tag, token
from blockbuddies.ui.menu import Menu
from blockbuddies.ui.party.prizes import taking_words
from blockbuddies.ui.screen import Ui
from blockbuddies.ui.widgets import Column, Drawing, Label, Panel, Row, Widget, fitted

SHELVES = {"hat": N_("Hats"), "face": N_("Faces"), "dance": N_("Dances")}
KEY_MOVES = {"forward": Move.UP, "back": Move.DOWN, "left": Move.LEFT, "right": Move.RIGHT, "use": Move.BACK}
TURN_SECONDS = 3  # without a press, after which another player's press makes it their turn
HAT_TILES, OTHER_TILES = ((43, 56), (66, 78)), ((49, 62), (86, 90))  # in a narrow window, and a wide one
LOCKED = rgb(0x7C86AD)


class WardrobeCard(Menu):
    covers_panel = True
    _player: Player  # whose turn it is

    def __init__(self, ui: Ui, players: LocalPlayers, player: Player, back: Action) -> None:
        super().__init__(ui, "", {Move.BACK: back, Move.START: back})
        self._players, self._back = players, back
        self._looks = {Look(kind, name).key: Look(kind, name) for kind in LOOKS for name in LOOKS[kind]}
        self._age = self._pressed_at = 0.0
        self._serve(player)

    @property
    def prompt(self) -> str:
        return joined(": ", (self._player.name, self._caption()))

    def compose(self) -> Widget:
        wide = self.ui.viewport.wide
        self._dancers: list[Figure] = []
        shelves = Column(*(self._shelf(kind, wide) for kind in LOOKS), gap=10 if wide else 6, align=0)
        done = Button("back", N_("Done"), self._back, (200, 48) if wide else (84, 40), fill=theme.ACCENT)
        if wide:
            title = fitted(N_("Wardrobe"), 40, 260)
            return Row(Column(title, self._mirror(wide), *self._others(32), done, gap=14), shelves, gap=26)
        return Column(self._mirror(wide), shelves, Row(*self._others(32), done), gap=8)

    def key(self, key: str, down: bool) -> None:
        """A key set steers with the keys that it runs with. The arrows steer every menu already."""
        if down and self.on_top and key not in MENU_KEYS:
            for number, action in bound_to(key, self.ui.settings.current.keys[PARTY_KEYS]):
                if action in KEY_MOVES:
                    self.ui.screens.make_move(Device("Keys", number), KEY_MOVES[action])

    def move(self, move: Move, by: Source = None) -> None:
        if by and by != self._players.device_of(self._player):
            if (player := self._players.awake.get(by)) and self._age >= self._pressed_at + TURN_SECONDS:
                self._turn_to(player)
            return
        self._pressed_at = self._age
        jumped = by and by.kind == "Keys" and move is Move.START
        super().move(Move.ACCEPT if jumped else move, by)

    def update(self, seconds: float) -> None:
        self._age += seconds
        if not self.on_top:
            return
        if not (player := self._players.home.party.player(self._player.id)):
            self._back()
            return
        if player.buddy != self._player.buddy:
            self._player = player
            self.layout()
        self._try_on()
        if not self.ui.settings.current.reduced_motion:
            for dancer in self._dancers:
                dancer.show(poses.dancing(self._age, dancer.side.dance))

    def layout(self) -> None:
        super().layout()
        self._try_on()

    def _serve(self, player: Player) -> None:
        self._player, self._deeds = player, self._players.records.deeds(local_id_of(player.id))
        self.focus, self._pressed_at = Look("hat", player.buddy.hat).key, self._age

    def _turn_to(self, player: Player) -> None:
        self._serve(player)
        self.layout()

    def _wear(self, look: Look) -> None:
        if may_wear(look, self._deeds):
            self.ui.refuse(wardrobe.wear(self._players, self._player, look, role_of(self.ui.screens.acting)))
            self.ui.speaker.play(Cue("spring"))

    def _caption(self) -> str:
        look = self._looks.get(self.focus)
        if not look or look.is_on(self._player.buddy):
            return N_("Looking good!")
        if may_wear(look, self._deeds):
            return taking_words(look)
        goal = GOALS[look]
        done, game = goal.done(self._deeds), self._players.records.game_with_levels
        words = joined(": ", (game.short_title, goal.words)) if game and goal.in_levels else goal.words
        return joined(" ", (words, f"({done}/{goal.needed})" if done else ""))

    def _try_on(self) -> None:
        """The mirror shows whatever has the focus, earned or not."""
        look, buddy = self._looks.get(self.focus), self._player.buddy
        self._figure.side = side = (look.on(buddy) if look else buddy).side()
        dances = look and look.kind == "dance"
        self._figure.show(poses.dancing(self._age, side.dance) if dances else poses.standing(self._age + 1))
        self._words.set_text(self._caption())
        self._words.set_color(theme.ACCENT if look and not may_wear(look, self._deeds) else theme.TEXT)

    def _mirror(self, wide: bool) -> Widget:
        side = self._player.buddy.side()
        self._figure = Figure(side, 230 if wide else 112)
        self._words = Label("", 20 if wide else 16, width=240 if wide else 200)
        words = Widget(self._words.width, 76 if wide else 64)
        words.add(self._words, 0, 0)
        name = name_tag(side, 26 if wide else 20, words.width)
        if wide:
            inside: Widget = Column(Widget(0, 24), self._figure, name, words, gap=12)
        else:
            inside = Row(Widget(10, 0), self._figure, Widget(10, 0), Column(name, words), gap=10)
        return Panel(inside, (12, 10), fill=faded(side.color, 0.16), edge=faded(side.color, 0.7), radius=26)

    def _others(self, size: float) -> list[Widget]:
        """A button for each other player's turn. It is for the mouse, since their own devices just press."""
        others = [each for each in self._players.awake.values() if each.id != self._player.id]
        chips = (
            Button(
                f"player {each.id}", token(each.buddy.side(), 22), partial(self._turn_to, each), (size, size)
            )
            for each in others
        )
        return [Row(*chips, gap=6)] if others else []

    def _shelf(self, kind: str, wide: bool) -> Widget:
        looks, across = [Look(kind, name) for name in LOOKS[kind]], 11 if wide else 8
        size = (HAT_TILES if kind == "hat" else OTHER_TILES)[wide]
        gap, tiles = 7 if wide else 4, [self._tile(look, size) for look in looks]
        rows = (Row(*tiles[first : first + across], gap=gap) for first in range(0, len(tiles), across))
        owned = sum(may_wear(look, self._deeds) for look in looks)
        heading = Row(
            Label(SHELVES[kind], 20 if wide else 15), Label(f"{owned}/{len(looks)}", 14, theme.SOFT_TEXT)
        )
        return Column(heading, *rows, gap=gap, align=0)

    def _tile(self, look: Look, size: Point) -> Widget:
        side, earned = look.on(self._player.buddy).side(), may_wear(look, self._deeds)
        side = side if look.kind == "hat" else side._replace(hat="studs")
        height = size[1] * {"hat": 0.92, "face": 1.14, "dance": 0.92}[look.kind]
        figure = Figure(side if earned else side._replace(color=LOCKED), height)
        if look.kind == "dance":
            figure.show(poses.dancing(0.6, look.name))
            self._dancers.append(figure)
        face = Widget(*size)
        face.add(figure, (size[0] - figure.width) / 2, size[1] - height - 2)
        worn = look.is_on(self._player.buddy)
        badge: Callable[[Pen, Point], None] | None = _tick if worn else None if earned else _padlock
        if badge:
            face.add(Drawing(0, 0, badge), size[0] - 10, size[1] - 11)
        fill = faded(side.color, 0.45) if worn else theme.BUTTON if earned else faded(INK, 0.4)
        return Button(look.key, face, partial(self._wear, look), size, fill=fill)


def _tick(pen: Pen, at: Point) -> None:
    x, y = at
    pen.disc(at, 9, WHITE)
    pen.path(((x - 4.5, y), (x - 1.5, y + 3.5), (x + 4.5, y - 3.5)), 2.6, INK)


def _padlock(pen: Pen, at: Point) -> None:
    x, y = at
    pen.ring((x, y - 3), 3.8, 2, theme.ACCENT)
    pen.box((x, y + 2.5), (13, 10), theme.ACCENT, radius=2.5)
    pen.disc((x, y + 2.5), 1.7, INK)
