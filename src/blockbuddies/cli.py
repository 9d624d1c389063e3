"""The command line. Panda3D is imported only by the commands that open a window."""

import argparse
import contextlib
import math
import random
import re
import sys
from collections.abc import Sequence
from dataclasses import replace
from ipaddress import IPv4Address
from pathlib import Path
from typing import NoReturn

from blockbuddies import __version__, headless
from blockbuddies.catalog import GAMES, LEFT_OUT, MAIN_GAME, game_named
from blockbuddies.core.buddies import MOST_PLAYERS
from blockbuddies.core.errors import CrashError, UserError
from blockbuddies.core.game import DEFAULT_MODE, GUEST, HUMAN, SEAT_KINDS, Game
from blockbuddies.core.language import LANGUAGES, closest
from blockbuddies.core.setup import Setup
from blockbuddies.core.tick import TICKS_PER_SECOND
from blockbuddies.cup.schedule import LENGTHS
from blockbuddies.session import Playback
from blockbuddies.storage import error_log, replays
from blockbuddies.storage.rules import rules_for, todays_rules
from blockbuddies.storage.streams import PipeClosedError, guarded_streams

SMALLEST_SIDE, LARGEST_SIDE = 200, 8192  # pixels
CUP = "cup"  # in the place of a game
USER_ERROR, CRASHED, INTERRUPTED = 2, 70, 130  # exit statuses


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise UserError(message)


def main(arguments: Sequence[str] | None = None) -> int:
    with guarded_streams(), error_log.ending_with(_this_machine):
        return _run(arguments)


def _run(arguments: Sequence[str] | None) -> int:
    try:
        for line in LEFT_OUT:
            _warn(line)
        words = sys.argv[1:] if arguments is None else arguments
        if not words or words[0].startswith(("--language", "--size", "--phones")):
            words = ["play", MAIN_GAME.id, *words]
        options = _parser().parse_args(words)
        options.run(options)
    except PipeClosedError:  # as after `| head`
        pass
    except UserError as error:
        _warn(error)
        return USER_ERROR
    except KeyboardInterrupt:
        return INTERRUPTED
    except Exception as error:
        where = error if isinstance(error, CrashError) else error_log.write([error])
        _warn(f"an unexpected error stopped the game. {where}")
        return CRASHED
    return 0


def _parser() -> argparse.ArgumentParser:
    parser = _Parser(
        prog="blockbuddies", description=f"A couch party game. With no command, play {MAIN_GAME.title}."
    )
    parser.add_argument("--version", action="version", version=f"%(prog)s {__version__}")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    play = commands.add_parser("play", help="open a game's start card")
    party = commands.add_parser("party", help="open the island, where up to eight join for a Party Cup")
    simulate = commands.add_parser("simulate", help="play without a window, for balancing and testing")
    replay = commands.add_parser("replay", help="watch a saved match, or report on it")
    bench = commands.add_parser("bench", help="measure frame times on this machine")
    doctor = commands.add_parser(
        "doctor", help="say what the game finds on this machine, and what is missing"
    )
    games = commands.add_parser("games", help="list the games and their modes")
    export = commands.add_parser("export", help="turn a build into a 3D model or a picture")
    host = commands.add_parser("host", help="invite other homes, and print the invite")
    join = commands.add_parser("join", help="join another home's party")
    runs = {
        host: _host,
        join: _join,
        export: _export,
        party: _party,
        play: _play,
        games: _games,
        simulate: _simulate,
        replay: _replay,
        bench: _bench,
        doctor: _doctor,
    }
    for command, run in runs.items():
        command.set_defaults(run=run)

    for command in (play, simulate, host):
        games_help = ", ".join(GAMES) + f", or {CUP}" * (command is simulate)
        command.add_argument(
            "game", nargs="?" if command is host else None, type=_name, metavar="GAME", help=games_help
        )
        command.add_argument(
            "--mode", type=_name, metavar="M", default=DEFAULT_MODE, help=f"default: {DEFAULT_MODE}"
        )
        command.add_argument(
            "--seats",
            type=_seats,
            metavar="A,B",
            help=f"each of {', '.join(SEAT_KINDS)}" + f", {GUEST}" * (command is host),
        )
        command.add_argument("--boost", type=_boosts, default=(), metavar="2,0", help="0, 1 or 2, by seat")
        command.add_argument(
            "--level", type=_whole_number, metavar="N", help="in a mode with numbered levels or models"
        )
        # Scripts may have shortened it before other options began with these letters.
        command.add_argument("--l", "--le", dest="level", type=_whole_number, help=argparse.SUPPRESS)
        command.add_argument(
            "--seed", type=_whole_number, metavar="N", help="the same seed gives the same match"
        )
    host.add_argument("--direct", metavar="ADDRESS[:PORT]", help="listen there, and use no outside service")
    join.add_argument("invite", nargs="+", metavar="INVITE", help="the host's code, or CODE@ADDRESS:PORT")
    join.add_argument("--seats", type=_seats, default=(HUMAN,), metavar="A,B", help="this home's players")
    for command in (host, join):
        command.add_argument("--json", action="store_true", help="no window: bots play one match, and report")
    for command in (play, party, host, join):
        command.add_argument(
            "--phones",
            nargs="?",
            const="auto",
            type=_address,
            metavar="ADDRESS",
            help="let phones join, and print where",
        )
    simulate.add_argument("--length", type=_name, choices=list(LENGTHS), help="of a cup; default: medium")
    simulate.add_argument("--matches", type=_count, default=1, metavar="N", help="match k uses seed + k")
    bench.add_argument("scenes", nargs="*", type=_name, metavar="SCENE", help="default: all of them")
    export.add_argument("build", type=Path, metavar="BUILD.json")
    export.add_argument("out", type=Path, metavar="OUT.glb", help="or OUT.png, which needs a display")
    replay.add_argument("file", type=Path, metavar="FILE")
    replay.add_argument("--at", type=_seconds, metavar="SECONDS", help="start, or report, at this moment")
    replay.add_argument("--screenshot", type=Path, metavar="OUT.png", help="save a picture and exit")
    for command in (play, party, replay, host, join):
        command.add_argument(
            "--size", type=_size, metavar="WxH", help="default: as the window was left, at first 1280x720"
        )
        command.add_argument("--language", type=_language, metavar="CODE", help=", ".join(LANGUAGES))
    for command in (simulate, replay, bench, doctor, games):
        command.add_argument("--json", action="store_true", help="print one JSON object a line")
    return parser


