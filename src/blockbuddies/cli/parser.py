"""The commands and their options, and how each value is read."""

import argparse
import contextlib
import re
from collections.abc import Callable
from ipaddress import IPv4Address
from pathlib import Path
from typing import NoReturn

from blockbuddies import __version__
from blockbuddies.catalog import GAMES, MAIN_GAME
from blockbuddies.cli import run
from blockbuddies.core.errors import UserError
from blockbuddies.core.game import DEFAULT_MODE, GUEST, HUMAN, SEAT_KINDS
from blockbuddies.core.language import LANGUAGES, closest
from blockbuddies.party.cup.schedule import LENGTHS

SMALLEST_SIDE, LARGEST_SIDE = 200, 8192  # pixels


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise UserError(message)


def make_parser() -> argparse.ArgumentParser:
    parser = _Parser(
        prog="blockbuddies", description=f"A couch party game. With no command, play {MAIN_GAME.title}."
    )
    parser.add_argument("--version", action="version", version=f"%(prog)s {__version__}")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")

    def add(name: str, action: Callable[[argparse.Namespace], object], help: str) -> argparse.ArgumentParser:
        command = commands.add_parser(name, help=help)
        command.set_defaults(run=action)
        return command

    play = add("play", run.play, "open a game's start card")
    party = add("party", run.party, "open the island, where up to eight join for a Party Cup")
    simulate = add("simulate", run.simulate, "play without a window, for balancing and testing")
    replay = add("replay", run.replay, "watch a saved match, or report on it")
    bench = add("bench", run.bench, "measure frame times on this machine")
    doctor = add("doctor", run.doctor, "say what the game finds on this machine, and what is missing")
    games = add("games", run.games, "list the games and their modes")
    check = add("check", run.check, "name the mistakes in a game, an arena or a course")
    share = add("share", run.share, "print the code of a build, a course or an arena")
    import_ = add("import", run.import_creation, "add a code or a file to the gallery or the arenas")
    export = add("export", run.export, "turn a build into a 3D model or a picture")
    host = add("host", run.host, "invite other homes, and print the invite")
    join = add("join", run.join, "join another home's party")

    for command in (play, simulate, host):
        games_help = ", ".join([*GAMES, f"or {run.CUP}"] if command is simulate else GAMES)
        kinds = (*SEAT_KINDS, GUEST) if command is host else SEAT_KINDS
        command.add_argument(
            "game", nargs="?" if command is host else None, type=_name, metavar="GAME", help=games_help
        )
        command.add_argument(
            "--mode", type=_name, metavar="M", default=DEFAULT_MODE, help=f"default: {DEFAULT_MODE}"
        )
        command.add_argument("--seats", type=_seats, metavar="A,B", help=f"each of {', '.join(kinds)}")
        command.add_argument("--boost", type=_boosts, default=(), metavar="2,0", help="0, 1 or 2, by seat")
        command.add_argument(
            "--level", type=_whole_number, metavar="N", help="in a mode with numbered levels or models"
        )
        command.add_argument("--arena", metavar="NAME|FILE", help="`games` lists the names")
        command.add_argument("--twist", type=_name, metavar="NAME", help="and these")
        command.add_argument(
            "--seed", type=_whole_number, metavar="N", help="the same seed gives the same match"
        )
    play.add_argument("--reload", action="store_true", help="start at once, and again when its file is saved")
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
    check.add_argument("game", metavar="GAME|FILE", help="a game's id, even if it fails to load")
    share.add_argument("file", type=Path, metavar="FILE")
    import_.add_argument("words", nargs="+", metavar="CODE|FILE", help="words round a code do no harm")
    export.add_argument("build", type=Path, metavar="BUILD.json")
    export.add_argument("out", type=Path, metavar="OUT.glb", help="or OUT.png, which needs a display")
    replay.add_argument("file", type=Path, metavar="FILE")
    replay.add_argument("--at", type=_seconds, metavar="SECONDS", help="start, or report, at this moment")
    replay.add_argument("--screenshot", type=Path, metavar="OUT.png", help="save a picture and exit")
    for command in (play, party, replay, host, join):
        command.add_argument(
            "--size", type=_size, metavar="WxH", help="default: as the window was left, at first 1280x720"
        )
    for command in (play, party, replay, host, join, bench):
        command.add_argument("--language", type=_language, metavar="CODE", help=", ".join(LANGUAGES))
    for command in (simulate, replay, bench, doctor, games, check):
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
