"""A replay plays, with no controls in the picture. viewer.py adds them."""

from blockbuddies.app.match_screen import MatchScreen
from blockbuddies.session import Playback
from blockbuddies.storage.names import clean
from blockbuddies.storage.replays import Replay
from blockbuddies.ui.screen import Ui
from blockbuddies.ui.view import Phase


class WatchScreen(MatchScreen):
    again_label = "Watch again"
    leave_label = "Close"

    def __init__(self, ui: Ui, replay: Replay, from_tick: float = 0) -> None:
        self._replay = replay
        session = Playback(replay)
        session.run(until_tick=from_tick)
        super().__init__(ui, session, Phase.PLAYING)
        self.names = [clean(name) for name in replay.summary.players] if replay.summary else ()

    def restart(self) -> None:
        self.switch_to(Playback(self._replay), Phase.PLAYING)

    def leave(self) -> None:
        self.ui.pop_to(None)