def _name(text: str) -> str:
    """Letter case and spaces make no difference, so "Gold Rush" is goldrush."""
    return "".join(text.lower().split())


def _seats(text: str) -> tuple[str, ...]:
    return tuple(map(_name, text.split(",")))


def _boosts(text: str) -> tuple[int, ...]:
    if not re.fullmatch(r"[012](,[012]){0,7}", _name(text)):
        raise argparse.ArgumentTypeError(f"{text!r} is not a boost of 0, 1 or 2 for each seat, such as 2,0")
    return tuple(map(int, _seats(text)))


def _whole_number(text: str) -> int:
    if not re.fullmatch(r"-?[0-9]{1,18}", text):
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number of at most 18 digits")
    return int(text)


def _count(text: str) -> int:
    if not re.fullmatch(r"[1-9][0-9]{0,8}", text):
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number from 1 to 999999999")
    return int(text)


def _seconds(text: str) -> float:
    if not re.fullmatch(r"[0-9]{1,9}(\.[0-9]*)?|\.[0-9]+", text):
        raise argparse.ArgumentTypeError(f"{text!r} is not a number of seconds, such as 30 or 12.5")
    return float(text)


def _size(text: str) -> tuple[int, int]:
    found = re.fullmatch(r"([0-9]{1,5})[xX]([0-9]{1,5})", text)
    if not found or not all(SMALLEST_SIDE <= int(side) <= LARGEST_SIDE for side in found.groups()):
        raise argparse.ArgumentTypeError(
            f"{text!r} is not a size such as 1280x720, with sides from {SMALLEST_SIDE} to {LARGEST_SIDE}"
        )
    return int(found[1]), int(found[2])


def _language(text: str) -> str:
    if not (code := closest([text])):
        raise argparse.ArgumentTypeError(f"{text[:40]!r} is none of {', '.join(LANGUAGES)}")
    return code


def _address(text: str) -> str:
    with contextlib.suppress(ValueError):
        if text == "auto" or not IPv4Address(text).is_unspecified:
            return text
    raise argparse.ArgumentTypeError(
        f"{text!r} is not one IPv4 address of this machine, such as 192.168.1.20"
    )


def _setup(options: argparse.Namespace, seed: int, seat: str | None = None) -> Setup:
    """`seed` and `seat` stand in for what the options leave out."""
    game = game_named(options.game)
    seats = options.seats or tuple(seat or usual for usual in game.default_seats)
    seed = seed if options.seed is None else options.seed
    rules = rules_for(game, options.mode, {**game.mode(options.mode).new_rules, **_level(game, options)})
    return Setup(game, options.mode, seats, seed, rules, options.boost)


def _level(game: Game, options: argparse.Namespace) -> dict[str, int]:
    level, levels = options.level, game.mode(options.mode).levels
    if level is None:
        return {}
    if not levels:
        raise UserError(f"{game.id} has no numbered levels in {options.mode}, so it takes no --level")
    if not 1 <= level <= levels:
        raise UserError(f"there is no level {level}; {game.id} has levels 1 to {levels}")
    return {"level": level}


