"""Brings a cup of any format up to the present one."""

from msgspec.structs import replace

from blockbuddies.core.buddies import HATS
from blockbuddies.core.game import HUMAN
from blockbuddies.core.library import Library
from blockbuddies.party.cup.cup import FORMAT, Cup, CupPlayer
from blockbuddies.party.cup.schedule import Fixture
from blockbuddies.party.players import home_of, local_id_of, migrated_id, player_id

FIRST_COLORS = ("sky", "pink", "green", "purple")  # of the players in format 1, which stored none
MOST_STARS = 3


def upgraded(cup: Cup, games: Library, home: str) -> Cup:
    """The players of the home that saved it become this home's, in case the file was carried here."""
    players: list[CupPlayer] = []
    for index, player in enumerate(cup.players):
        if not player.color:
            spare = index % len(FIRST_COLORS)
            player = replace(player, color=FIRST_COLORS[spare], hat=HATS[spare])
        if not player.id:
            player = replace(player, id=_id_from_name(cup, index, home))
        elif home_of(player.id) == cup.host:
            player = replace(player, id=player_id(home, local_id_of(player.id)))
        players.append(player)
    fixtures = cup.fixtures
    if cup.format < 3:  # it had no votes, and keeps the matches that it was drawn with
        fixtures = tuple(
            replace(fixture, cooperative=_was_cooperative(cup, number, fixture, games), chosen=True)
            for number, fixture in enumerate(fixtures)
        )
    return replace(cup, format=FORMAT, host=home, players=tuple(players), fixtures=fixtures)


def _id_from_name(cup: Cup, index: int, home: str) -> str:
    """The same that the records give that name. A visitor's home is not known, and is left empty."""
    player = cup.players[index]
    namesakes = [number for number, each in enumerate(cup.players) if each.name == player.name]
    bearer = max(namesakes, key=lambda number: cup.players[number].here)
    key = player.name if player.kind == HUMAN and index == bearer else f"{player.name}\n{index}"
    return player_id("" if player.device == "Online" else home, migrated_id(key))


def _was_cooperative(cup: Cup, number: int, fixture: Fixture, games: Library) -> bool:
    if mode := games.find_mode(fixture.game, fixture.mode):
        return not mode.ranking_scores
    # Its game is gone, so go by its result: a team all have the same count of stars.
    scores = {score for result in cup.results[number : number + 1] for score in result}
    return len(scores) == 1 and 0 < max(scores) <= MOST_STARS
