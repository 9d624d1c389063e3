"""An unexpected error, in a real process. As a program, this is the game with the faults it is given."""

import subprocess
import sys
from pathlib import Path

import pytest

from blockbuddies import cli
from blockbuddies.app.app import App
from blockbuddies.catalog import GAMES
from blockbuddies.controls.menu import Move
from blockbuddies.core.commands import Command
from blockbuddies.games.blocks import builds
from blockbuddies.games.blocks.ui.free import FreeView
from blockbuddies.storage import error_log, replays
from blockbuddies.ui.crash import CrashCard
from blockbuddies.ui.widgets import Label
from tests.window.tidy import assert_tidy

pytestmark = pytest.mark.usefixtures("display")


def crash(*faults):
    """Returns the words on the last screen, and standard error."""
    command = [sys.executable, "-m", "tests.window.test_crash", *faults]
    game = subprocess.run(command, cwd=Path(__file__).parents[2], capture_output=True, text=True, timeout=120)
    assert game.returncode == cli.CRASHED, game.stderr
    return game.stdout, game.stderr


def test_the_replay_the_build_and_a_log_are_saved_and_the_player_is_told_where(home):
    shown, printed = crash()
    [replay], [log], [build] = home.glob("replays/*"), home.glob("logs/*"), builds.SHELF.listed()
    assert replays.load(replay, GAMES).commands == [(0, Command(1, "place"))]
    assert (len(builds.SHELF.load(build).blocks), "in the Gallery" in shown) == (1, True)
    assert "RuntimeError: a fault in react" in log.read_text()
    assert all(str(path) in words for path in (replay, log) for words in (shown, printed))


def test_more_errors_while_closing_and_a_window_that_cannot_draw_lose_nothing(home):
    shown, printed = crash("outcome", "close", "window")
    [replay], [log] = home.glob("replays/*"), home.glob("logs/*")
    assert (shown, len(replays.load(replay, GAMES).commands), len(builds.SHELF.listed())) == ("", 1, 1)
    assert "a fault in react" in log.read_text()
    assert log.read_text().count("RuntimeError: a fault") > 1
    assert all(str(path) in printed for path in (replay, log))


def test_with_a_disk_that_cannot_be_written_it_says_so_and_prints_the_log(home):
    home.write_text("a file where the folder should be")
    shown, printed = crash()
    assert all(f"The {what} was not saved" in shown for what in ("build", "replay", "log"))
    assert "RuntimeError: a fault in react" in printed


def test_the_card_fits_a_narrow_window_and_ignores_presses_meant_for_the_match(player):
    player.resize(360, 640)
    player.ui.screens.push(CrashCard(player.ui, [f"The log is in {'/a-long-folder' * 8}/error.log"] * 3))
    player.tap("enter")
    assert player.app.running
    assert_tidy(player, player.top.content)
    player.wait(2)
    player.tap("enter")
    assert not player.app.running


def test_an_error_with_no_window_is_logged_and_only_the_newest_logs_stay(home, monkeypatch, capsys):
    monkeypatch.setattr("blockbuddies.headless.simulate", fault("simulate"))
    monkeypatch.setattr(error_log, "NEWEST_KEPT", 2)
    assert [cli.main(["simulate", "tag"]) for _ in range(3)] == [cli.CRASHED] * 3
    _, newest = sorted(home.glob("logs/*"))
    assert capsys.readouterr().err.endswith(f"The log is in {newest}\n")
    assert "a fault in simulate" in newest.read_text()


def fault(name):
    def fail(*_):
        raise RuntimeError(f"a fault in {name}")

    return fail


def play_with(faults):
    frame = App.frame

    def steered_frame(app, _):
        top = app.ui.screens[-1]
        if isinstance(top, CrashCard):
            (fault("window") if "window" in faults else frame)(app, 2)
            print(*(widget.text for widget in top.content.walk() if isinstance(widget, Label)))
            top.move(Move.ACCEPT)
        else:
            top.move(Move.START)
            app.ui.screens[-1].press(Command(1, "place"))
            for name in {"react", *faults} - {"window"}:
                setattr(FreeView, name, fault(name))
            frame(app, 1 / 60)

    App.frame = steered_frame
    return cli.main(["play", "blocks", "--mode", "free", "--size", "320x240"])


if __name__ == "__main__":
    sys.exit(play_with(sys.argv[1:]))
