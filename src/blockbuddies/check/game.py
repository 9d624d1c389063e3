"""The whole check of one game."""

from collections.abc import Iterator
from dataclasses import replace

from blockbuddies.check import names
from blockbuddies.check.arenas import in_arenas
from blockbuddies.check.chance import watching_for_chance
from blockbuddies.check.crashes import crash
from blockbuddies.check.mistake import Mistake
from blockbuddies.check.playing import in_trial
from blockbuddies.check.rounds import Phases
from blockbuddies.check.source import Source
from blockbuddies.check.trials import SHORT, trials_of
from blockbuddies.core.game import Game
from blockbuddies.island.game import IslandGame


def mistakes_in(source: Source) -> list[Mistake]:
    """Every mistake in a game, each once, in the order of the lines."""
    try:
        game = source.load()
    except (Exception, SystemExit) as error:  # it is somebody else's code
        return [crash(error, source)]
    found: dict[object, Mistake] = {}

    def note(mistake: Mistake) -> None:
        # One line can have two wrong names, but its other mistakes only differ in their numbers.
        found.setdefault(mistake if mistake.kind == "name" else (mistake.kind, mistake.place), mistake)

    with watching_for_chance(source, note):
        for mistake in _in_game(source, game):
            note(mistake)
    mistakes = sorted(found.values(), key=lambda mistake: (mistake.place, mistake.message))
    if any(mistake.kind in ("chance", "state", "bot") for mistake in mistakes):  # which say why it differs
        return [mistake for mistake in mistakes if mistake.kind != "replay"]
    return mistakes


def _in_game(source: Source, game: Game) -> Iterator[Mistake]:
    if isinstance(game, IslandGame):
        yield from names.in_declaration(source, game)
        if wrong := list(in_arenas(source, game)):
            yield from wrong
            return
    phases = Phases(source)
    with phases.noting_questions():
        found = list(_in_trials(source, game, phases))
    yield from found
    if not any(mistake.kind in ("crash", "spawn") for mistake in found):  # which may hide a mode's phases
        yield from phases.mistakes()


def _in_trials(source: Source, game: Game, phases: Phases) -> Iterator[Mistake]:
    endless = False
    try:
        trials = [trial for mode in game.modes.values() for trial in trials_of(game, mode)]
    except Exception as error:  # from rules that cannot be made
        yield crash(error, source)
        return
    for trial in trials:
        shortened = replace(trial, ticks=min(trial.ticks, SHORT)) if endless else trial
        try:
            for mistake in in_trial(source, shortened, phases):
                endless |= mistake.kind == "endless"  # which is too slow to find twice
                yield mistake
        except (Exception, SystemExit) as error:
            yield crash(error, source)
