"""Replays: a setup and a list of commands, as JSON."""

import contextlib
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cache, partial
from itertools import combinations
from pathlib import Path
from typing import Annotated, Any, TypeVar, cast

import msgspec

from blockbuddies.core.buddies import MOST_PLAYERS, Buddy
from blockbuddies.core.commands import Command
from blockbuddies.core.controls import FULL_LEAN, LEAN, is_lean
from blockbuddies.core.errors import UserError
from blockbuddies.core.game import DEFAULT_MODE, HUMAN, Ends, Game
from blockbuddies.core.language import N_, NC_, counted, joined, recalled
from blockbuddies.core.library import Library
from blockbuddies.core.names import clean
from blockbuddies.core.setup import Setup
from blockbuddies.core.tick import LONGEST_MATCH_TICKS, TICKS_PER_SECOND
from blockbuddies.core.words import listed
from blockbuddies.storage.files import MEGABYTE, data_folder, decode_json, read_text, write_atomically
from blockbuddies.storage.replay_limits import first_excess
from blockbuddies.storage.replay_names import in_order_of_play, next_path
from blockbuddies.storage.rules import rules_for
from blockbuddies.storage.save_queue import Save

FORMAT = 2  # which adds boosts and buddies
LIMIT_MB = 16
NEWEST_KEPT = 100
AFTERMATH_TICKS, LONGEST_TICKS = 10 * TICKS_PER_SECOND, LONGEST_MATCH_TICKS  # for a mode with no clock

Natural = Annotated[int, msgspec.Meta(ge=0)]


class Summary(msgspec.Struct, frozen=True):
    """Words for a list, which could otherwise be had only by playing the match through."""

    players: tuple[str, ...] = ()
    result: str = ""  # empty if the match was left


@dataclass(frozen=True)
class Replay:
    setup: Setup
    commands: list[tuple[int, Command]]  # each with its tick
    ticks: int | None = None  # None runs to the end of the match
    summary: Summary | None = None

    @property
    def names(self) -> list[str]:
        """By seat, as far as the file gives them."""
        return [clean(name) for name in self.summary.players] if self.summary else []


class _Command(msgspec.Struct, array_like=True, forbid_unknown_fields=True):
    """A command as it is read. Only a pointer or a stick has x and y, but some files hold nulls there."""

    tick: Natural
    seat: int
    action: str
    x: int | None = None
    y: int | None = None


class Header(msgspec.Struct, kw_only=True):
    """The part of a file that is quick to read."""

    format: int
    game: str
    mode: str = DEFAULT_MODE
    seed: int
    seats: tuple[str, ...] | None = None
    ticks: Natural | None = None
    summary: Summary | None = None
    boosts: tuple[int, ...] = ()
    buddies: tuple[Buddy, ...] = ()


class _File(Header, kw_only=True):
    rules: dict[str, Any] = {}
    commands: list[_Command]


H = TypeVar("H", bound=Header)
T = TypeVar("T")


def folder() -> Path:
    return data_folder() / "replays"


def load(path: Path, games: Library) -> Replay:
    return _read(path, _File, partial(_from_file, games))


def load_header(path: Path, games: Library) -> Header:
    """Its game and mode are known ones, but the rest of the file has not been checked."""
    return _read(path, Header, partial(_known, games))


def _read(path: Path, kind: type[H], check: Callable[[H], T]) -> T:
    text = read_text(path, LIMIT_MB)
    try:
        return check(decode_json(text, kind, FORMAT))
    except msgspec.DecodeError as error:
        raise UserError(
            N_("{path} is damaged or not a replay: {detail}", path=str(path), detail=str(error)),
            N_("damaged or not a replay: {detail}", detail=str(error)),
        ) from error
    except UserError as error:
        raise UserError(joined(": ", (str(path), str(error))), error.cause) from error


def _known(games: Library, header: Header) -> Header:
    game = games.named(header.game)
    game.mode(header.mode)
    if header.summary:
        header.summary = _translatable(header.summary, game)
    return header


def _translatable(summary: Summary, game: Game) -> Summary:
    """It is stored in English, so the game's own words are found again by their English."""
    own = {side.name: side.name for side in game.sides}
    players = tuple(own.get(name, name) for name in summary.players)
    seated = players[:MOST_PLAYERS]
    results = (
        NC_("result", "Draw"),
        *(N_("{name} wins", name=name) for name in seated),
        *(N_("{names} win", names=listed(pair)) for pair in combinations(seated, 2)),
        *(counted("{count} winner", "{count} winners", count) for count in range(3, len(seated))),
    )
    result = next((each for each in results if each == summary.result), recalled(summary.result))
    return Summary(players, result)


def _from_file(games: Library, file: _File) -> Replay:
    game = games.named(file.game)
    seats = (HUMAN,) * len(game.default_seats) if file.seats is None else file.seats
    buddies = tuple(msgspec.structs.replace(buddy, name=clean(buddy.name)) for buddy in file.buddies)
    rules = rules_for(game, file.mode, {**game.mode(file.mode).options.earlier, **file.rules})
    setup = Setup(game, file.mode, seats, file.seed, rules, file.boosts, buddies)
    commands = [
        (each.tick, _checked(each, number, setup)) for number, each in enumerate(file.commands, start=1)
    ]
    if excess := first_excess(commands):
        raise UserError(f"at tick {excess[0]} it passes the limit of {excess[1]}")
    ticks = file.ticks
    if setup.declaration.ends is not Ends.BY_ITSELF:
        # It might never end by itself, so it stops a little after its last command.
        ticks = max((tick for tick, _ in commands), default=0) + AFTERMATH_TICKS if ticks is None else ticks
        if ticks > LONGEST_TICKS:
            raise UserError(f"it is longer than the limit of {LONGEST_TICKS} ticks")
    return Replay(setup, commands, ticks, file.summary)


