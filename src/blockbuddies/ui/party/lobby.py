"""The island as a party gathers on it, with how to join on one side and how to start on the other."""

from __future__ import annotations

from collections.abc import Callable, Collection, Sequence
from typing import NamedTuple

from blockbuddies.core.buddies import MOST_PLAYERS, Side
from blockbuddies.core.color import Color
from blockbuddies.core.controls import PARTY_KEYS
from blockbuddies.core.events import Event
from blockbuddies.core.language import N_
from blockbuddies.island.lobby import PadStomped
from blockbuddies.render.island.rebuilt import rebuilt
from blockbuddies.render.island.scene import IslandScene
from blockbuddies.render.speaker import Tune
from blockbuddies.render.stage import Stage
from blockbuddies.render.viewport import Point, Rect
from blockbuddies.render.world.settings import SETTINGS
from blockbuddies.ui import icons, theme
from blockbuddies.ui.button import Action, Button, Choice
from blockbuddies.ui.figure import token
from blockbuddies.ui.hud import Hud
from blockbuddies.ui.island.view import IslandView
from blockbuddies.ui.keycaps import KeyCap
from blockbuddies.ui.party.icon_button import icon_button
from blockbuddies.ui.screen import Ui
from blockbuddies.ui.view import Phase
from blockbuddies.ui.widgets import Column, Drawing, Label, Panel, Row, Widget, fitted

SIDE_WIDTH, TALL_FOOT = 196, 250
SHORE = 30  # on each side of a narrow window, for what has been built in the water
HINT = N_("Jump on a patch to change your buddy")


class LobbyView(IslandView):
    on_stomp: Callable[[int, str], object] | None = None  # with the seat, and what its pad changes
    levels: Collection[int] = ()  # that anyone has finished
    trophies: Sequence[Color | None] = ()  # each with the colour of its winner, if they are of this home

    @property
    def music(self) -> Tune:
        return Tune(self.ui.games.menu_tune)

    def play_area(self, phase: Phase) -> Rect:
        area, side = self.ui.free_area, SIDE_WIDTH + 2 * theme.MARGIN
        if self.ui.viewport.wide:
            return area._replace(left=side, right=area.right - side, top=46)
        shore = SHORE if self.levels else 0
        return area._replace(left=shore, right=area.right - shore, top=100, bottom=area.bottom - TALL_FOOT)

    def layout(self, phase: Phase) -> None:
        if not self.scene:
            setting = rebuilt(SETTINGS[self.setting], self.levels, self.trophies)
            self.scene = IslandScene(self.stage, self.ui.viewport, setting, self.session.match, self.exhibits)
        super().layout(phase)
        if self.scene:
            self.scene.named = range(MOST_PLAYERS + 1)

    def react(self, events: Sequence[Event]) -> None:
        super().react(events)
        for event in events:
            if isinstance(event, PadStomped) and self.on_stomp:
                self.on_stomp(event.seat, event.changes)


class Invitation(NamedTuple):
    """All that the lobby's HUD says."""

    url: str  # empty while phones are off
    used_key_sets: tuple[tuple[int, Side], ...]
    free_key_set: int  # or 0
    has_room: bool
    takes_bots: bool
    start_label: str
    hint: str
    devices: frozenset[str]  # the kinds that are in use


def lobby_hud(
    ui: Ui,
    stage: Stage,
    shown: Invitation,
    open_menu: Action,
    open_phones: Action,
    other_homes: Action | None,
    add_bot: Choice,
    open_wardrobe: Action,
    campaigns: Sequence[Choice],
    leave: Choice,
) -> Hud:
    area, wide, margin = ui.free_area, ui.viewport.wide, theme.MARGIN
    hint = Panel(fitted(shown.hint, 20 if wide else 14, area.width - 150), (18 if wide else 10, 9), radius=30)
    joining = _joining(ui, shown, open_phones, other_homes, add_bot)
    starting = _starting(ui, shown, open_menu, open_wardrobe, campaigns)
    corners: dict[Widget, Point] = {hint: ((area.width - hint.width) / 2, margin + 3)}
    way_out = icon_button(leave, icons.door, (SIDE_WIDTH, 40), fill=theme.PANEL)
    if wide:
        corners[way_out] = (area.width - margin - way_out.width, area.height - margin - way_out.height)
        corners[joining] = (margin, max(64, (area.height - joining.height) / 2))
        corners[starting] = (
            area.width - margin - starting.width,
            max(64, (area.height - starting.height) / 2),
        )
    else:
        top = 1.5 * margin + theme.CORNER_BUTTON
        corners[way_out] = (area.width / 2 + 4, top)
        if shown.takes_bots:
            more = icon_button(add_bot, icons.robot, (SIDE_WIDTH, 40), fill=theme.PANEL)
            corners[more] = (area.width / 2 - more.width - 4, top)
        corners[joining] = (area.width / 2 - joining.width - 4, area.height - margin - joining.height)
        corners[starting] = (area.width / 2 + 4, area.height - margin - starting.height)
    return Hud(ui, stage, open_menu, corners)


