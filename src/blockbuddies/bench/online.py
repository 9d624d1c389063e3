"""A match between homes on a bad link, beside the same match at home."""

from __future__ import annotations

import time
from collections.abc import Callable, Sequence
from functools import partial

from blockbuddies.app.app import App
from blockbuddies.bench.measure import WARM_UP_FRAMES, BenchScreen, Figures, open_app, summary
from blockbuddies.core.commands import Command
from blockbuddies.core.events import Event
from blockbuddies.core.library import Library
from blockbuddies.core.setup import Setup
from blockbuddies.core.tick import TICKS_PER_SECOND
from blockbuddies.session import Live

TURN_FRAMES = 60
UNSEEN_TICKS = 6  # that are played for each frame that is timed, for the stalls and the traffic


class _AtHome(Live):
    """The very match that the homes play, from their commands. Bots of its own would play another."""

    def __init__(self, setup: Setup, commands_at: Callable[[int], Sequence[Command]]) -> None:
        super().__init__(setup)
        self._commands_at = commands_at

    def step(self, pressed: Sequence[Command] = ()) -> list[Event]:
        return self.play(self._commands_at(self.match.ticks))


def visiting(setup_of: Callable[[], Setup], launched: float, frames: int) -> tuple[str, Figures]:
    """A guest's frame, with its network's work. The other homes run between the frames, and are not timed."""
    setup = setup_of()
    app = open_app(Library([setup.game]))
    _by_turns(app, setup, frames)  # or the guest, who is ahead, would make every pose for both
    figures = _by_turns(app, setup, frames)
    app.close()
    for count in (2, 4):
        figures |= _traffic(setup, count, frames * UNSEEN_TICKS)
    return app.window.renderer, figures


def _by_turns(app: App, setup: Setup, frames: int) -> Figures:
    from blockbuddies.home.simulated import Homes
    from blockbuddies.net.lossy import Network

    homes = Homes(setup, len(setup.seats) - 1, Network(0))
    # As many homes play between the local frames, since whatever runs there slows the frame that follows.
    strangers = Homes(setup, len(setup.seats) - 2, Network(1))
    guest, *others = homes.guests
    while not guest.session:
        homes.frame()
        strangers.frame()
    at_home = _AtHome(guest.session.setup, guest.session.lanes.at)
    screens = {"online": BenchScreen(app.ui, guest.session), "local": BenchScreen(app.ui, at_home)}
    # At home it stays a little behind, where every command has come.
    warm_up = {"online": 4 * WARM_UP_FRAMES, "local": 3 * WARM_UP_FRAMES}
    times: dict[str, list[float]] = {"online": [], "local": []}
    for turn in range(1 + max(1, frames // TURN_FRAMES)):
        for name, screen in screens.items():
            app.ui.screens[:] = [screen]
            screen.stage.root.show()
            screens["local" if name == "online" else "online"].stage.root.hide()
            if not turn:
                screen.layout()
                app.frame(0)
            for _ in range(min(frames, TURN_FRAMES) if turn else warm_up[name]):
                if name == "online":
                    homes.frame([homes.host, *others])
                else:
                    strangers.frame()
                began = time.perf_counter()
                if name == "online":
                    guest.home.update(homes.network.now)
                app.frame(1 / TICKS_PER_SECOND)
                if name == "online":
                    guest.room.flush()
                if turn:
                    times[name].append((time.perf_counter() - began) * 1000)
    app.ui.screens[:] = screens.values()
    app.ui.screens.pop_to(None)
    return summary(times["online"], times["local"])


def _traffic(setup: Setup, count: int, ticks: int) -> Figures:
    """The stalls and the traffic of whichever of `count` homes fares worst."""
    from blockbuddies.home.simulated import Homes
    from blockbuddies.net.lossy import Network

    homes = Homes(setup, count - 1, Network(count))
    while not all(home.session and (home.session.now >= ticks or home.done) for home in homes.all):
        homes.frame()
    sessions = [home.session for home in homes.all if home.session]
    sent = max(guest.room.bytes_sent for guest in homes.guests) / (homes.network.now - 1)
    return {
        f"stalled_{count}": max(each.stalled_ticks / each.now for each in sessions),
        "guest_kb_s": sent / 1000,
    }


def scene(setup_of: Callable[[], Setup]) -> Callable[[float, int], tuple[str, Figures]]:
    """Its match has four seats, each in a home of its own."""
    return partial(visiting, setup_of)
