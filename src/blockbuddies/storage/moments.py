"""moments.json, which says where in its replays the latest cup's best moments are."""

from contextlib import suppress
from pathlib import Path

from msgspec import Struct

from blockbuddies.core.errors import UserError
from blockbuddies.core.library import Library
from blockbuddies.party.cup.moments import Candidate, chosen
from blockbuddies.storage import replays
from blockbuddies.storage.document import Document
from blockbuddies.storage.replay_names import in_order_of_play
from blockbuddies.storage.replays import Replay
from blockbuddies.storage.save_queue import SaveQueue

FORMAT = 1


class MomentsFile(Struct):
    format: int
    cup: str = ""  # its id
    moments: list[Candidate] = []


class Moments:
    """Each home keeps its own, since each has its own replays."""

    def __init__(self, games: Library, saves: SaveQueue | None = None) -> None:
        self._games, self._document = (
            games,
            Document("moments.json", MomentsFile(FORMAT), FORMAT, saves, "cup"),
        )
        self._played: dict[str, Replay] = {}  # by name, in case the disk is full

    def add(self, cup: str, name: str, replay: Replay, candidates: list[Candidate]) -> str | None:
        """Those of one match, whose replay has that name. Any other cup's go. Returns any notice."""

        def edit(file: MomentsFile) -> None:
            earlier = [each for each in file.moments if file.cup == cup and each.replay != name]
            file.cup, file.moments = cup, [*earlier, *candidates]

        notice = self._document.change(edit)
        wanted = {each.replay for each in self._document.content.moments}
        self._played = {key: each for key, each in (self._played | {name: replay}).items() if key in wanted}
        return notice

    def best(self, cup: str) -> list[tuple[Candidate, Replay]]:
        """If a replay has gone, the next best takes its place."""
        self._document.load()
        file = self._document.content
        left = list(file.moments) if file.cup == cup else []
        # Keeping a replay changes its name.
        paths = {each.path_if(kept=False).name: each.path for each in in_order_of_play(replays.folder())}
        while True:
            found = [(each, self._replay_of(each, paths)) for each in chosen(left)]
            if not (lost := [each for each, replay in found if not replay]):
                return [(each, replay) for each, replay in found if replay]
            left = [each for each in left if each not in lost]

    def _replay_of(self, candidate: Candidate, paths: dict[str, Path]) -> Replay | None:
        name, moment = candidate.replay, candidate.moment
        if name not in self._played and name in paths:
            with suppress(UserError):
                self._played[name] = replays.load(paths[name], self._games)
        if not (replay := self._played.get(name)):
            return None
        fits = (
            1 <= moment.seat <= len(replay.setup.seats)
            and 0 <= moment.first_tick < min(moment.last_tick, replay.ticks or 0)
            and any(feat.id == moment.feat for feat in replay.setup.declaration.feats)
        )
        return replay if fits else None
