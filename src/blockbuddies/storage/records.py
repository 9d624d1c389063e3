"""The people who have played in a Party Cup: their buddies, what each has achieved, and the story so far."""

from collections.abc import Callable, Iterable, Mapping
from copy import deepcopy
from datetime import datetime

from msgspec.structs import replace

from blockbuddies.core.buddies import HATS, PRIZE_HATS, Buddy
from blockbuddies.core.game import HUMAN, Best
from blockbuddies.core.language import N_
from blockbuddies.core.library import Library
from blockbuddies.party.cup.awards import awards, feat_award, longest_streak
from blockbuddies.party.cup.cup import Cup, CupPlayer
from blockbuddies.party.cup.schedule import Fixture
from blockbuddies.party.cup.scoring import Line, showings
from blockbuddies.party.players import Player, home_of, local_id_of
from blockbuddies.party.prizes import Deeds
from blockbuddies.party.roster import numbered
from blockbuddies.party.state import Result
from blockbuddies.storage.careers import Career
from blockbuddies.storage.document import Document
from blockbuddies.storage.level_stars import STARS_BY_PLAYER, Earned, LevelStars
from blockbuddies.storage.records_file import FORMAT, PastCup, Record, RecordsFile, Remembered
from blockbuddies.storage.save_queue import SaveQueue

CUPS_REMEMBERED, CUPS_TOLD = 20, 200
FORGOTTEN = N_("A guest")  # in the story, in the place of a name

Bests = Mapping[tuple[str, str], Best]  # the records that modes keep, by game and mode


def _add(record: Record, cup: Cup, line: Line, kept: Bests) -> None:
    own = list(showings(line.player, cup.played))
    record["cups"] += 1
    if line.place == 1:
        record["cup_wins"] += 1
    record["match_wins"] += line.wins
    figures = [("best_points", line.points), ("best_streak", longest_streak(cup, line.player))]
    for each in own:
        if best := kept.get((each.fixture.game, each.fixture.mode)):
            figures.append((best.key, each.ranking_score))
    for key, figure in figures:
        record[key] = max(record.get(key, 0), figure)


