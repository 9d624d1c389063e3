"""On the touch panel, a finger that slides off Reset keeps the match."""

from tests.window.player import xdotool


def test_reset_is_cancelled_by_sliding_to_the_next_key(player):
    screen = player.open()
    player.resize(420, 800)
    panel = screen.runner.view.panel
    player.click("Start", panel)
    panel = screen.runner.view.panel
    player.click("place", panel)

    def move_to(name):
        button = player.button(name, panel)
        x, y = button.bounds(player.ui.stage.root).scaled(player.ui.viewport.scale).center
        xdotool("mousemove", "--window", player.window_id, round(x), round(y))
        player.until(lambda: button.hovered, seen=False)
        return button

    reset = move_to("reset")
    xdotool("mousedown", 1)
    try:
        player.until(lambda: reset.held, seen=False)
        player.wait(0.3)
        move_to("start")
        player.wait(1.2)
    finally:
        xdotool("mouseup", 1)
    player.wait(0.1)
    assert player.top is screen
    assert len(player.report["blocks"]) == 1