def _checked(stored: _Command, number: int, setup: Setup) -> Command:
    game, seats, action = setup.game, len(setup.seats), stored.action
    if not 1 <= stored.seat <= seats:
        raise UserError(f"command {number} is for seat {stored.seat}, but the seats are 1 to {seats}")
    if action not in game.actions:
        raise UserError(f"command {number} has the action {action[:40]!r}, which {game.id} lacks")
    if action not in game.controls.with_coordinates:
        return Command(stored.seat, action)
    if stored.x is None or stored.y is None:
        raise UserError(f"command {number} needs x and y after {action!r}")
    if action == LEAN and not is_lean((stored.x, stored.y)):
        raise UserError(f"command {number} leans further than {FULL_LEAN}")
    return Command(stored.seat, action, (stored.x, stored.y))


def encode(replay: Replay) -> bytes:
    return _encode(replay, _encode_commands(replay.commands))


def _encode_commands(commands: list[tuple[int, Command]]) -> bytes:
    """The inside of their JSON array."""
    stored = [(tick, each.seat, each.action, *(each.at or ())) for tick, each in commands]
    return msgspec.json.encode(stored)[1:-1]


def _encode(replay: Replay, commands: bytes) -> bytes:
    setup = replay.setup
    file = _File(
        format=FORMAT,
        game=setup.game.id,
        mode=setup.mode,
        seed=setup.seed,
        seats=setup.seats,
        ticks=replay.ticks,
        summary=replay.summary,
        boosts=setup.boosts,
        buddies=setup.buddies,
        rules=msgspec.to_builtins(setup.rules),
        commands=cast(list[_Command], msgspec.Raw(b"[%b]" % commands)),
    )
    return msgspec.json.encode(file) + b"\n"


def save(replay: Replay, games: Library) -> Path:
    """Add a replay to the player's folder, and prune the oldest."""
    file = ReplayFile(games)
    file.saving(replay).write()
    assert file.path
    return file.path


class ReplayFile:
    """The file of one match, which is written again as the match grows."""

    def __init__(self, games: Library) -> None:
        self._games, self._folder = games, folder()
        self.path: Path | None = None  # from the first try to write it
        self.ticks: int | None = 0  # how many are on disk
        self._commands, self._command_count = b"", 0  # those that `saving_so_far` has encoded

    def saving(self, replay: Replay) -> Save:
        """The save for a match that has ended or is left. It also prunes the oldest replays."""
        data = cache(partial(_within_limits, replay))
        return Save("replay", lambda: _prune(self._write(replay, data()), self._games))

    def saving_so_far(self, replay: Replay) -> Save:
        """The save for a match in play. Python's threads take turns, so it does as little as it can."""

        def write() -> None:
            if data := self._extended(replay):
                self._write(replay, data)

        return Save("replay", write)

    def _extended(self, replay: Replay) -> bytes | None:
        """Only new commands are checked and encoded. Past a limit, the file stays as it last was."""
        new = replay.commands[self._command_count :]
        # The limits on a pointer are for a whole match.
        checked = replay.commands if replay.setup.game.pointer_actions else new
        if (replay.ticks or 0) > LONGEST_TICKS or first_excess(checked):
            return None
        self._commands = b",".join(filter(None, (self._commands, _encode_commands(new))))
        self._command_count = len(replay.commands)
        data = _encode(replay, self._commands)
        return data if len(data) <= LIMIT_MB * MEGABYTE else None

    def _write(self, replay: Replay, data: bytes) -> Path:
        self.path = self.path or next_path(self._folder, replay.setup.game.id)
        write_atomically(self.path, data)
        self.ticks = replay.ticks
        return self.path


def _prune(latest: Path, games: Library) -> None:
    others = [name.path for name in in_order_of_play(latest.parent) if not name.kept and name.path != latest]
    for old in others[NEWEST_KEPT - 1 :]:
        with contextlib.suppress(OSError, UserError):  # one that is in use goes next time
            load(old, games)  # one that is damaged, or from a newer release, is left alone
            old.unlink()


def _within_limits(replay: Replay) -> bytes:
    """As much of its beginning as `load` will take."""
    if replay.setup.declaration.ends is not Ends.BY_ITSELF and (replay.ticks or 0) > LONGEST_TICKS:
        replay = _cut(replay, LONGEST_TICKS)
    if excess := first_excess(replay.commands):
        replay = _cut(replay, excess[0])
    while len(data := encode(replay)) > LIMIT_MB * MEGABYTE:
        if not replay.commands:
            raise UserError(N_("it would be over the limit of {limit} MB", limit=LIMIT_MB))
        fitting = len(replay.commands) * LIMIT_MB * MEGABYTE // len(data)
        replay = _cut(replay, replay.commands[fitting][0])
    return data


def _cut(replay: Replay, ticks: int) -> Replay:
    return replace(replay, commands=[each for each in replay.commands if each[0] < ticks], ticks=ticks)
