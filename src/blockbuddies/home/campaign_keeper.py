"""What a home keeps of a campaign: its own people's stars, and who has stepped out."""

from collections.abc import Callable, Mapping, Sequence

from blockbuddies.core.game import MAP, Earned, LevelStart
from blockbuddies.core.library import Library
from blockbuddies.core.match import Match
from blockbuddies.home.base import Home
from blockbuddies.party.actions import ShowStars
from blockbuddies.party.players import MOST_LEVELS, MOST_STARS, home_of, local_id_of
from blockbuddies.party.state import Lineup
from blockbuddies.storage.level_stars import LevelStars, together
from blockbuddies.storage.save_queue import SaveQueue


class CampaignKeeper:
    def __init__(self, games: Library, saves: SaveQueue, tell: Callable[[str | None], None]) -> None:
        self._games, self._tell = games, tell
        self.stars = LevelStars(games, saves)
        tell(self.stars.load())
        self._earned: Sequence[str] = ()  # so far in the present match
        self._in: set[str] = set()  # the ids of those who have dropped into it
        self._stepped_out: set[str] = set()  # they begin the next level out as well, until they press
        self._shown: dict[str, object] = {}  # what the host was last told of each

    def earned(self, lineup: Lineup, home: str) -> Earned:
        """The stars that anyone with a seat has earned, whichever home they are from."""
        earned = self.stars.of(local_id_of(each.id) for each in lineup.seats if each.home == home)
        for guest in lineup.seats:
            earned = together(earned, dict(guest.stars))
        return earned

    def show_stars(self, home: Home, lineup: Lineup) -> None:
        """A guest's home tells the host of its people's stars, at most once in a match unless they grow."""
        for player in home.party.people:
            earned = self.stars.of([local_id_of(player.id)]) if player.home == home.id else {}
            stars = tuple((level, earned[level][:MOST_STARS]) for level in earned if level <= MOST_LEVELS)
            if stars and stars != player.stars and self._shown.get(player.id) != (lineup.number, stars):
                self._shown[player.id] = lineup.number, stars
                home.act(ShowStars(player.id, stars))

    def rules(self, lineup: Lineup, home: str) -> Mapping[str, object]:
        """The rules with which the host starts a level or the map."""
        campaign = self._games[lineup.game].campaign
        assert campaign
        here = {seat: each.id for seat, each in enumerate(lineup.seats, start=1) if each.presence == "here"}
        present = [seat for seat, id in here.items() if id not in self._stepped_out] or list(here)
        start = LevelStart(lineup.level or MAP, present, self.earned(lineup, home), lineup.came_from)
        return campaign.rules(start)

    def watch(self, lineup: Lineup, home: str, match: Match) -> None:
        """Call it each frame with the confirmed match. A star is saved at once, for those who are in it."""
        campaign = self._games[lineup.game].campaign
        assert campaign
        was_in, was_earned, self._earned = self._in, self._earned, campaign.stars(match)
        present = campaign.present(match)
        self._in = {each.id for seat, each in enumerate(lineup.seats, start=1) if seat in present}
        self._stepped_out = (self._stepped_out | was_in) - self._in
        if lineup.level and self._earned and self._earned != was_earned:
            for id in sorted(self._in):
                if home_of(id) == home:
                    self._tell(self.stars.add(local_id_of(id), {lineup.level: tuple(self._earned)}))
