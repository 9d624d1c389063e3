"""The view, start card and flow of each mode."""

from blockbuddies.app.presentation import Presentation
from blockbuddies.games.blocks.course.courses import Course
from blockbuddies.games.blocks.course.flow import CourseFlow
from blockbuddies.games.blocks.course.keeper import CourseKeeper
from blockbuddies.games.blocks.course.picture import picture_of
from blockbuddies.games.blocks.course.view import CourseView
from blockbuddies.games.blocks.shelf import Work
from blockbuddies.games.blocks.ui.blueprint import BlueprintView
from blockbuddies.games.blocks.ui.blueprint_flow import BlueprintFlow
from blockbuddies.games.blocks.ui.build_keeper import BuildKeeper
from blockbuddies.games.blocks.ui.free import FreeView
from blockbuddies.games.blocks.ui.free_flow import FreeFlow
from blockbuddies.games.blocks.ui.goldrush import GoldRushView
from blockbuddies.games.blocks.ui.star_keeper import StarKeeper
from blockbuddies.games.blocks.ui.start_card import BlocksStartCard
from blockbuddies.games.blocks.ui.tiles import exhibits, miniature
from blockbuddies.games.blocks.ui.view import BlocksView
from blockbuddies.games.blocks.ui.workshop_input import WorkshopInput
from blockbuddies.ui.widgets import Widget


def _picture(work: Work, width: float, height: float) -> Widget:
    if isinstance(work, Course):
        return picture_of(work, width, height)
    return miniature(work.by_cell, width, height)


PRESENTATIONS = {
    "classic": Presentation(BlocksView, BlocksStartCard),
    "goldrush": Presentation(GoldRushView, BlocksStartCard),
    "blueprint": Presentation(BlueprintView, flow=BlueprintFlow, input=WorkshopInput, keeper=StarKeeper),
    "free": Presentation(
        FreeView,
        flow=FreeFlow,
        input=WorkshopInput,
        exhibits=exhibits,
        picture=_picture,
        keeper=BuildKeeper,
    ),
    "course": Presentation(CourseView, flow=CourseFlow, input=WorkshopInput, keeper=CourseKeeper),
}