def _note(text: str, width: float = SIDE_WIDTH - 20) -> Widget:
    return Label(text, 15, theme.SOFT_TEXT, bold=False, width=width)


def _captioned(caps: Widget, text: str) -> Widget:
    return Column(caps, fitted(text, 12, max(caps.width, 30), theme.SOFT_TEXT, bold=False), gap=2)


def _joining(
    ui: Ui, shown: Invitation, open_phones: Action, other_homes: Action | None, add_bot: Choice
) -> Widget:
    wide, inner = ui.viewport.wide, SIDE_WIDTH - 20
    if shown.url:
        from blockbuddies.ui.qr_code import qr_code  # its library is slow to load

        phones: Widget = Column(
            qr_code(shown.url, inner if wide else 120), _note(N_("Scan with a phone")), gap=6
        )
    else:
        icon = Drawing(30, 46, lambda pen, at: icons.phone(pen, at, theme.TEXT))
        words = fitted(N_("Use phones"), 19, inner - icon.width - 22)
        phones = Button("phones", Row(icon, words, gap=10), open_phones, (inner, 62))
    pad = Drawing(54, 36, lambda pen, at: icons.gamepad(pen, at, theme.TEXT))
    ways = [phones, Row(pad, _note(N_("Press any button"), 110))]
    if shown.free_key_set:
        key = ui.settings.current.keys[PARTY_KEYS][shown.free_key_set - 1]["jump"]
        ways.append(Row(KeyCap(ui, key, 44 if wide else 32), _note(N_("Press this key"), 110), gap=13))
    if wide and shown.takes_bots:
        ways.append(icon_button(add_bot, icons.robot, (inner, 38)))
    if wide and other_homes:
        ways.append(Button("other_homes", N_("Other homes"), other_homes, (inner, 38), text_size=17))
    if wide:
        ways.insert(
            0, fitted(N_("Join in!") if shown.has_room else N_("Full house!"), 30, inner, theme.ACCENT)
        )
    return Panel(Column(*ways, gap=12 if wide else 7), (10, 14 if wide else 8))


def _starting(
    ui: Ui, shown: Invitation, open_menu: Action, open_wardrobe: Action, campaigns: Sequence[Choice]
) -> Widget:
    inner = SIDE_WIDTH - 20
    parts = [
        Button("start", shown.start_label, open_menu, (inner, 60), fill=theme.ACCENT, text_size=23),
        _note(N_("Space, or Start") if "Keys" in shown.devices or not shown.devices else N_("Press Start")),
    ]
    if shown.devices and ui.viewport.wide:
        parts += (Button(*each, (inner, 40), fill=theme.ADVENTURE, text_size=20) for each in campaigns)
    if shown.devices:
        parts.append(Button("wardrobe", N_("Wardrobe"), open_wardrobe, (inner, 34), text_size=17))
    for number, side in shown.used_key_sets:
        keys = ui.settings.current.keys[PARTY_KEYS][number - 1]
        moves = Row(*(KeyCap(ui, keys[way], 20) for way in ("forward", "left", "back", "right")), gap=1)
        groups = (
            (N_("Run"), moves),
            (N_("Jump"), KeyCap(ui, keys["jump"], 20)),
            (N_("Grab"), KeyCap(ui, keys["use"], 20)),
        )
        captioned = (_captioned(caps, text) for text, caps in groups)
        parts.append(Row(token(side._replace(boost=0), 20), *captioned, gap=6, align=0))
    return Panel(Column(*parts, gap=12 if ui.viewport.wide else 4), (10, 12))
