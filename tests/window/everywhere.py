"""A walk to every screen. Each part yields the name of a place when it is there."""

import shutil
from pathlib import Path
from random import Random

from msgspec.structs import replace

from blockbuddies.app.navigator import Navigator
from blockbuddies.app.party.gates import GatesFlow
from blockbuddies.app.replays.highlight import HighlightScreen
from blockbuddies.catalog import GAMES
from blockbuddies.controls import wardrobe
from blockbuddies.controls.controllers import Device
from blockbuddies.controls.local_players import KEY_SETS
from blockbuddies.core.errors import UserError
from blockbuddies.core.language import N_
from blockbuddies.core.tick import ticks
from blockbuddies.games.adventure.parts import Tally
from blockbuddies.games.blocks.course import courses
from blockbuddies.games.tag import arenas
from blockbuddies.games.tag.editor import edits
from blockbuddies.games.tag.ui.arena_cards import CheckingCard, FaultsCard
from blockbuddies.party.actions import GoBack, Role
from blockbuddies.storage.bindings import default_bindings
from blockbuddies.storage.save_queue import Save
from blockbuddies.ui.crash import CrashCard
from blockbuddies.ui.waiting import Absentee, WaitingCard
from tests.cups import NAMES, brief_rules, chosen, cup_modes, cup_of
from tests.helpers import MODES, SAMPLES
from tests.window.parties import choose, enter_party, flow, to_practice

BUILDS = Path(__file__).parents[2] / "examples" / "builds"


def follow(player, *buttons):
    for name in buttons:
        choose(player, name)
        yield name


def play_on(player, count):
    screen = player.shell.live
    for _ in range(count):
        if not screen.session.finished:
            screen.runner.view.react(screen.session.step())


def menus(player, home):
    shutil.copytree(BUILDS, home / "builds", dirs_exist_ok=True)
    hub = Navigator(player.shell).hub
    hub("blocks")
    yield "hub"
    yield from follow(player, "quit", "keep", "settings", "language")
    player.ui.screens.pop_to(player.ui.screens[-2])
    yield from follow(player, "access", "pad", "x")
    player.ui.screens.pop_to(player.ui.screens[-3])
    yield from follow(player, "keys", "forward")
    for table in default_bindings(GAMES):
        player.top._show(table, 1)
        yield f"keys of {table}"
    hub("blocks")
    player.app.phones.start("127.0.0.1")
    yield from follow(player, "phones", "done", "replays")
    for change in ("rename", "delete"):
        hub("blocks")
        yield from follow(player, "blocks free", "item 0", change)
    player.open(mode="blueprint")
    yield from follow(player, "options", "4 players", "change_model")
    player.open("black")
    yield from follow(player, "levels")
    player.open("quicktag")
    yield from follow(player, "arena")
    player.open("quicktag")
    yield from follow(player, "editor", "item 0")
    player.top.pad(Device("Gamepad", 1), "start", True)
    yield "editor's menu"
    GAMES.creation_kinds["arena"].keep(edits.blank("Castle Lighthouse Castle", "candy", (20, 11), 2))
    for choices in (("import", "files"), ("item 1", "share"), ("item 1", "delete")):
        player.open("tag")
        yield from follow(player, "editor", *choices)


def workshop(player, home):
    shutil.copytree(BUILDS, home / "builds", dirs_exist_ok=True)
    courses.SHELF.add(
        replace(courses.SHELF.load(SAMPLES / "course-1.json"), name="Lighthouse", maker="Castle")
    )
    player.open(mode="free")
    yield from follow(player, "gallery", "item 0", "play")
    player.until(lambda: not player.top.searching)
    yield "games that fit"
    player.open(seats=("human",), mode="course")
    yield from follow(player, "gallery", "item 1", "build")
    player.screen.runner.view.use(1, "toolbox")
    yield "toys"
    yield from follow(player, "toy switch")
    player.flow.start()
    player.wait(0.1)
    yield "a run"
    player.top.session.match.the(Tally).finished = True
    player.top.flow.show_result()
    yield "its result"


def troubles(player, home):
    screens = player.ui.screens
    Navigator(player.shell).hub("blocks")
    absent = [Absentee(1, "Ana", (1, 0, 0, 1), "Phone"), Absentee(2, "Bo", (0, 1, 0, 1), "Gamepad")]
    screens.push(WaitingCard(player.ui, absent, print, print, print, True, lambda: None))
    yield "waiting"
    screens.pop_to(screens[-2])
    screens.push(CheckingCard(player.ui, lambda: 0.5, print, print))
    yield "checking"
    screens.pop_to(screens[-2])
    screens.push(CrashCard(player.ui, [N_("Done")]))
    yield "crash"
    screens.pop_to(None)
    (folder := arenas.folder() / "tag").mkdir(parents=True)
    (folder / "x.toml").write_text("map = 1")
    player.open("tag")
    assert isinstance(player.top, FaultsCard)
    yield "faults"

    def refuse():
        raise UserError("...")

    player.shell.saves.save("x", Save("replay", refuse))
    player.shell.quit()
    yield "unsaved"