class Records:
    """records.json, which holds only this home's own people. Each has an id, and a name of their own."""

    def __init__(self, games: Library, tell: Callable[[str], None], saves: SaveQueue | None = None) -> None:
        """`tell` hears of any trouble with the file."""
        self.bests: Bests = {
            (game.id, mode.id): mode.best
            for game in games.values()
            for mode in game.modes.values()
            if mode.best
        }
        with_levels = (game for game in games.values() if STARS_BY_PLAYER in game.progress.values())
        self.game_with_levels = next(with_levels, None)
        self._games, self._tell, self._saves = games, tell, saves
        self._document = Document("records.json", RecordsFile(FORMAT), FORMAT, saves)
        self._report(self._document.load())

    @property
    def by_name(self) -> dict[str, Record]:
        return self._document.content.names

    @property
    def buddies(self) -> dict[str, Remembered]:
        return self._document.content.buddies

    @property
    def ids(self) -> dict[str, str]:
        """Each name's local id, the latest to play first."""
        return {name: self._document.content.ids[name] for name in self.by_name}

    @property
    def story(self) -> list[PastCup]:
        return [cup.renamed(lambda name: name or FORGOTTEN) for cup in self._document.content.story]

    @property
    def cups(self) -> int:
        """How many the family has finished."""
        return self._document.content.cups

    @property
    def hats(self) -> list[str]:
        """The hats that everyone may wear, with the latest prize first."""
        won = (hat for hat, cups in reversed(PRIZE_HATS.items()) if self.cups >= cups)
        return [*won, *HATS]

    def career(self, local_id: str) -> Career:
        return self._document.content.careers.get(local_id, Career())

    def level_stars(self) -> Mapping[str, Earned]:
        """By local id. They are read afresh, since a campaign saves them by itself."""
        if not self.game_with_levels:
            return {}
        stars = LevelStars(self._games, self._saves)
        self._report(stars.load())
        return stars.entries

    def deeds(self, local_id: str) -> Deeds:
        """All from which someone's prizes follow."""
        record = self.by_name.get(self._document.content.name_of(local_id) or "", {})
        return Deeds(
            self.level_stars().get(local_id, {}),
            cups=record.get("cups", 0),
            cup_wins=record.get("cup_wins", 0),
            match_wins=record.get("match_wins", 0),
            awards=len(self.career(local_id).awards),
            family_cups=self.cups,
        )

    def note_handed_over(self, prizes: Mapping[str, str]) -> None:
        """The key of a prize that each has been shown, by their local id."""

        def add(file: RecordsFile) -> None:
            for id, key in prizes.items():
                career = file.careers.setdefault(id, Career())
                career.handed_over = sorted({*career.handed_over, key})

        self._report(self._document.change(add))

    def dress(self, local_id: str, buddy: Buddy) -> None:
        """Keep the hat, face and dance that someone has put on."""

        def change(file: RecordsFile) -> None:
            name = file.enter(local_id, buddy.name)
            look = file.buddies.get(name) or Remembered(replace(buddy, name=name))
            dressed = replace(look.buddy, hat=buddy.hat, face=buddy.face, dance=buddy.dance)
            file.buddies[name] = replace(look, buddy=dressed)

        self._report(self._document.change(change))

    def has_counted(self, cup: Cup) -> bool:
        return cup.id in self._document.content.counted

    def remember(self, people: Iterable[tuple[Player, str]]) -> None:
        """Keep each one's buddy and the device that they are on, even if they never finish a cup."""
        looks = {local_id_of(each.id): Remembered(each.own_buddy, each.boost, on) for each, on in people}

        def add(file: RecordsFile) -> None:
            for id, look in reversed(looks.items()):
                file.drop_passing_name(id)  # they may have another by now
                name = file.enter(id, look.buddy.name)
                file.buddies[name] = replace(look, buddy=replace(look.buddy, name=name))
                file.names = {name: file.names[name]} | file.names

        add(changed := deepcopy(self._document.content))
        if changed != self._document.content or list(changed.names) != list(self.by_name):
            self._report(self._document.change(add))

    def count(self, cup: Cup, home: str) -> None:
        """Add a finished cup for the people of this home. However often it is given, it counts once."""
        lines = cup.standings
        names = [self._name_in_the_story(cup.players[line.player], home) for line in lines]
        winners = sum(line.place == 1 for line in lines)
        margin = lines[0].points - lines[winners].points if winners < len(lines) else 0
        told = PastCup(
            datetime.now().astimezone().date(), tuple(names[:winners]), tuple(names[winners:]), margin
        )
        people = [
            (player, line)
            for line in lines
            if (player := cup.players[line.player]).kind == HUMAN
            and home_of(player.id) == home
            and line.played
        ]
        ids = {line.player: local_id_of(player.id) for player, line in people}
        titles = {player: [award.title] for player, award in awards(cup, self._games).items()}
        for bonus in cup.surprises:
            for winner in bonus.players:
                titles[winner].append(feat_award(self._games, bonus.feat, bonus.times).title)

        def add(file: RecordsFile) -> None:
            if cup.id in file.counted:
                return
            for player, line in people:
                record = file.names[file.enter(local_id_of(player.id), player.name)]
                record |= {best.key: record.get(best.key, 0) for best in self.bests.values()}
                _add(record, cup, line, self.bests)
                career = file.careers.setdefault(ids[line.player], Career())
                career.add_awards(titles[line.player])
                for match in cup.played:
                    career.add_match(match, line.player, ids, self._games)
            file.counted = [*file.counted, cup.id][-CUPS_REMEMBERED:]
            if people:
                file.story, file.cups = [told, *file.story][:CUPS_TOLD], file.cups + 1

        self._report(self._document.change(add))

    def count_match(self, result: Result, home: str) -> None:
        """Add a single game to the bests and rivalries of this home's people."""
        lineup = result.lineup
        mode = self._games.find_mode(lineup.game, lineup.mode)
        own = {index: each for index, each in enumerate(lineup.seats) if each.is_person and each.home == home}
        if not (mode and mode.cup and own and len(lineup.seats) > 1):
            return
        fixture = Fixture(
            lineup.game,
            lineup.mode,
            tuple(range(len(lineup.seats))),
            seed=0,
            cooperative=not mode.ranking_scores,
            absent=tuple(seat - 1 for seat in result.absent),
            teams=bool(mode.cup.teams),
        )
        ids = {index: local_id_of(each.id) for index, each in own.items()}

        def add(file: RecordsFile) -> None:
            for index, id in ids.items():
                career = file.careers.setdefault(id, Career())
                career.add_match((fixture, result.scores), index, ids, self._games)

        self._report(self._document.change(add))

    def forget(self, name: str) -> Callable[[], None]:
        """Take someone out of the records, and return a function that puts them back."""
        before = deepcopy(self._document.content)

        def unnamed(cup: PastCup) -> PastCup:
            return cup.renamed(lambda each: "" if each == name else each)

        def remove(file: RecordsFile) -> None:
            file.names.pop(name, None)
            file.buddies.pop(name, None)
            file.careers.pop(file.ids.pop(name, ""), None)
            file.story = [unnamed(cup) for cup in file.story]

        def put_back(file: RecordsFile) -> None:
            kept_as = file.enter(before.ids[name], name)
            file.names[kept_as] = before.names[name]
            if career := before.careers.get(before.ids[name]):
                file.careers[before.ids[name]] = deepcopy(career)
            if look := before.buddies.get(name):
                file.buddies[kept_as] = replace(look, buddy=replace(look.buddy, name=kept_as))
            blanked = {unnamed(cup): cup for cup in before.story}
            file.story = [blanked.get(each, each) for each in file.story]

        self._report(self._document.change(remove))
        return lambda: self._report(self._document.change(put_back))

    def discard(self, local_id: str) -> None:
        """Drop someone who was remembered under a passing name, unless they have achieved something."""
        if self._document.content.name_of(local_id) and local_id not in self.level_stars():
            self._report(self._document.change(lambda file: file.drop_passing_name(local_id)))

    def restore(self) -> None:
        """Write the file again if it has vanished."""
        self._report(self._document.restore())

    def _name_in_the_story(self, player: CupPlayer, home: str) -> str:
        """A visitor or a bot with the name of one of our own gets a number, so that the two stay apart."""
        if player.kind == HUMAN and home_of(player.id) == home:
            return self._document.content.name_of(local_id_of(player.id)) or player.name
        return numbered(player.name, self.by_name)

    def _report(self, notice: str | None) -> None:
        if notice:
            self._tell(notice)
