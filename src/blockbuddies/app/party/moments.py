"""The best moments of a cup, which each home finds in the matches that it has played."""

from collections.abc import Collection
from dataclasses import replace
from functools import partial

from blockbuddies.app.replays.highlight import Clip
from blockbuddies.core.language import N_, joined
from blockbuddies.party.cup.moments import Candidate, best_moment
from blockbuddies.party.state import Lineup
from blockbuddies.session import Live, Playback
from blockbuddies.storage.moments import Moments
from blockbuddies.storage.replays import Replay


def candidates_in(session: Live, lineup: Lineup, replay: str, absent: Collection[int]) -> list[Candidate]:
    """Each player's best moment of a match, but for the `absent` seats, in which a bot did the playing."""
    return [
        Candidate(lineup.game, replay, player.id, player.is_person, moment)
        for seat, player in enumerate(lineup.seats, start=1)
        if seat not in absent and (moment := best_moment(session.dramatic_feats, seat))
    ]


def clips_of(moments: Moments, cup: str) -> list[Clip]:
    best, clips = moments.best(cup), []
    for number, (candidate, replay) in enumerate(best, start=1):
        moment, setup = candidate.moment, replay.setup
        feat = next(each for each in setup.declaration.feats if each.id == moment.feat)
        deed = joined(", ", (setup.sides[moment.seat - 1].name, feat.words(moment.times)))
        heading = N_("Best moment {number} of {count}", number=number, count=len(best))
        last = min(moment.last_tick, replay.ticks or 0)
        playback = partial(_from, replace(replay, ticks=last), moment.first_tick)
        caption = joined(": ", (setup.game.short_title, deed))
        clips.append(Clip(playback, last, heading, caption, spotlight=(moment.seat,), in_every_home=True))
    return clips


def _from(replay: Replay, tick: int) -> Playback:
    playback = Playback(replay)
    playback.run(until_tick=tick)
    return playback
