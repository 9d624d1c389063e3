"""Takes the monkey everywhere, one errand after another."""

from collections.abc import Iterator, Sequence
from functools import partial
from unittest import mock

from blockbuddies.controls.keys import FULL_SCREEN
from blockbuddies.core.errors import UserError
from blockbuddies.core.language import LANGUAGES
from blockbuddies.storage.save_queue import Save
from tools.soak.game_errands import GameErrands
from tools.soak.guide import Errand, Guide
from tools.soak.monkey import Monkey
from tools.soak.party_errands import PartyErrands
from tools.soak.workshop_errands import WorkshopErrands

ROUTES = (
    ("settings", "keys"),
    ("settings", "language"),
    ("settings", "access", "pad"),
    ("party", "resume"),
    ("blocks free", "other"),
    ("blocks", "options", "mode blueprint", "change_model"),
    ("black", "levels"),
    ("quicktag", "arena"),
    ("tag", "editor", "item 0"),
)
SETTINGS: dict[str, Sequence[object]] = {
    "graphics": ("low", "high", "best"),
    "language": tuple(LANGUAGES),
    "text_size": ("normal", "large", "largest"),
    "touch_panel": ("auto", "on"),
    "play_speed": (50, 75, 100, 100),
    "dead_zone": (5, 25, 60),
    **dict.fromkeys(
        ("reduced_motion", "toggle_holds", "rumble", "phone_buzz", "phone_mirror"), (False, True)
    ),
}


class Tour(Guide):
    def __init__(self, monkey: Monkey, only: Sequence[str]) -> None:
        """With any words in `only`, it keeps to the errands that have one of them in their names."""
        super().__init__(monkey)
        self._only = set(only)
        self._laps = [kind(monkey).laps() for kind in (GameErrands, WorkshopErrands, PartyErrands)]

    def lap(self) -> Iterator[str]:
        """It yields each errand's name as it is done, so that it can be stopped."""
        errands = [
            *(errand for laps in self._laps for errand in next(laps)),
            *(Errand(f"menus {route[0]}", partial(self.browse, route)) for route in ROUTES),
            Errand("disk", self._quit_with_a_full_disk),
        ]
        if unknown := self._only - {word for errand in errands for word in errand.name.split()}:
            raise ValueError(f"no errand has the word {unknown.pop()!r}")
        self.random.shuffle(errands)
        for name, run in errands:
            if not self._only or self._only & set(name.split()):
                self._get_ready()
                run()
                self.fool_about()
                yield name

    def _get_ready(self) -> None:
        self.go_home()
        if self.monkey.app.window.output.is_fullscreen():  # which is slow, and cannot be resized
            self.tap(FULL_SCREEN)
        setting = self.random.choice(list(SETTINGS))
        value = self.random.choice(SETTINGS[setting])
        self.monkey.note(f"sets {setting} to {value}")
        self.ui.settings.change(**{setting: value})
        if self.random.random() < 0.8:  # or most matches would wait for a pad that has been pulled out
            self.monkey.app.shell.controllers.forget("Gamepad")
            self.monkey.app.shell.controllers.forget("Phone")
        if self.random.random() < 0.8 and not self.monkey.app.phones.server:
            self.follow("phones", "done")

    def _quit_with_a_full_disk(self) -> None:
        shell, write = self.monkey.app.shell, mock.Mock(side_effect=UserError("the disk is full"))
        shell.saves.save("soak", Save("replay", write))
        shell.quit()
        self.monkey.frame()
        self.tap("escape")
        write.side_effect = lambda: None
        shell.saves.retry()