def _warn(message: object) -> None:
    print("blockbuddies:", *str(message).splitlines(), file=sys.stderr)


def _play(options: argparse.Namespace) -> None:
    setup = _setup(options, seed=random.randrange(10**6))
    from blockbuddies.app import launch

    launch.play(setup, options, options.level is not None, options.phones)


def _party(options: argparse.Namespace) -> None:
    from blockbuddies.app import launch

    launch.party(options, options.phones)


def _host(options: argparse.Namespace) -> None:
    from blockbuddies.net.invite import USUAL_PORT, address_of

    direct = address_of(options.direct, USUAL_PORT) if options.direct else None
    seats, setup = options.seats or (HUMAN, GUEST), None
    if options.game or options.json:
        options.game, options.seats = (
            options.game or MAIN_GAME.id,
            tuple(HUMAN if s == GUEST else s for s in seats),
        )
        if game_named(options.game).controls.shared:
            raise UserError(f"{options.game} cannot be played between homes")
        if GUEST not in seats:
            raise UserError(f"--seats needs at least one {GUEST}")
        setup = _setup(options, seed=random.randrange(10**6))
        setup = replace(setup, rules=todays_rules(setup.game, setup.mode, _warn, _level(setup.game, options)))
    elif (
        options.mode != DEFAULT_MODE
        or options.seats
        or options.boost
        or (options.level, options.seed) != (None, None)
    ):
        raise UserError(
            "with no GAME it hosts a party, which takes no --mode, --seats, --boost, --level or --seed"
        )
    if setup and options.json:
        from blockbuddies.net import commands

        commands.host(setup, seats, direct)
        return
    from blockbuddies.app import launch

    launch.party(options, options.phones, lambda party: party.host(direct, setup, seats))


def _join(options: argparse.Namespace) -> None:
    from blockbuddies.net.invite import Invite

    invite, seats = Invite.typed(" ".join(options.invite)), options.seats
    allowed = SEAT_KINDS if options.json else (HUMAN,)
    if len(seats) >= MOST_PLAYERS or not set(seats) <= set(allowed):
        raise UserError(f"--seats takes up to {MOST_PLAYERS - 1} of {', '.join(allowed)}")
    if options.json:
        from blockbuddies.net import commands

        commands.join(invite, seats)
        return
    from blockbuddies.app import launch

    launch.party(options, options.phones, lambda party: party.visit(invite, len(seats)))


def _simulate_cups(options: argparse.Namespace) -> None:
    if options.mode != DEFAULT_MODE or options.level is not None:
        raise UserError("a cup draws its own games, so it takes no --mode or --level")
    first, seats = options.seed or 0, options.seats or ("normal",) * 4
    seeds = range(first, first + options.matches)
    headless.simulate_cups(seats, options.boost, options.length or "medium", seeds, options.json)


def _simulate(options: argparse.Namespace) -> None:
    if options.game == CUP:
        _simulate_cups(options)
        return
    if options.length:
        raise UserError(f"only `simulate {CUP}` takes --length")
    setup = _setup(options, seed=0, seat="normal")
    rules = todays_rules(setup.game, setup.mode, _warn, _level(setup.game, options))
    headless.simulate(replace(setup, rules=rules), options.matches, options.json)


def _replay(options: argparse.Namespace) -> None:
    replay = replays.load(options.file)
    at = None if options.at is None else round(options.at * TICKS_PER_SECOND)
    until = math.inf if at is None else at
    if options.screenshot and options.screenshot.suffix.lower() != ".png":
        raise UserError(f"--screenshot writes a PNG, so {options.screenshot} must end in .png")
    if options.screenshot or not options.json:
        from blockbuddies.app import launch

        if options.screenshot:
            launch.screenshot(replay, until, options, options.screenshot)
        else:
            launch.watch(replay, at or 0, options)
    if options.json:
        with Playback(replay) as session:
            session.run(until)
            print(headless.json_line(session), flush=True)


def _export(options: argparse.Namespace) -> None:
    assert MAIN_GAME.export
    MAIN_GAME.export(options.build, options.out)


def _games(options: argparse.Namespace) -> None:
    headless.list_games(options.json)


def _bench(options: argparse.Namespace) -> None:
    from blockbuddies.bench import report

    report.run(options.scenes, options.json)


def _doctor(options: argparse.Namespace) -> None:
    from blockbuddies.app.doctor import examine, wording

    print((wording.as_json if options.json else wording.as_text)(examine.examine()))


def _this_machine() -> str:
    """The doctor's report, for the log of an error."""
    from blockbuddies.app.doctor import examine, wording

    return wording.as_text(examine.examine(open_a_window=False))
