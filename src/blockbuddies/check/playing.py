"""Plays one trial, and looks for mistakes as it goes."""

from collections.abc import Iterator, Sequence

from blockbuddies.check import names, rounds, state
from blockbuddies.check.mistake import Mistake
from blockbuddies.check.replaying import LOOK_EVERY, Record, in_replay
from blockbuddies.check.source import Source, writes
from blockbuddies.check.spawning import in_spawn
from blockbuddies.check.trials import GLANCE, Trial, commands_of
from blockbuddies.core.events import Cue, Event
from blockbuddies.core.match import Match
from blockbuddies.core.tick import ticks
from blockbuddies.island.game import IslandGame


def in_trial(source: Source, trial: Trial, phases: rounds.Phases) -> Iterator[Mistake]:
    """It stops at a mistake after which the match cannot go on. Whatever the game raises passes through."""
    systems = trial.mode.systems(trial.rules)
    phases.note_systems(systems)
    record = Record(state.Globals(source), [], {})
    with trial.start(systems) as match:
        if isinstance(trial.game, IslandGame) and (
            wrong := list(in_spawn(source, trial.game.island_modes[trial.mode.id], match))
        ):
            yield from wrong
            return
        yield from rounds.too_long(source, match, trial.rules)
        on_systems = state.OnSystems(source, systems)
        yield from _in_play(source, trial, match, record, phases)
        yield from on_systems.mistakes()
    if trial.ticks > GLANCE and record.checksums:
        yield from in_replay(source, trial, record)


def _in_play(
    source: Source, trial: Trial, match: Match, record: Record, phases: rounds.Phases
) -> Iterator[Mistake]:
    players, kept = trial.new_players(), None
    while True:
        done = match.over or match.ticks == trial.ticks
        if done or match.ticks % LOOK_EVERY == 0:
            yield from names.in_components(source, match)
            phases.note_components(match)
            if kept:
                yield from kept.mistakes()
            if uncopied := list(state.uncopied(source, match)):
                yield from uncopied
                record.checksums.clear()  # it cannot be played again
                return
            kept = state.InSnapshot(source, match.snapshot())
            record.checksums[match.ticks] = match.checksum()
        if done:
            break
        commands = commands_of(players, match)
        for command in commands:
            yield from names.in_command(source, trial.game, command)
        record.commands.append(commands)
        yield from _in_events(source, trial, match.step(commands))
    if match.over:
        yield from rounds.never_run(source, match)
        trial.mode.report(match)
        trial.mode.result_of(match)
    elif trial.must_end:
        message = f"the match is still going after {trial.ticks // ticks(60)} minutes; its clock must run out"
        yield Mistake("endless", source.find(writes("elapsed", "length", "count_in", "rang")), message)


def _in_events(source: Source, trial: Trial, events: Sequence[Event]) -> Iterator[Mistake]:
    for event in events:
        if isinstance(event, Cue):
            yield from names.in_cue(source, event)
        for feat in trial.mode.feats:  # a cup would ask each, which may raise
            if feat.seat(event):
                feat.words(1)
