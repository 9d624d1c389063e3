"""What is said about a replay."""

from datetime import date, datetime

from blockbuddies.core.game import HUMAN, Ends, Game
from blockbuddies.core.language import N_, NC_, joined
from blockbuddies.core.words import clock
from blockbuddies.storage.replays import LONGEST_TICKS, Header, Summary
from blockbuddies.ui.dates import short_date


def local_time(when: datetime, today: date) -> str:
    local = when.astimezone()
    time = f"{local:%H:%M}"
    days = {0: N_("Today, {time}", time=time), 1: N_("Yesterday, {time}", time=time)}
    return days.get((today - local.date()).days) or joined(", ", (short_date(local), time))


def length(header: Header) -> str:
    if header.ticks is None:
        return ""
    return clock(header.ticks) if header.ticks <= LONGEST_TICKS else N_("Over an hour")


def players(header: Header, game: Game) -> str:
    seats = (header.seats or (HUMAN,) * len(game.default_seats))[: game.most_seats]
    names = dict(enumerate((header.summary or Summary()).players, start=1))
    return joined(
        ", ", (_player(names.get(seat, f"P{seat}"), kind) for seat, kind in enumerate(seats, start=1))
    )


def _player(name: str, kind: str) -> str:
    bots = {
        # Translators: a bot, with its skill.
        "easy": N_("{name} (easy)", name=name),
        "normal": N_("{name} (normal)", name=name),
        "hard": N_("{name} (hard)", name=name),
    }
    return bots.get(kind, name)


def result(header: Header, game: Game) -> str:
    if not header.summary:
        return ""
    endless = game.mode(header.mode).ends is Ends.NEVER
    return header.summary.result or ("" if endless else NC_("replay", "Unfinished"))
