from blockbuddies.ui.blocks.view import BlocksView


class GoldRushView(BlocksView):
    pass
