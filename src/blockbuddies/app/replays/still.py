"""One moment of a replay, as its viewer shows it after a seek, without the viewer's bar."""

from blockbuddies.app.match_runner import MatchRunner, Watching
from blockbuddies.session import Playback
from blockbuddies.storage.replays import Replay
from blockbuddies.ui.screen import Screen, Ui
from blockbuddies.ui.theme import Skin


class StillScreen(Screen):
    def __init__(self, ui: Ui, replay: Replay, at_tick: float) -> None:
        super().__init__(ui)
        session = Playback(replay)
        session.run(until_tick=at_tick)
        self.runner = MatchRunner(ui, self.stage, Watching(), session, names=replay.names)
        self.runner.view.show(session)

    @property
    def skin(self) -> Skin:
        return self.runner.view.skin

    def layout(self) -> None:
        self.runner.layout()

    def update(self, seconds: float) -> None:
        self.runner.draw(0, running=True)

    def close(self) -> None:
        self.runner.close()
        super().close()
