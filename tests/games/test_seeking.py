import esper
import pytest

from blockbuddies.app.replays import timeline
from blockbuddies.app.replays.timeline import Timeline
from blockbuddies.catalog import GAMES
from blockbuddies.components import Clock
from blockbuddies.components.tag.events import Tagged
from blockbuddies.games.tag.highlight import deciding_tag
from blockbuddies.session import Live, Playback
from blockbuddies.storage.replays import Replay
from tests.helpers import setup_of

MODES = [(game.id, mode) for game in GAMES.values() for mode in game.modes]


@pytest.mark.parametrize(("game", "mode"), MODES)
def test_seeking_back_and_forth_finds_the_match_as_it_was_played(game, mode):
    seats = ["normal"] * max(GAMES[game].mode(mode).seats)
    with Live(setup_of(game, seats, mode=mode)) as live:
        seen = {}
        for tick in (0, 299, 300, 700):
            live.run(until_tick=tick)
            seen[tick] = (live.report(), live.match.checksum())
        line = Timeline(live.replay())
        with Playback(live.replay()) as playback:
            for tick in (700, 0, 300, 299, 700):
                line.wind(playback, tick)
                assert (playback.report(), playback.match.checksum()) == seen[tick]
        line.close()


def test_a_long_replay_of_unknown_length_is_surveyed_later_with_few_snapshots(monkeypatch):
    monkeypatch.setattr(timeline, "HEAD_START_TICKS", 100)
    monkeypatch.setattr(timeline, "MOST_SNAPSHOTS", 4)
    replay = Replay(setup_of(round_ticks=5000), [])
    line = Timeline(replay)
    assert (line.length, line.reaches(101)) == (100, False)
    line.survey(seconds=600)
    assert line.length == 5000
    assert len(line.snapshots) <= 4
    with Playback(replay) as playback:
        line.wind(playback, 4321)
        assert playback.match.the(Clock).elapsed == 4321
    line.close()


def test_the_deciding_tag_is_the_last_and_a_flashback_meets_it_again():
    with Live(setup_of("tag", ["hard", "easy"], points_to_win=2, round_ticks=600, break_ticks=1)) as live:
        tags, answers = [], set()
        while not live.finished:
            tick = live.match.ticks
            tags += [(tick, event) for event in live.step() if isinstance(event, Tagged)]
            answers.add(deciding_tag(live.match))
        tick, tag = tags[-1]
        assert answers == {None, tick}
        end = live.report()
        with live.flashback(tick, before=30, after=10) as again:
            assert again.match.ticks == tick - 30
            again.run(until_tick=tick)
            assert tag in again.step()
            again.run()
            assert again.match.ticks == tick + 10
        assert live.report() == end


def test_no_tag_decides_a_match_whose_last_round_had_none():
    with Live(setup_of("tag", points_to_win=1, round_ticks=10)) as live:
        live.run()
        assert deciding_tag(live.match) is None


def test_a_closed_match_cannot_be_read_and_leaves_no_world_behind():
    worlds = esper.list_worlds()
    match = setup_of().start()
    match.close()
    match.close()
    with pytest.raises(RuntimeError, match="closed"):
        match.every(Clock)
    assert esper.list_worlds() == worlds
