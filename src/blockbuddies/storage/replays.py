"""Replays: a setup and a list of commands, as JSON."""

import contextlib
import re
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path
from typing import Annotated, Any

import msgspec

from blockbuddies.catalog import DEFAULT_MODE, HUMAN, Setup, game_named
from blockbuddies.core.commands import Command
from blockbuddies.core.errors import UserError
from blockbuddies.storage.files import data_folder, read_text, write_atomically
from blockbuddies.storage.rules import rules_for

FORMAT = 1
LIMIT_MB = 16
NEWEST_KEPT = 100

# Only files that still have the name that the game gave them are ever pruned.
_AUTOMATIC_NAME = re.compile(r"\d{4}-\d\d-\d\d_\d{6}_\d{6}_[a-z]+\.json")

Natural = Annotated[int, msgspec.Meta(ge=0)]


@dataclass(frozen=True)
class Replay:
    setup: Setup
    commands: list[tuple[int, Command]]  # each with its tick
    ticks: int | None = None  # None runs to the end of the match


class _Versioned(msgspec.Struct):
    format: Annotated[int, msgspec.Meta(ge=1)]


class _File(_Versioned, kw_only=True):
    game: str
    mode: str = DEFAULT_MODE
    seed: int
    seats: tuple[str, ...] | None = None
    ticks: Natural | None = None
    rules: dict[str, Any] = {}
    commands: list[tuple[Natural, int, str]]


def load(path: Path) -> Replay:
    text = read_text(path, LIMIT_MB)
    try:
        version = msgspec.json.decode(text, type=_Versioned).format
        if version > FORMAT:
            raise UserError(f"it has format {version}, from a newer release; update the game to watch it")
        return _from_file(msgspec.json.decode(text, type=_File))
    except (msgspec.DecodeError, RecursionError) as error:
        raise UserError(f"{path} is damaged or not a replay: {error}") from error
    except UserError as error:
        raise UserError(f"{path}: {error}") from error


def _from_file(file: _File) -> Replay:
    game = game_named(file.game)
    seats = (HUMAN,) * len(game.default_seats) if file.seats is None else file.seats
    setup = Setup(game, file.mode, seats, file.seed, rules_for(game, file.mode, file.rules))
    for number, (_, seat, action) in enumerate(file.commands, start=1):
        if not 1 <= seat <= len(seats):
            raise UserError(f"command {number} is for seat {seat}, but the seats are 1 to {len(seats)}")
        if action not in game.actions:
            raise UserError(f"command {number} has the action {action[:40]!r}, which {game.name} lacks")
    return Replay(setup, [(tick, Command(seat, action)) for tick, seat, action in file.commands], file.ticks)


def encode(replay: Replay) -> bytes:
    setup = replay.setup
    file = _File(
        format=FORMAT,
        game=setup.game.name,
        mode=setup.mode,
        seed=setup.seed,
        seats=setup.seats,
        ticks=replay.ticks,
        rules=msgspec.to_builtins(setup.rules),
        commands=[(tick, command.seat, command.action) for tick, command in replay.commands],
    )
    return msgspec.json.encode(file) + b"\n"


def save(replay: Replay) -> Path:
    """Add a replay to the player's folder, and prune the oldest."""
    folder = data_folder() / "replays"
    path = folder / f"{datetime.now(UTC):%Y-%m-%d_%H%M%S_%f}_{replay.setup.game.name}.json"
    write_atomically(path, encode(replay))
    earlier = sorted(
        file for file in folder.iterdir() if _AUTOMATIC_NAME.fullmatch(file.name) and file != path
    )
    for old in earlier[: 1 - NEWEST_KEPT]:
        with contextlib.suppress(OSError):  # one that is in use goes next time
            old.unlink()
    return path
