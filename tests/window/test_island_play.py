"""Each island game, played to a score by real keys and by a phone's page. A bot says what the fingers do."""

import time
from dataclasses import replace
from functools import partial
from random import Random

import esper
import pytest

from blockbuddies.bench.measure import BenchScreen
from blockbuddies.catalog import ISLAND_GAMES
from blockbuddies.components import Seat
from blockbuddies.components.island import CELL, Position, Stack, Team, Terrain
from blockbuddies.controls.phone import link
from blockbuddies.core.buddies import USUAL_BUDDIES
from blockbuddies.render.viewport import Rect
from blockbuddies.render.world.land import middle
from blockbuddies.session import Live
from blockbuddies.ui.result import ResultCard
from tests.helpers import setup_of
from tests.phone.handset import SIDEWAYS, Handset, chromium
from tests.window.pictures import differing
from tests.window.tidy import assert_tidy

pytestmark = pytest.mark.xdist_group("island games")  # so that one browser serves them all

KEYS = {"forward": "w", "left": "a", "back": "s", "right": "d", "jump": "v", "use": "c"}
LEAST_TICKS = {"crumble": 200}  # a bot stands until its tile cracks
SOONER = {"castles": {"build_percent": 1}, "parade": {"rounds": 1}, "traps": {"rounds": 1}}
# In these a point needs the other player, or a whole round, so both play until each has done a deed.
DEEDS = {
    "traps": {"Placed"},
    "ball": {"Dribbled", "Kicked"},
    "giant": {"PickedUp", "Jumped"},
    "catapult": {"Fired", "Crossed"},
    "rope": {"Cleared"},
    "crowd": {"Paid"},
    "chests": {"Chose"},
    "parade": {"Chose"},
    "factory": {"Dipped"},
    "sketch": {"Right", "Wrong"},
}


@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


def work_the_phone(phone, held, actions):
    for action in actions:
        (held.add if action[0] == "+" else held.discard)(action[1:])
        if action[1:] in ("jump", "use"):
            (phone.hold if action[0] == "+" else phone.lift)(f"{action[1:]} 2")
    across, down = ("right" in held) - ("left" in held), ("back" in held) - ("forward" in held)
    if any(action[1:] not in ("jump", "use") for action in actions):
        phone.lean("stick 2", 50 * across, 50 * down)
    time.sleep(0.02)


def noted(events, more):
    events += more
    return more


def has_scored(session, seat, before, least_tick):
    return session.report()["scores"][seat - 1] > before and session.match.ticks >= least_tick


@pytest.mark.parametrize("game", ISLAND_GAMES, ids=lambda game: game.id)
def test_keys_and_a_phone_both_score_and_see_the_result(browser, player, monkeypatch, game):
    monkeypatch.setattr(link, "SILENT_CHECKS", 600)
    monkeypatch.setattr(link, "STALL_SECONDS", 60)
    player.resize(640, 360)
    player.app.phones.start("127.0.0.1")
    phone = Handset(browser, player.app.phones.url, SIDEWAYS)
    kinds = (
        "human",
        "human",
        *["hard"] * game.mode("classic").needs_phones,
    )  # which two must be able to draw in
    screen = player.open(game.id, kinds, count_in_ticks=1, **SOONER.get(game.id, {}))
    assert_tidy(player, player.top.content)
    player.until(lambda: phone.has("Seat 2"), seen=False)
    phone.tap("Seat 2")
    player.until(lambda: phone.tab.locator(".you").count(), seen=False)
    phone.tap("Start")
    player.until(lambda: phone.has("jump 2"), seen=False)
    if game.controls.steering:
        phone.hold("stick 2")

    session, held, events = screen.session, set(), []
    monkeypatch.setattr(session, "play", lambda commands: noted(events, Live.play(session, commands)))

    def play_until(done, *seats):
        bots = [
            game.mode("classic").bot(seat, "hard", Random(seat - 1 if seats[1:] else 0)) for seat in seats
        ]
        while not done():
            assert not session.finished
            for seat, bot in zip(seats, bots, strict=True):
                actions = [command.action for command in bot.think(session.match)]
                if actions and seat == 2:
                    work_the_phone(phone, held, actions)
                for action in actions if seat == 1 else ():
                    (player.hold if action[0] == "+" else player.release)(KEYS[action[1:]])
            player.wait(1 / 60, seen=False)
        player.release_everything()

    if deeds := DEEDS.get(game.id):
        play_until(lambda: {1, 2} <= {each.seat for each in events if type(each).__name__ in deeds}, 1, 2)
    for seat in () if deeds else (1, 2):  # in turn, or one might keep the other from ever scoring
        # In Stud Stomp, the tile underfoot scores by itself.
        before, least = player.report["scores"][seat - 1], session.match.ticks + LEAST_TICKS.get(game.id, 60)
        play_until(partial(has_scored, session, seat, before, least), seat)
    assert {command.seat for _, command in session.replay().commands} >= {1, 2}

    session.run()
    player.wait(3, fps=3)
    assert isinstance(player.top, ResultCard)
    assert_tidy(player, player.top.content)
    headline = screen.runner.outcome().headline
    player.until(lambda: headline in phone.tab.inner_text("body"), seen=False)
    phone.close()


