"""A kept picture with still, see-through things drawn onto it, so that one copy shows them all."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable
from typing import Generic, TypeVar

from panda3d.core import DisplayRegion

from blockbuddies.render.buffers import WindowBuffer, draw_now
from blockbuddies.render.regions import aim, region_for, scissor
from blockbuddies.render.scratch import Scratch
from blockbuddies.render.sketch import Sketch
from blockbuddies.render.stage import Stage
from blockbuddies.render.viewport import Rect

MOST_PARTS = 8  # past this many in a frame, one part round them all is drawn

Look = TypeVar("Look", bound=Hashable)


class Composite:
    """It covers the window. Whoever changes the picture or a layer calls `touch`."""

    def __init__(self, stage: Stage) -> None:
        self._host, self._root = stage.output, stage.root.attach_new_node("composite")
        self._shown = self._root.attach_new_node("shown")
        self._layers = self._root.attach_new_node("layers")
        self._picture_card, self.marks, self.panels = (
            self._layers.attach_new_node(name) for name in ("picture", "marks", "panels")
        )
        self._passing = self._root.attach_new_node("passing")
        self._draft: Scratch | None = None
        self._picture: WindowBuffer | None = None
        self._kept: WindowBuffer | None = None
        self._regions: list[DisplayRegion] = []
        self._touched: list[Rect] = []

    def show(self, picture: WindowBuffer) -> None:
        if picture is not self._picture:
            self._release()
            self._picture, self._kept = picture, WindowBuffer(self._host, picture.viewport)
            picture.show(self._picture_card, Rect(0, 0, *picture.viewport.pixels))
            self._kept.show_whole(self._shown)
            self._regions = [region_for(self._layers, self._kept, self._shown) for _ in range(MOST_PARTS)]
            for region in self._regions:
                region.set_clear_color_active(False)
                region.camera.hide()
                aim(region, picture.viewport, picture.viewport.area)
        self.touch(picture.viewport.area)

    def pass_through(self, draft: Scratch | None) -> None:
        """While the camera moves nothing is worth keeping, so a draft and the layers go to the window."""
        if draft is not self._draft:
            self._draft = draft
            self._passing.get_children().detach()
            if draft:
                self._shown.hide()
                draft.show_whole(self._passing)
                self.marks.instance_to(self._passing)
                self.panels.instance_to(self._passing)
            else:
                self._shown.show()

    @property
    def touched(self) -> bool:
        """Whether it has to be drawn in this frame anyway, which makes one more part much cheaper."""
        return bool(self._touched)

    def touch(self, part: Rect) -> None:
        """Marks a part as dirty, for `refresh` to draw again."""
        for index, other in enumerate(self._touched):
            if _size(both := Rect.union((part, other))) <= _size(part) + _size(other):
                self._touched[index] = both
                return
        self._touched.append(part)
        if len(self._touched) > MOST_PARTS:
            self._touched = [Rect.union(self._touched)]

    def refresh(self) -> None:
        if self._kept and self._touched and not self._draft:
            for region in self._regions:
                region.active = bool(
                    self._touched and scissor(region, self._kept.viewport, self._touched.pop())
                )
            draw_now(self._host, self._kept.buffer)

    def close(self) -> None:
        self._release()
        self._root.remove_node()

    def _release(self) -> None:
        if self._kept:
            self._kept.close()
        self._picture_card.get_children().detach()
        self._shown.get_children().detach()


class Mark:
    """Something still, within a part of a composite. Sketch it, and put its words under its `node`."""

    def __init__(self, composite: Composite, area: Rect, fringe: float, sort: int = 0) -> None:
        self._composite, self.area = composite, area
        self.node = composite.marks.attach_new_node("mark", sort)
        self.sketch = Sketch(self.node, fringe)
        self.sketch.confine(area.inset(-fringe))
        composite.touch(area)

    def remove(self) -> None:
        self.node.remove_node()
        self._composite.touch(self.area)


class Marks(Generic[Look]):
    """A changing set of marks, each of which is made once from what it is to show."""

    def __init__(self, make: Callable[[Look], Mark]) -> None:
        self._make = make
        self.shown: dict[Look, Mark] = {}

    def show(self, looks: Iterable[Look]) -> None:
        before, self.shown = self.shown, {}
        for look in dict.fromkeys(looks):
            self.shown[look] = before.pop(look) if look in before else self._make(look)
        for mark in before.values():
            mark.remove()


def _size(part: Rect) -> float:
    return part.width * part.height
