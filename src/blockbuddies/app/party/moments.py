"""The best moments of a cup, which each home finds in the matches that it has played."""

from collections import Counter
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from blockbuddies.app.replays.highlight import Clip
from blockbuddies.core.language import N_, joined
from blockbuddies.core.tick import ticks
from blockbuddies.session import Live, Playback
from blockbuddies.storage.replays import Replay

SHOWN = 3
SPAN_TICKS, BEFORE_TICKS, AFTER_TICKS = ticks(2.5), ticks(1.5), ticks(1)


class Moment(NamedTuple):
    drama: int
    replay: Replay
    tick: int  # of its first feat
    caption: str
    heroes: tuple[int, ...]  # their seats


def best_moment(session: Live) -> Moment | None:
    """The few seconds with the most drama, named after the feat that gave most of it."""
    deeds, sides = session.dramatic_feats, session.setup.sides
    spans = ([each for each in deeds if 0 <= each[0] - first < SPAN_TICKS] for first, _, _ in deeds)
    span = max(spans, key=lambda span: sum(feat.drama for _, feat, _ in span), default=None)
    if not span:
        return None
    counts = Counter((feat, seat) for _, feat, seat in span if 1 <= seat <= len(sides))
    most = max(counts, key=lambda each: each[0].drama * counts[each], default=None)
    deed = joined(", ", (sides[most[1] - 1].name, most[0].words(counts[most]))) if most else ""
    caption = joined(": ", (session.setup.game.short_title, deed))
    drama = sum(feat.drama for _, feat, _ in span)
    return Moment(drama, session.replay(), span[0][0], caption, most[1:] if most else ())


class BestMoments:
    def __init__(self) -> None:
        self._cup, self._by_game = "", dict[str, Moment]()

    def note(self, cup: str, session: Live) -> None:
        """Call it as a match of the cup with that id ends."""
        if cup != self._cup:
            self._cup, self._by_game = cup, {}
        moment, rival = best_moment(session), self._by_game.get(session.setup.game.id)
        if moment and not (rival and rival.drama >= moment.drama):
            self._by_game[session.setup.game.id] = moment

    def clips(self, cup: str) -> list[Clip]:
        """A cup's best moments, each from a different game, with the very best last."""
        if cup != self._cup:
            return []
        best = sorted(self._by_game.values(), key=lambda each: each.drama)[-SHOWN:]
        clips = []
        for number, each in enumerate(best, start=1):
            last = min(each.tick + SPAN_TICKS + AFTER_TICKS, each.replay.ticks or 0)
            heading = N_("Best moment {number} of {count}", number=number, count=len(best))
            playback = partial(_from, replace(each.replay, ticks=last), each.tick - BEFORE_TICKS)
            clips.append(Clip(playback, last, heading, each.caption, spotlight=each.heroes))
        return clips


def _from(replay: Replay, tick: int) -> Playback:
    playback = Playback(replay)
    playback.run(until_tick=tick)
    return playback