def matches(player, home):
    for game, mode in MODES:
        declaration = GAMES[game].mode(mode)
        seats = ["human", *["hard"] * (declaration.seats[-1] - 1)]
        player.open(game, seats, 1, mode, **brief_rules(declaration, ticks(4)))
        yield f"{game} {mode} card"
        choose(player, player.top.focus)
        play_on(player, 100)
        yield f"{game} {mode} play"
        player.shell.live.pause()
        yield f"{game} {mode} pause"
        player.ui.screens.pop_to(player.shell.live)
        if mode == "free":
            player.shell.live.runner.view.use(1, "toolbox")
            yield "toolbox"
            continue
        for seat in range(1, len(seats) + 1):
            player.shell.live.session.stand_in(seat, "hard")
        play_on(player, ticks(120))
        player.wait(0.1, seen=False)
        if isinstance(player.top, HighlightScreen):
            yield f"{game} {mode} highlight"
        player.wait(8, fps=2, seen=False)
        yield f"{game} {mode} result"


def replays(player, home):
    (home / "replays").mkdir(parents=True)
    shutil.copy(next(SAMPLES.glob("tag-classic*")), home / "replays" / "1.json")
    player.open("paint", ["hard"] * 2, round_ticks=30)
    choose(player, player.top.focus)
    play_on(player, 1000)
    Navigator(player.shell).hub("blocks")
    yield from follow(player, "replays", "item 0")
    player.wait(8, fps=4, seen=False)
    yield "end of the replay"


def party(player, home):
    screen = enter_party(player)
    yield "empty island"
    for keys in KEY_SETS:
        screen.players.claim(keys)
    for _ in range(4):
        wardrobe.add_bot(screen.players, Role.COMPUTER, "normal")
    yield "island"
    for route in (["one_game"], ["join"], ["players", "name 1"]):
        screen.back_to_the_scene()
        player.top.pause()
        yield "cup menu"
        yield from follow(player, *route)
    screen.other_homes.show_ways()
    yield "other homes"
    screen.other_homes.host(("127.0.0.1", 0))
    yield "invite"
    screen.other_homes.disconnect()
    enter_party(player, cup_of(["human"] * 8, played=4))
    yield "welcome back"
    cup = cup_of(["human"] * 8, played=99)
    screen = enter_party(player, replace(cup, feats={"jumps": {0: 3}, "shoves": {1: 2}}))
    player.wait(8, fps=1, seen=False)
    yield "podium"
    yield from follow(player, "records")


def gates(player, home):
    for played in (0, 4):
        cup = cup_of(
            ["human", *["easy"] * 7], played=played, length="short", struck=("quicktag",), votes=True
        )
        screen = enter_party(player, cup)
        player.tap("v")
        choose(player, "resume")
        while isinstance(flow(player), GatesFlow):
            player.wait(0.3, seen=False)
            yield f"gates after {played}"
            player.top.pause()
            yield "the gates' menu"
            choose(player, "close_vote")
        yield "practice with a twist"
    screen.act(GoBack())
    screen.menus.open()
    choose(player, "one_game")
    choose(player, "quicktag")
    yield "modes"


def campaigns(player, home):
    for game in (game for game in GAMES.values() if game.campaign):
        Navigator(player.shell).campaign(game)
        for keys in KEY_SETS[1:]:
            player.shell.players.claim(keys)
        player.wait(0.1, seen=False)
        yield f"{game.id} map"
        flow(player).start()
        session, bot = flow(player).session, game.mode("classic").bot(1, "hard", Random(0))
        player.top.pause()
        yield f"{game.id} level's pause"
        choose(player, "resume")
        while not session.finished:
            session.step(bot.think(session.match))
        player.wait(2, fps=2, seen=False)
        yield f"{game.id} level's result"


def practices(player, home):
    for number, (game, mode) in enumerate(cup_modes()):
        cup = cup_of(["human"] * 2 + ["easy"] * 2, names=NAMES, seed=number)
        fixture = chosen(game.id, mode.id, tuple(range(min(4, mode.seats[-1]))), 0, worth=4, weight=2)
        (home / "cup.json").unlink(missing_ok=True)
        enter_party(player, replace(cup, fixtures=(fixture,)))
        to_practice(player)
        assert flow(player).dock
        yield f"practice of {game.id} {mode.id}"
        player.ui.screens.pop_to(None)


PARTS = (menus, workshop, troubles, matches, replays, party, gates, campaigns, practices)
