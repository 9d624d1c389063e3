"""Replays: a setup and a list of commands, as JSON."""

import contextlib
import re
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path
from typing import Annotated, Any

import msgspec

from blockbuddies.catalog import DEFAULT_MODE, HUMAN, Ends, Setup, game_named
from blockbuddies.core.commands import Command
from blockbuddies.core.errors import UserError
from blockbuddies.core.tick import TICKS_PER_SECOND
from blockbuddies.storage.files import data_folder, decode_json, read_text, write_atomically
from blockbuddies.storage.rules import rules_for

FORMAT = 1
LIMIT_MB = 16
NEWEST_KEPT = 100
AFTERMATH_TICKS, LONGEST_TICKS = 10 * TICKS_PER_SECOND, 3600 * TICKS_PER_SECOND  # for a mode with no clock

# Only files that still have the name that the game gave them are ever pruned.
_AUTOMATIC_NAME = re.compile(r"\d{4}-\d\d-\d\d_\d{6}_\d{6}_[a-z]+\.json")

Natural = Annotated[int, msgspec.Meta(ge=0)]


@dataclass(frozen=True)
class Replay:
    setup: Setup
    commands: list[tuple[int, Command]]  # each with its tick
    ticks: int | None = None  # None runs to the end of the match


class _Command(msgspec.Struct, array_like=True, omit_defaults=True, forbid_unknown_fields=True):
    tick: Natural
    seat: int
    action: str
    x: int | None = None
    y: int | None = None


class _File(msgspec.Struct, kw_only=True):
    format: int
    game: str
    mode: str = DEFAULT_MODE
    seed: int
    seats: tuple[str, ...] | None = None
    ticks: Natural | None = None
    rules: dict[str, Any] = {}
    commands: list[_Command]


def load(path: Path) -> Replay:
    text = read_text(path, LIMIT_MB)
    try:
        return _from_file(decode_json(text, _File, FORMAT))
    except msgspec.DecodeError as error:
        raise UserError(f"{path} is damaged or not a replay: {error}") from error
    except UserError as error:
        raise UserError(f"{path}: {error}") from error


def _from_file(file: _File) -> Replay:
    game = game_named(file.game)
    seats = (HUMAN,) * game.most_seats if file.seats is None else file.seats
    setup = Setup(game, file.mode, seats, file.seed, rules_for(game, file.mode, file.rules))
    commands = [
        (each.tick, _checked(each, number, setup)) for number, each in enumerate(file.commands, start=1)
    ]
    ticks = file.ticks
    if setup.recipe.ends is not Ends.BY_ITSELF:
        # It might never end by itself, so it stops a little after its last command.
        ticks = max((tick for tick, _ in commands), default=0) + AFTERMATH_TICKS if ticks is None else ticks
        if ticks > LONGEST_TICKS:
            raise UserError(f"it is longer than the limit of {LONGEST_TICKS} ticks")
    return Replay(setup, commands, ticks)


def _checked(stored: _Command, number: int, setup: Setup) -> Command:
    game, seats, action = setup.game, len(setup.seats), stored.action
    if not 1 <= stored.seat <= seats:
        raise UserError(f"command {number} is for seat {stored.seat}, but the seats are 1 to {seats}")
    if action not in game.actions:
        raise UserError(f"command {number} has the action {action[:40]!r}, which {game.name} lacks")
    if action not in game.pointer_actions:
        return Command(stored.seat, action)
    if stored.x is None or stored.y is None:
        raise UserError(f"command {number} needs x and y after {action!r}")
    return Command(stored.seat, action, (stored.x, stored.y))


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
        commands=[_Command(tick, each.seat, each.action, *(each.at or ())) for tick, each in replay.commands],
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
