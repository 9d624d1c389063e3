"""Errands to each game by itself: its modes, arenas and twists, and the levels of Black."""

from collections.abc import Iterator
from functools import partial

from blockbuddies.app.replays.viewer import ViewerScreen
from blockbuddies.catalog import GAMES
from blockbuddies.core.game import DEFAULT_MODE
from blockbuddies.core.setup import Setup
from blockbuddies.games.black.game import BLACK
from blockbuddies.games.black.progress import Progress
from blockbuddies.storage.rules import rules_for
from blockbuddies.ui.replays.end_card import EndCard
from tools.soak.guide import Errand, Guide
from tools.soak.places import MODES, island_arenas, levels_of

LEVELS_A_LAP = 7


class GameErrands(Guide):
    def laps(self) -> Iterator[list[Errand]]:
        while True:
            yield [
                *(
                    Errand(f"play {game} {mode}", partial(self._play, game, mode))
                    for game, mode in MODES
                    if not GAMES[game].campaign
                ),
                *[Errand("black", self._solve)] * LEVELS_A_LAP,
                *[Errand("replays", self._watch)] * 2,
            ]

    def _play(self, game: str, mode: str) -> None:
        self.follow(game, *["options"] * (game == "blocks"), *[f"mode {mode}"] * (len(GAMES[game].modes) > 1))
        place = f"{game} {mode}"
        if arenas := island_arenas(game, mode):
            twists = ["", *(twist.id for twist in GAMES[game].mode(mode).options.twists)]
            arena = self.rarest(arenas, lambda name: f"{game} on {name}")
            place = f"{game} on {arena}"
            twist = self.rarest(twists[1:] or twists, lambda id: f"twist {id}")
            presses = twists.index(twist) if self.random.random() < 0.6 else 0
            self.follow(f"arena {arenas.index(arena) + 1}", *["twist"] * presses)
        if GAMES[game].mode(mode).needs_phones:  # which bots do without
            self.follow("P1 hard", "P2 hard")
        if self.monkey.visits[place] and self.random.random() < 0.4:  # which may well lead elsewhere
            self.fool_about()
        self.tap("space")
        self.fool_about()
        self.follow("resume")
        self.monkey.fast_forward()

    def _solve(self) -> None:
        """Most levels are locked, so it comes as `play black --level` does."""
        (progress := Progress(GAMES)).load()
        unsolved = [level for level in levels_of(BLACK) if level not in progress.best]
        level = self.rarest(unsolved or levels_of(BLACK), lambda number: f"{BLACK.id} level {number}")
        self.monkey.note(f"opens level {level}")
        rules = rules_for(BLACK, DEFAULT_MODE, {"level": level})
        self.monkey.flow.play(Setup(BLACK, DEFAULT_MODE, BLACK.default_seats, 0, rules), at_once=True)
        self.monkey.frame()
        if not unsolved:  # the ending comes only once all are solved
            self.fool_about()
            self.follow("resume")
        self.monkey.fast_forward()

    def _watch(self) -> None:
        self.follow("replays")
        self.tap(*["arrow_down"] * self.random.randrange(3), "enter")
        if self.monkey.visits[EndCard.__name__]:
            self.fool_about()
        if isinstance(self.top, ViewerScreen):
            self.monkey.fast_forward()
            self.monkey.pass_frames(lambda: isinstance(self.top, EndCard), 30)
