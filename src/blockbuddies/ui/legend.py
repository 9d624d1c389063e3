"""A game's controls as pictures: a row for each kind of device in use, under the captions."""

from __future__ import annotations

from collections.abc import Callable, Collection, Mapping, Sequence
from functools import partial

from blockbuddies.core.buddies import Side
from blockbuddies.core.color import INK, WHITE, rgb
from blockbuddies.core.controls import Controls, Group
from blockbuddies.render.sketch import Pen
from blockbuddies.render.viewport import Point
from blockbuddies.storage.bindings import USUAL_PAD, PadLayout
from blockbuddies.ui import icons, theme
from blockbuddies.ui.figure import name_tag
from blockbuddies.ui.keycaps import KeyCap
from blockbuddies.ui.screen import Ui
from blockbuddies.ui.widgets import Column, Drawing, Label, Row, Widget, fitted

PAD_COLORS = {"a": rgb(0x4CD964), "x": rgb(0x4DA6FF), "y": rgb(0xFFD42E)}


def legend(
    ui: Ui,
    controls: Controls,
    keys: Sequence[tuple[Side, Mapping[str, str]]],
    kinds: Collection[str],
    size: float,
) -> Widget:
    """`kinds` are those of the devices in use, and `size` is that of a key."""
    phones = "Phone" in kinds
    pads = "Gamepad" in kinds or not (keys or phones)
    owners = [_icon(icons.gamepad, size)] if pads else []
    owners += [_icon(icons.phone, size)] if phones else []
    owners += (name_tag(side, size * 0.55, 84) for side, _ in keys)
    columns = [Column(Widget(0, 15), *(_cell(owner, size) for owner in owners), gap=3, align=1)]
    for group in controls.groups:
        on_pad = all(control.pad for control in group.controls)
        rows = [_pad_picture(group, size, ui.settings.current.pad) if on_pad else Widget()] if pads else []
        rows += [_phone_picture(group, size)] if phones else []
        rows += (_keys(ui, group, own, size) for _, own in keys)
        if any(row.width for row in rows):
            caption = Label(group.label, 15 if ui.viewport.wide else 12, ui.skin.soft)
            columns.append(Column(_cell(caption, 15), *(_cell(row, size) for row in rows), gap=3))
    return Row(*columns, gap=14 if ui.viewport.wide else 7)


def _keys(ui: Ui, group: Group, keys: Mapping[str, str], size: float) -> Widget:
    caps = [KeyCap(ui, keys[action], size) for row in group.rows for action in row if action in keys]
    return Row(*caps, gap=1) if caps else Widget()


def _cell(content: Widget, height: float) -> Widget:
    cell = Widget(content.width, height)
    cell.add_centered(content)
    return cell


def _icon(draw: Callable[..., None], height: float) -> Widget:
    icon, holder = Drawing(54, 40, partial(draw, color=WHITE)), Widget(height * 54 / 40, height)
    holder.add(icon, 0, 0)
    icon.gui.set_scale(height / 40)
    return holder


def _phone_picture(group: Group, size: float) -> Widget:
    """A phone's keys have their captions on them, so each is only a key in the player's hand."""
    if group.steering:
        return _pad_picture(group, size)

    def key(pen: Pen, at: Point) -> None:
        pen.box(at, (size * 1.3, size), theme.PANEL, radius=size / 3.5, border=1.5, edge=WHITE)
        pen.disc(at, size / 6, WHITE)

    sent = [control for control in group.controls if control.commands and control.pad]
    return Row(*(Drawing(size * 1.3, size, key) for _ in sent), gap=2) if sent else Widget()


def _pad_picture(group: Group, size: float, layout: PadLayout = USUAL_PAD) -> Widget:
    def stick(pen: Pen, at: Point) -> None:
        pen.disc(at, size / 2, theme.PANEL, border=1.5, edge=WHITE)
        pen.disc(at, size / 4, WHITE)
        for way, (dx, _) in icons.DIRECTIONS.items():
            if dx:
                icons.chevron(pen, (at[0] + dx * size * 0.75, at[1]), way, WHITE, size / 5)

    if group.steering:
        return Drawing(2 * size, size, stick)
    jobs = (control.pad or "" for control in group.controls)
    return Row(*(pad_button(layout.get(job, job), size) for job in jobs), gap=2)


def pad_button(name: str, size: float) -> Widget:
    made = Drawing(size, size, lambda pen, at: pen.disc(at, size / 2, PAD_COLORS.get(name, WHITE)))
    if name in icons.DIRECTIONS:
        made.add_centered(Drawing(0, 0, lambda pen, at: icons.chevron(pen, at, name, INK, size / 5)))
    else:
        made.add_centered(fitted(name.upper(), size * (0.6 if len(name) == 1 else 0.42), size * 0.8, INK))
    return made
