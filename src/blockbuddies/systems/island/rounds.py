from blockbuddies.components import Clock
from blockbuddies.components.island.rounds import PhaseBegan, PhaseEnded, Rounds
from blockbuddies.core.system import RunIf, System, the
from blockbuddies.core.tick import Tick
from blockbuddies.systems.timer import end_match


class RunRounds(System):
    """Goes through the phases of each round, and rings the bell after the last."""

    def process(self, tick: Tick) -> None:
        rounds, clock = the(Rounds), the(Clock)
        names = list(rounds.phases)
        rounds.age, rounds.ticks_left = rounds.age + 1, max(0, rounds.ticks_left - 1)
        if not rounds.ticks_left:
            following = names.index(rounds.phase) + 1 if rounds.phase else 0
            if rounds.phase:
                tick.emit(PhaseEnded(rounds.phase, rounds.number))
            if following == len(names) and rounds.number == rounds.count:
                end_match(tick)
                return
            rounds.number += following // len(names)
            rounds.phase = names[following % len(names)]
            rounds.age, rounds.ticks_left = 0, rounds.phases[rounds.phase]
            tick.emit(PhaseBegan(rounds.phase, rounds.number))
        # The clock counts what is really left, so that the music hurries at the right time.
        this_round = sum(rounds.phases[name] for name in names[names.index(rounds.phase) + 1 :])
        later = (rounds.count - rounds.number) * sum(rounds.phases.values())
        clock.length = min(clock.length, clock.elapsed + rounds.ticks_left + this_round + later + 1)


class During(RunIf):
    """Runs some systems in just one phase."""

    def __init__(self, phase: str, *systems: System) -> None:
        super().__init__(lambda: the(Rounds).phase == phase, *systems)
        self._phase = phase  # for `blockbuddies check`


def began(tick: Tick, phase: str) -> bool:
    """Whether a phase has begun in this tick."""
    return any(event.phase == phase for event in tick.seen(PhaseBegan))


def ended(tick: Tick, phase: str) -> bool:
    return any(event.phase == phase for event in tick.seen(PhaseEnded))
