"""The declaration of an island game, from the few things that are its own."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, replace
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING, Any

from blockbuddies.assets import asset
from blockbuddies.components import Dice
from blockbuddies.core.buddies import MOST_PLAYERS
from blockbuddies.core.controls import Controls
from blockbuddies.core.events import Cue, Event
from blockbuddies.core.game import DEFAULT_MODE, HUMAN, Bot, Feat, Game, Genre
from blockbuddies.core.language import N_
from blockbuddies.core.system import System
from blockbuddies.core.world import Bundle
from blockbuddies.island.controls import island_controls
from blockbuddies.island.mode import IslandMode, R
from blockbuddies.island.rules import IslandRules

if TYPE_CHECKING:
    from blockbuddies.app.presentation import Presentation

USUAL_SEATS = 4


@dataclass(frozen=True)
class Variant:
    """A further mode of an island game. Whatever is None is as in the classic one."""

    id: str
    title: str
    _: KW_ONLY
    goal: str | None = None
    rules: type[IslandRules] | None = None
    spawn: Callable[[Any, int, Dice], Iterable[Bundle]] | None = None
    systems: Callable[[Any], Sequence[System]] | None = None
    using: Callable[[Any], Sequence[System]] | None = None
    bot: Callable[[int, str, Random], Bot] | None = None
    seats: range | None = None
    boost: str | None = None
    setting: str | None = None
    tune: str | Path | None = None
    cooperative: bool | None = None
    teams: bool | None = None
    one_against_all: bool | None = None
    arenas: Sequence[str] | None = None
    items: Sequence[str] | None = None
    twists: Sequence[str] | None = None
    earlier: Mapping[str, object] | None = None
    genre: Genre | None = None
    final: bool | None = None

    def applied_to(self, classic: IslandMode[Any]) -> IslandMode[Any]:
        return replace(classic, **{name: value for name, value in vars(self).items() if value is not None})


class IslandGame(Game):
    """A game whose modes are all played on the island, with the same controls. The first is the usual one."""

    def __init__(
        self, id: str, title: str, modes: Sequence[IslandMode[Any]], controls: Controls, picture: Path | None
    ) -> None:
        self.island_modes = {mode.id: mode for mode in modes}
        if len(self.island_modes) < len(modes):
            raise ValueError(f"each mode needs an id of its own, and the first has {DEFAULT_MODE!r}")
        seats = min(modes[0].seats, key=lambda count: abs(count - USUAL_SEATS))
        super().__init__(
            id,
            title,
            pitch=modes[0].goal,
            controls=controls,
            modes=[mode.as_mode() for mode in modes],
            presentation=self._presentation,
            default_seats=(HUMAN, *["normal"] * (seats - 1)),
            picture=picture,
        )

    def _presentation(self, mode: str) -> Presentation:
        from blockbuddies.app.island import presentation

        return presentation(self.island_modes[mode].setting, str(self.island_modes[mode].tune))


def island_game(
    id: str,
    title: str,
    *,
    goal: str,
    rules: type[R],
    spawn: Callable[[R, int, Dice], Iterable[Bundle]],
    systems: Callable[[R], Sequence[System]],
    bot: Callable[[int, str, Random], Bot],
    using: Callable[[R], Sequence[System]] = lambda rules: (),
    use: str = N_("Dash"),
    controls: Controls | None = None,
    seats: range = range(2, MOST_PLAYERS + 1),
    # Translators: what a boost does for a player. It follows "Boost:".
    boost: str = N_("run faster"),
    setting: str = "day",
    tune: str | Path = "island",
    picture: Path | None = None,
    sounds: Mapping[type[Event], Cue] = {},
    feats: Sequence[Feat] = (),
    cooperative: bool = False,
    teams: bool = False,
    one_against_all: bool = False,
    needs_phones: bool = False,
    arenas: Sequence[str] = (),
    arena_folder: Path | None = None,
    items: Sequence[str] = (),
    twists: Sequence[str] = (),
    earlier: Mapping[str, object] = {},
    genre: Genre = "scramble",
    final: bool = False,
    usual: bool = True,
    modes: Sequence[Variant] = (),
) -> Game:
    """A game for two to eight, in which the highest `Score` at the bell wins.

    `spawn` gives a `Plate` and a `buddy` for each of the seats. Those `using` the second button run before a
    dash, and `systems` after everything has moved. `use` is that button's label. A `cooperative` game
    spawns `Stars` too, and has no winner. Every cup has one of those, or one that is played in `teams`.

    `arenas`, `items` and `twists` are names, and need `ArenaRules`. A replay that lacks a rule gets its
    value from `earlier`. All this makes the mode "classic", and `modes` are further ones.
    """
    classic = IslandMode(
        id=DEFAULT_MODE,
        title=N_("Classic"),
        goal=goal,
        rules=rules,
        spawn=spawn,
        systems=systems,
        using=using,
        bot=bot,
        seats=seats,
        boost=boost,
        setting=setting,
        tune=tune,
        sounds=sounds,
        feats=feats,
        cooperative=cooperative,
        teams=teams,
        one_against_all=one_against_all,
        needs_phones=needs_phones,
        arenas=arenas,
        arena_folder=arena_folder or asset("arenas", id),
        items=items,
        twists=twists,
        earlier=earlier,
        genre=genre,
        final=final,
        usual=usual,
    )
    every_mode = [classic, *(variant.applied_to(classic) for variant in modes)]
    return IslandGame(id, title, every_mode, controls or island_controls(use=use), picture)
