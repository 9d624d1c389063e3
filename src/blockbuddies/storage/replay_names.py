"""What a replay's file name says: when it was played, whether it is kept, and what a player called it."""

import contextlib
import re
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from pathlib import Path

from blockbuddies.storage.files import STAMP

_KEPT, _UNKEPT = "_kept", ".unkept"  # the game's own names are pruned unless marked, and a player's if marked
_OWN_NAME = re.compile(
    rf"(?P<time>\d{{4}}-\d\d-\d\d_\d{{6}}_\d{{6}})_[a-z]+(?:_clock(?P<clock>\d{{1,9}}))?(?P<kept>{_KEPT})?"
)


@dataclass(frozen=True)
class ReplayName:
    path: Path
    when: datetime
    clock: int = 0  # how often the computer's clock had gone back, as far as the stored replays show

    @property
    def kept(self) -> bool:
        own = _OWN_NAME.fullmatch(self.path.stem)
        return bool(own["kept"]) if own else not self.path.stem.endswith(_UNKEPT)

    @property
    def given_name(self) -> str:
        """What a player renamed it to, if anything."""
        return "" if _OWN_NAME.fullmatch(self.path.stem) else self.path.stem.removesuffix(_UNKEPT)

    def path_if(self, kept: bool) -> Path:
        if self.given_name:
            return self.path.with_stem(self.given_name + ("" if kept else _UNKEPT))
        return self.path.with_stem(self.path.stem.removesuffix(_KEPT) + (_KEPT if kept else ""))


def in_order_of_play(folder: Path) -> list[ReplayName]:
    """The last played first. No file is read."""
    found = []
    with contextlib.suppress(OSError):  # a folder that cannot be listed is as good as empty
        for path in folder.glob("*.json"):
            with contextlib.suppress(OSError, ValueError, OverflowError):
                if path.is_file():
                    found.append(_parsed(path))
    clock = max((name.clock for name in found), default=0)
    found = [replace(name, clock=clock) if name.given_name else name for name in found]
    return sorted(found, key=lambda name: (name.clock, name.when, name.path), reverse=True)


def next_path(folder: Path, game: str) -> Path:
    """A name that comes after all the stored ones, even if they are dated later than now."""
    last = next((name for name in in_order_of_play(folder) if not name.given_name), None)
    now = datetime.now(UTC)
    clock = last.clock + (last.when > now) if last else 0
    return folder / f"{now:{STAMP}}_{game}{f'_clock{clock}' if clock else ''}.json"


def _parsed(path: Path) -> ReplayName:
    own, when = _OWN_NAME.fullmatch(path.stem), datetime.fromtimestamp(path.stat().st_mtime, UTC)
    if own and own["time"].startswith("2"):  # not every system can show a far-off year in local time
        with contextlib.suppress(ValueError):
            when = datetime.strptime(own["time"], STAMP).replace(tzinfo=UTC)
    return ReplayName(path, when, int(own["clock"] or 0) if own else 0)
