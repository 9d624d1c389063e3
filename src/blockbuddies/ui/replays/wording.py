"""What is said about a replay."""

from datetime import date, datetime

from blockbuddies.catalog import GAMES
from blockbuddies.core.game import HUMAN, SKILLS, Ends
from blockbuddies.core.words import clock
from blockbuddies.storage.replays import LONGEST_TICKS, Header, Summary


def local_time(when: datetime, today: date) -> str:
    local = when.astimezone()
    days = {0: "Today", 1: "Yesterday"}
    day = days.get((today - local.date()).days, f"{local.day} {local:%b %Y}")
    return f"{day}, {local:%H:%M}"


def length(header: Header) -> str:
    if header.ticks is None:
        return ""
    return clock(header.ticks) if header.ticks <= LONGEST_TICKS else "Over an hour"


def players(header: Header) -> str:
    game = GAMES[header.game]
    seats = (header.seats or (HUMAN,) * len(game.default_seats))[: game.most_seats]
    names = dict(enumerate((header.summary or Summary()).players, start=1))
    return ", ".join(
        names.get(seat, f"P{seat}") + (f" ({kind})" if kind in SKILLS else "")
        for seat, kind in enumerate(seats, start=1)
    )


def result(header: Header) -> str:
    if not header.summary:
        return ""
    endless = GAMES[header.game].mode(header.mode).ends is Ends.NEVER
    return header.summary.result or ("" if endless else "Unfinished")
