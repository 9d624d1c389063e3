from unittest.mock import Mock

import esper

from blockbuddies import kit
from blockbuddies.catalog import GAMES
from blockbuddies.render.island.moment import Moment
from blockbuddies.render.island.props import _place_signs
from blockbuddies.testing import playing


def test_a_sign_with_no_words_is_not_drawn():
    frame = Mock()
    with playing(GAMES["sumo"]) as play:
        for text in ("", "Go"):
            esper.create_entity(kit.Position(0, 0), kit.Sign(text))
        _place_signs(frame, Moment(play.match, (), 0))
    assert [call.args[0].text for call in frame.label.call_args_list] == ["Go"]
