"""What a GPU would leave of an island game's best frame: `python -m tools.gpu_bench GAME...`.

It needs llvmpipe. Mesa fills no pixels in this process, so the reference frame is drawn by another,
and the two take turns.
"""

import multiprocessing
import os
import sys
from concurrent.futures import ProcessPoolExecutor
from functools import cache, partial
from unittest import mock

from blockbuddies.app.app import App
from blockbuddies.app.window import Window
from blockbuddies.bench import measure
from blockbuddies.catalog import GAMES
from blockbuddies.components import Clock
from blockbuddies.core.buddies import MOST_PLAYERS
from blockbuddies.core.game import DEFAULT_MODE
from blockbuddies.core.tick import TICKS_PER_SECOND
from blockbuddies.render import llvmpipe
from blockbuddies.session import Live

FRAMES = 1800


@cache
def _reference_app() -> App:
    app = measure.open_app(GAMES)
    measure.reference_frame(app.window)
    app.window.base.pixel2d.hide()
    return app


def _reference_turn() -> list[float]:
    return measure.frame_times(_reference_app().window.base.graphics_engine.render_frame, measure.TURN_FRAMES)


# Kept pictures are shown as on a GPU, since Mesa would still copy every pixel of a blit.
@mock.patch.object(llvmpipe, "is_reachable", mock.Mock(return_value=False))
def main() -> None:
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as other:
        other.submit(_reference_turn).result()  # it starts before it could inherit the setting
        os.environ["LP_NO_RAST"] = "1"
        app = App(Window(measure.SIZE, vsync=False), GAMES, personal=False, graphics="best")
        app.ui.speaker.set_volumes(0, 0)
        draw = partial(app.frame, 1 / TICKS_PER_SECOND)
        for game in sys.argv[1:]:
            session = Live(measure.hard_bots(GAMES[game], DEFAULT_MODE, seats=MOST_PLAYERS))
            app.ui.screens.pop_to(None)
            app.ui.screens.push(measure.BenchScreen(app.ui, session))
            measure.frame_times(draw, measure.WARM_UP_FRAMES + session.match.the(Clock).count_in)
            times, baseline = [], []
            for _ in range(FRAMES // measure.TURN_FRAMES):
                times += measure.frame_times(draw, measure.TURN_FRAMES)
                baseline += other.submit(_reference_turn).result()
            figures = measure.summary(times, baseline)
            print(
                game,
                "{mean_ms:.1f} ms of {baseline_ms:.1f}: {mean_ratio:.2f}".format_map(figures),
                flush=True,
            )
        app.close()


if __name__ == "__main__":
    main()
