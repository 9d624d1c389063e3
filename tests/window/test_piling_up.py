from blockbuddies.app.flow import Flow


def test_a_closed_board_gives_back_its_shadow_map(player):
    """Each is 16 MB. Panda3D may hold on to the last one or two until it draws others."""
    player.resize(320, 240)
    for _ in range(4):
        player.open("blocks")
        Flow(player.ui).hub("blocks")
        player.wait(0.3)
    textures = player.app.window.output.gsg.get_prepared_textures()
    assert sum(texture.name == "sun" for texture in textures) <= 2
