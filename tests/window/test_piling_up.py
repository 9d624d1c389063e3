import gc

from blockbuddies.app.flow import Flow


def test_a_closed_board_gives_back_its_shadow_map_at_once_and_its_scene_in_time(player):
    def textures(name):
        player.wait(0.3)
        return sum(texture.name == name for texture in player.app.window.output.gsg.get_prepared_textures())

    def visit_the_board():
        player.open("blocks")
        Flow(player.ui).hub("blocks")
        assert textures("sun") == 0
        gc.collect()
        return textures("blank")  # each scene has some of its own

    player.resize(320, 240)
    _, second, third = (visit_the_board() for _ in range(3))
    assert third <= second
