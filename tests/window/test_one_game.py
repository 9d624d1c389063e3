"""A single game at the party, outside any cup."""

from random import Random

from blockbuddies.app.party.match import PartyMatch
from blockbuddies.catalog import GAMES
from blockbuddies.components.blocks import BlueprintProgress
from blockbuddies.core.commands import Command
from blockbuddies.games.blocks import builds
from blockbuddies.games.blocks.progress import BuiltModels
from tests.window.parties import enter_party, flow


def test_the_stars_of_a_blueprint_that_the_party_builds_are_kept(player):
    party = enter_party(player)
    player.tap("v")
    party.menus.play_one(GAMES["blocks"], "blueprint")
    player.rest()
    player.tap("space")
    session = flow(player).session
    hands = session.setup.declaration.bot(1, "hard", Random(0))
    while not session.finished:
        session.step(hands.think(session.match))
    player.wait(0.1)
    kept, built = BuiltModels(GAMES), session.match.the(BlueprintProgress)
    kept.load()
    assert kept.entries[built.name].stars == built.stars > 0


def test_one_game_has_a_practice_and_a_free_build_goes_to_the_gallery(player):
    party = enter_party(player)
    player.tap("v")
    party.menus.play_one(GAMES["blocks"], "free")
    assert flow(player).session.setup.seats == ("human",)
    for _ in range(2):
        player.top.press(Command(1, "place"))
        player.wait(0.1)
        flow(player).restart()
    flow(player).leave()
    assert sorted(builds.SHELF.load(path).name for path in builds.SHELF.listed()) == ["Build 1", "Build 2"]
    party.menus.play_one(GAMES["sumo"], "classic")
    assert GAMES["sumo"].mode("classic").goal in player.texts(flow(player).dock)
    player.rest()
    player.tap("space")
    assert isinstance(flow(player), PartyMatch)
    assert player.controllers.holder(1).kind == "Keys"
