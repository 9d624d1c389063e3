from blockbuddies.components import Clock
from blockbuddies.components.tag import Ghost, Puddle
from blockbuddies.games.tag.state import it_of
from blockbuddies.games.tag.ui.wording import HOW_TO_DRIP
from blockbuddies.ui.result import ResultCard
from tests.helpers import the_ghost
from tests.window.test_tag_play import FLAT_FIELD
from tests.window.tidy import assert_tidy

KEYS = {1: ("d", "w", "s"), 2: ("right", "up", "down"), 3: ("j", "y", "h")}  # right, jump and dash


def run_until(screen, condition):
    while not condition():
        screen.runner.view.react(screen.session.step())


def test_its_bar_grows_live_and_a_tie_is_called_a_draw(player):
    player.resize(360, 640)
    screen = player.open(
        "quicktag", ["human"] * 4, mode="stopwatch", count_in_ticks=1, round_ticks=90, laps=1
    )
    player.tap("space")
    match, hud = screen.session.match, screen.runner.view.hud
    before = hud.lengths
    player.wait(1.2)
    assert [now > then for now, then in zip(hud.lengths, before, strict=True)] == [
        seat == it_of(match) for seat in range(1, 5)
    ]
    assert {"1s", "0s", "1 of 4"} <= set(player.texts(hud))
    assert_tidy(player, hud)
    run_until(screen, lambda: match.over)
    player.wait(0.1)
    assert isinstance(player.top, ResultCard)
    assert {"Draw", "1.5s", "The least time as IT wins"} <= set(player.texts())
    assert [standing.score for standing in screen.runner.view.outcome().standings] == [1] * 4


def test_a_person_who_is_out_is_told_how_to_haunt_and_plays_on_with_the_same_keys(player):
    player.resize(360, 640)
    arena = FLAT_FIELD | {"name": "W" * 24}
    screen = player.open(
        "quicktag", ["human"] * 3, mode="ghosts", lives=1, round_ticks=(900, 1, 1), arenas=[arena]
    )
    player.tap("space")
    match, view = screen.session.match, screen.runner.view
    alive = match.snapshot()
    for stage in (lambda: match.every(Ghost), lambda: match.the(Clock).count_in):
        run_until(screen, stage)
        player.wait(0.1)
        assert HOW_TO_DRIP in player.texts(view.banner)
        assert_tidy(player, view.hud, view.banner)

    run_until(screen, lambda: match.the(Clock).elapsed > 60)
    seat, ghost = the_ghost(match)
    before, (right, jump, dash) = ghost.now, KEYS[seat]
    player.hold(right, jump, dash)
    player.wait(0.6)
    assert (ghost.now.x > before.x, ghost.now.y > before.y, len(match.every(Puddle))) == (True, True, 1)
    assert list(view.scene.spooks) == [seat]

    match.restore(alive)
    view.show(screen.session)
    player.wait(0.1)
    assert (view.scene.spooks, len(view.scene.actors)) == ({}, 3)


def test_a_ghost_has_nothing_to_skip(player):
    screen = player.open(
        "quicktag",
        ["human", "hard", "hard"],
        mode="ghosts",
        lives=1,
        round_ticks=(900, 1, 1),
        seed=1,
        arenas=[FLAT_FIELD],
    )
    player.tap("space")
    match = screen.session.match
    run_until(screen, lambda: match.every(Ghost) and match.the(Clock).running)
    assert (the_ghost(match)[0], screen.runner.view.skippable) == (1, False)
