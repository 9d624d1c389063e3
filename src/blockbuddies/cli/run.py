"""What each command does. Panda3D is imported only by those that open a window."""

import argparse
import math
import random
import sys
from functools import partial
from pathlib import Path

from blockbuddies import headless, headless_cup
from blockbuddies.catalog import GAMES, MAIN_GAME
from blockbuddies.cli.chosen_rules import chosen_rules, names_a_file
from blockbuddies.core.buddies import MOST_PLAYERS
from blockbuddies.core.errors import UserError
from blockbuddies.core.game import DEFAULT_MODE, GUEST, HUMAN, SEAT_KINDS, Game
from blockbuddies.core.language import ENGLISH
from blockbuddies.core.setup import Setup
from blockbuddies.core.tick import TICKS_PER_SECOND
from blockbuddies.session import Playback
from blockbuddies.storage import replays
from blockbuddies.storage.rules import rules_for, todays_rules

CUP = "cup"  # in the place of a game


def _setup(
    game: Game, options: argparse.Namespace, seed: int, seat: str | None = None, own_files: bool = False
) -> Setup:
    """`seed` and `seat` stand in for what the options leave out. A window reads `own_files` for itself."""
    seats = options.seats or tuple(seat or usual for usual in game.usual_seats(options.mode))
    seed = seed if options.seed is None else options.seed
    chosen = chosen_rules(game, options)
    if own_files and options.arena is None:
        rules = todays_rules(game, options.mode, warn, chosen)
    else:
        rules = rules_for(game, options.mode, chosen)
    return Setup(game, options.mode, seats, seed, rules, options.boost)


def warn(message: object) -> None:
    print("blockbuddies:", *str(message).splitlines(), file=sys.stderr)


def _play_reloading(options: argparse.Namespace) -> None:
    from blockbuddies.cli.origins import source_of

    source, seed = source_of(options.game), random.randrange(10**6)
    arena_files = [Path(options.arena)] if options.arena else []
    from blockbuddies.app import launch

    setup_of = partial(_setup, options=options, seed=seed)
    launch.play_reloading(GAMES, source, setup_of, arena_files, options, options.phones)


def play(options: argparse.Namespace) -> None:
    if options.reload:
        _play_reloading(options)
        return
    setup = _setup(GAMES.named(options.game), options, seed=random.randrange(10**6))
    from blockbuddies.app import launch

    launch.play(GAMES, setup, options, options.level is not None, options.phones)


def party(options: argparse.Namespace) -> None:
    from blockbuddies.app import launch

    launch.party(GAMES, options, options.phones)


def host(options: argparse.Namespace) -> None:
    from blockbuddies.net.invite import USUAL_PORT, address_of

    direct = address_of(options.direct, USUAL_PORT) if options.direct else None
    seats, setup = options.seats or (HUMAN, GUEST), None
    if options.game or options.json:
        options.game = options.game or MAIN_GAME.id
        options.seats = tuple(HUMAN if kind == GUEST else kind for kind in seats)
        if GAMES.named(options.game).controls.shared:
            raise UserError(f"{options.game} cannot be played between homes")
        if GUEST not in seats:
            raise UserError(f"--seats needs at least one {GUEST}")
        setup = _setup(GAMES.named(options.game), options, seed=random.randrange(10**6), own_files=True)
    elif (
        options.mode != DEFAULT_MODE
        or options.seats
        or options.boost
        or {options.level, options.seed, options.arena, options.twist} != {None}
    ):
        raise UserError(
            "with no GAME it hosts a party, which takes no --mode, --seats, --boost, --level, --seed, "
            "--arena or --twist"
        )
    if setup and options.json:
        from blockbuddies.home import commands

        commands.host(GAMES, setup, seats, direct)
        return
    from blockbuddies.app import launch

    launch.party(
        GAMES, options, options.phones, lambda party: party.other_homes.host_as_asked(direct, setup, seats)
    )


def join(options: argparse.Namespace) -> None:
    from blockbuddies.net.invite import Invite

    invite, seats = Invite.typed(" ".join(options.invite)), options.seats
    allowed = SEAT_KINDS if options.json else (HUMAN,)
    if len(seats) >= MOST_PLAYERS or not set(seats) <= set(allowed):
        raise UserError(f"--seats takes up to {MOST_PLAYERS - 1} of {', '.join(allowed)}")
    if options.json:
        from blockbuddies.home import commands

        commands.join(GAMES, invite, seats)
        return
    from blockbuddies.app import launch

    launch.party(
        GAMES, options, options.phones, lambda party: party.other_homes.visit_as_asked(invite, len(seats))
    )


def _simulate_cups(options: argparse.Namespace) -> None:
    if options.mode != DEFAULT_MODE or {options.level, options.arena, options.twist} != {None}:
        raise UserError("a cup draws its own games, so it takes no --mode, --level, --arena or --twist")
    first, seats = options.seed or 0, options.seats or ("normal",) * 4
    seeds = range(first, first + options.matches)
    headless_cup.simulate_cups(GAMES, seats, options.boost, options.length or "medium", seeds, options.json)


def simulate(options: argparse.Namespace) -> None:
    if options.game == CUP:
        _simulate_cups(options)
        return
    if options.length:
        raise UserError(f"only `simulate {CUP}` takes --length")
    setup = _setup(GAMES.named(options.game), options, seed=0, seat="normal", own_files=True)
    headless.simulate(setup, options.matches, options.json)


def replay(options: argparse.Namespace) -> None:
    replay = replays.load(options.file, GAMES)
    at = None if options.at is None else round(options.at * TICKS_PER_SECOND)
    until = math.inf if at is None else at
    if options.screenshot and options.screenshot.suffix.lower() != ".png":
        raise UserError(f"--screenshot writes a PNG, so {options.screenshot} must end in .png")
    if options.screenshot or not options.json:
        from blockbuddies.app import launch

        if options.screenshot:
            launch.screenshot(GAMES, replay, until, options, options.screenshot)
        else:
            launch.watch(GAMES, replay, at or 0, options)
    if options.json:
        with Playback(replay) as session:
            session.run(until)
            print(headless.json_line(session), flush=True)


def export(options: argparse.Namespace) -> None:
    assert MAIN_GAME.workshop
    MAIN_GAME.workshop.export(options.build, options.out)


def share(options: argparse.Namespace) -> None:
    from blockbuddies.storage import codes, sharing

    print(codes.code_of(sharing.opened(options.file, GAMES)))


def import_creation(options: argparse.Namespace) -> None:
    from blockbuddies.storage import sharing

    print(sharing.received(" ".join(options.words), GAMES).keep())


def games(options: argparse.Namespace) -> None:
    headless.list_games(GAMES, options.json)


def check(options: argparse.Namespace) -> int:
    from blockbuddies.cli.checking import check_file, check_game

    id = "".join(options.game.lower().split())
    if id not in GAMES and names_a_file(options.game):
        return check_file(Path(options.game), options.json)
    return check_game(id, options.json)


def bench(options: argparse.Namespace) -> None:
    from blockbuddies.bench import report

    report.run(options.scenes, options.json, options.language or ENGLISH)


def doctor(options: argparse.Namespace) -> None:
    from blockbuddies.app.doctor import examine, wording

    report = examine.examine(GAMES)
    print(wording.as_json(report) if options.json else wording.as_text(report))
