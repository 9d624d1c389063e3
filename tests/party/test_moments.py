"""Which moments a cup's ending shows, and that they are found again another day."""

import shutil
from unittest.mock import Mock

import pytest

from blockbuddies.app.skip_vote import SkipVote
from blockbuddies.catalog import GAMES
from blockbuddies.party.cup.moments import Candidate, Moment, best_moment, chosen
from blockbuddies.storage import replays
from blockbuddies.storage.moments import Moments
from blockbuddies.storage.replay_names import in_order_of_play
from tests.helpers import SAMPLES, setup_of
from tests.party.households import pad

FEATS = {feat.id: feat for feat in GAMES["sumo"].mode("classic").feats}


def best_of(*deeds):
    return best_moment([(tick, FEATS[id], seat) for tick, id, seat in deeds], seat=1)


def candidate(game, hero, drama, by_person=True, replay="", seat=1):
    return Candidate(game, replay, hero, by_person, Moment(seat, "shoves", 1, 0, 200, drama))


@pytest.mark.parametrize(
    "deeds",
    [
        [(500, "swims", 1), (560, "swims", 1)],
        [(500, "ring_outs", 1), (520, "swims", 1)],
        [(500, "shoves", 1), (500, "tumbles", 1)],  # by their own bomb
        [(500, "ring_outs", 2)],
    ],
)
def test_a_fall_or_anothers_feat_is_nobodys_best_moment(deeds):
    assert best_of(*deeds) is None


def test_a_moment_counts_just_what_its_clip_shows():
    ticks = (100, 900, 1000, 1080, 2000)
    moment = best_of(
        *((tick, "ring_outs", 1) for tick in ticks),
        (870, "shoves", 1),
        (950, "ring_outs", 2),
        (960, "swims", 2),
    )
    shown = [tick for tick in ticks if moment.first_tick <= tick < moment.last_tick]
    assert (moment.feat, moment.times, shown) == ("ring_outs", 3, [900, 1000, 1080])


def test_people_come_before_bots_and_take_turns_and_no_game_comes_twice():
    best, other, second = (
        candidate("sumo", "Ana", 9),
        candidate("ball", "Bo", 1),
        candidate("paint", "Ana", 7),
    )
    rest = candidate("tag", "Bolt", 99, False), candidate("sumo", "Bo", 8), candidate("rope", "Ana", 6)
    assert chosen([*rest, best, other, second]) == [second, other, best]


def test_moments_outlast_a_quit_and_the_keeping_of_a_replay_but_not_its_loss_or_another_cup():
    def games_shown(cup):
        return [replay.setup.game.id for _, replay in Moments(GAMES).best(cup)]

    for drama, game in enumerate(("sumo", "paint", "towers", "crumble")):
        replay = replays.Replay(setup_of(game), [], 300)
        name = replays.save(replay, GAMES).name
        found = [candidate(game, "Ana", drama, replay=name), candidate(game, "Ana", 99, replay=name, seat=9)]
        Moments(GAMES).add("cup", name, replay, found)
    assert (games_shown("cup"), games_shown("another")) == (["paint", "towers", "crumble"], [])

    crumble, towers, *_ = in_order_of_play(replays.folder())
    crumble.path.rename(crumble.path_if(kept=True))
    towers.path.write_text("{")
    assert games_shown("cup") == ["sumo", "paint", "crumble"]


def test_a_host_cannot_skip_what_its_visitors_are_shown_too(street):
    host, guest = street.start("host"), street.start("guest")
    host.press(pad(1))
    guest.press(pad(1))
    shell = Mock(players=host.players)
    assert SkipVote(shell, in_every_home=True).ask()
    host.invite()
    guest.visit(host)
    assert (SkipVote(shell, in_every_home=True).ask(), SkipVote(shell).ask()) == (False, True)
    assert SkipVote(Mock(players=guest.players), in_every_home=True).ask()


def test_the_first_format_opens(home):
    replays.folder().mkdir(parents=True)
    shutil.copy(SAMPLES / "sumo-arena-2.json", replays.folder() / "2027-01-02_120000_000000_sumo.json")
    shutil.copy(SAMPLES / "moments-1.json", home / "moments.json")
    [(found, replay)] = Moments(GAMES).best("first")
    assert (found.moment, replay.setup.game.id) == (Moment(1, "shoves", 2, 300, 560, 4), "sumo")
