"""An analogue stick, from a device's readings to a match and its replay."""

import json
import math

import pytest

from blockbuddies.catalog import GAMES
from blockbuddies.components import Buttons
from blockbuddies.components.island.compass import degrees_of
from blockbuddies.controls.leans import Leans
from blockbuddies.core.commands import Command
from blockbuddies.core.errors import UserError
from blockbuddies.island.bot_buttons import BotButtons
from blockbuddies.kit import lean_of, stick_of, way_of
from blockbuddies.session import Live
from blockbuddies.storage import replays
from blockbuddies.testing import playing
from tests.helpers import setup_of


def sent(leans, x, z, in_play=True):
    leans.set(1, x, z)
    return [command.at for command in leans.changes(1 / 60, in_play)]


def test_a_stick_at_rest_or_trembling_sends_nothing_more():
    leans = Leans()
    assert sent(leans, 0.2, -0.1) == []
    assert sent(leans, 0.27, 0) == [(15, 0)]
    assert not any(sent(leans, 0.268 + 0.005 * (-1) ** frame, 0) for frame in range(60))


def test_a_whirled_stick_sends_15_a_second_and_is_let_go_at_once():
    leans = Leans()
    assert sum(len(sent(leans, math.sin(n / 5), math.cos(n / 5))) for n in range(61)) == 16
    assert sent(leans, 0, 0) == [(0, 0)]


def test_it_rests_out_of_play_and_leans_again_afterwards():
    leans = Leans()
    assert [sent(leans, 0, -1, in_play) for in_play in (True, False, True)] == [
        [(0, -100)],
        [(0, 0)],
        [(0, -100)],
    ]
    leans.start_over()
    assert sent(leans, 0, -1) == [(0, -100)]


def test_a_lean_wins_over_keys_and_is_never_longer_than_100():
    with playing(GAMES["ball"]) as play:
        play.hold(1, "left", "back")
        for lean, expected, eighth in (
            ((30, -10), (30, -10), (1, 0)),
            ((100, -100), (70, -70), (1, -1)),
            ((0, 0), (-70, 70), (-1, 1)),
        ):
            play.lean(1, *lean)
            play.step()
            assert (lean_of(play.of(1, Buttons)), stick_of(play.of(1, Buttons))) == (expected, eighth)
            assert lean_of(play.of(2, Buttons)) == (0, 0)


def test_a_test_cannot_lean_too_far_or_in_a_game_without_it():
    with playing(GAMES["ball"]) as play, pytest.raises(ValueError, match="-100 to 100"):
        play.lean(1, 101, 0)
    with playing(GAMES["sumo"]) as play, pytest.raises(ValueError, match="no analogue stick"):
        play.lean(1, 50, 0)


class Leaner:
    def __init__(self):
        self._buttons = BotButtons(1)

    def think(self, match):
        return self._buttons.lean(40, 40)


def test_a_stand_in_keeps_the_seat_while_the_stick_rests_and_lets_go_as_it_gives_it_back():
    with Live(setup_of("ball", ["human"] * 2)) as live:
        for returning, lean in ((Command(1, "+jump"), (0, 0)), (Command(1, "lean", (5, -20)), (5, -20))):
            live.stand_ins[1] = Leaner()
            live.step([Command(1, "lean", (0, 0))])
            assert (live.match.every(Buttons)[0].lean, live.played_by_bots) == ((40, 40), {1})
            live.step([returning])
            assert (live.match.every(Buttons)[0].lean, live.played_by_bots) == (lean, set())


def load(tmp_path, game, commands):
    file = {"format": 2, "game": game, "seed": 0, "commands": commands}
    file["rules"] = json.loads(replays.encode(replays.Replay(setup_of(game, ["human"] * 2), [])))["rules"]
    (tmp_path / "replay.json").write_text(json.dumps(file))
    return replays.load(tmp_path / "replay.json", GAMES)


def test_a_replay_keeps_more_leaning_than_a_pointer_may_travel(tmp_path):
    commands = [[n // 4, 1 + n % 2, "lean", *[100 * (-1) ** n] * 2] for n in range(12_000)]
    assert json.loads(replays.encode(load(tmp_path, "ball", commands)))["commands"] == commands


@pytest.mark.parametrize(
    ("game", "numbers", "cause"),
    [("ball", [0, -101], "further than 100"), ("ball", [], "needs x and y"), ("sumo", [5, 5], "sumo lacks")],
)
def test_a_replay_with_a_wrong_lean_is_refused(tmp_path, game, numbers, cause):
    with pytest.raises(UserError, match=cause):
        load(tmp_path, game, [[0, 1, "lean", *numbers]])


def test_every_direction_comes_back_from_its_way():
    assert [degrees_of(*way_of(degrees, 1000)) for degrees in range(360)] == [*range(360)]
    assert [way_of(degrees, 7) for degrees in (0, 90, 180, -90)] == [(0, 7), (7, 0), (0, -7), (-7, 0)]