def watching(player, game, seats=("hard", "easy", "normal")):
    screen = player.open(game, seats)
    screen.flow.restart()
    player.wait(1 / 60)
    return screen.session, screen.runner.view


def labels(view):
    return sorted(words.text for words, _ in view.scene.world._labels._made)


def test_each_score_stands_in_the_same_place_in_every_game_and_clear_of_the_floor(player):
    places = set()
    for game in ISLAND_GAMES[:8]:  # the others have cameras of their own, or numbers on the floor
        buddies = tuple(Random(game.id).sample(USUAL_BUDDIES, 8))  # as a cup shuffles them
        setup = replace(setup_of(game.id, ("normal",) * 8), buddies=buddies)
        player.ui.screens.pop_to(None)
        player.ui.screens.push(screen := BenchScreen(player.ui, session := Live(setup)))
        view = screen.runner.view
        session.run(until_tick=1500)
        player.wait(0, seen=False)
        scores, root = view.hud._scores, player.ui.stage.root
        assert [int(label.text) for label in scores] == session.report()["scores"]
        boxes = tuple(scores[buddies.index(each)].bounds(root) for each in USUAL_BUDDIES)
        if not session.match.every(Team):  # which stand on their own sides
            places.add(boxes)
        for seat, team in session.match.query(Seat, Team):
            assert (scores[seat.number - 1].bounds(root).left < 300) == (team.paint == "white")
        floor = [middle(cell) for cell, tile in session.match.the(Terrain).tiles.items() if not tile.hole]
        seen = [Rect(*point, *point) for point in map(view.scene.world.camera.project, floor)]
        assert not any(box.overlaps(point) for box in boxes for point in seen), game.id
        assert not [text for text in labels(view) if text.isdigit()]
    assert len(places) == 1


def test_names_show_at_the_start_and_on_coming_back_and_not_in_a_scrum(player):
    session, view = watching(player, "sumo", ("human",) * 3)
    assert labels(view) == ["P1", "P2", "P3"]
    first, second, _ = (at for _, at in session.match.query(Seat, Position))
    first.x, first.z = second.x + CELL, second.z
    player.wait(0.1, seen=False)
    assert labels(view) == ["P3"]
    player.wait(6, seen=False)
    assert labels(view) == []
    first.x, first.z = 0, -9 * CELL  # over the sea
    player.wait(2.5, seen=False)
    assert labels(view) == ["P1"]


def test_the_camera_ends_on_the_winner_who_rises_out_of_the_crowd(player):
    session, view = watching(player, "towers", ("easy", "hard", "easy"))
    player.wait(3, fps=3, seen=False)
    camera = view.scene.world.camera
    in_play = camera.unit
    session.run()
    player.wait(5, fps=4)
    x, y, z = view.scene._buddies.shown[player.report["winner"]].feet
    across, down = (round(each * player.ui.viewport.scale) for each in camera.project((x, y + 1.1, z)))
    around_the_face = player.pixels()[down - 60 : down + 60, across - 60 : across + 60]
    assert (abs(around_the_face - [255, 244, 220]).max(axis=2) < 14).sum() > 800  # its cream panel
    assert y > 1
    assert camera.unit > 1.8 * in_play


def test_teams_are_worn_and_the_bricks_that_a_wall_loses_fly_off_it(player):
    session, view = watching(player, "castles", ("human", "human"))
    player.wait(3, fps=3)
    worn = player.pixels()
    for entity, _ in esper.get_component(Team):
        esper.remove_component(entity, Team)
    player.wait(0)
    assert differing(player.pixels(), worn) > 600
    stack = session.match.every(Stack)[0]
    for stack.height in (3, 1):
        player.wait(0, seen=False)
    assert len(view.scene._effects._tumblers) == 2
