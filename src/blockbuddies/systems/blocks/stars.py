from blockbuddies.components import Clock
from blockbuddies.components.blocks import Job
from blockbuddies.core.events import MatchEnded, TimeUp
from blockbuddies.core.events.blocks import JobEnded
from blockbuddies.core.system import System, the
from blockbuddies.core.tick import Tick


class Stars(System):
    """Ends the match when the model stands or time is up. The builders are a team, so nobody wins."""

    def process(self, tick: Tick) -> None:
        job = the(Job)
        if job.done:
            job.stars = job.stars_at(the(Clock).elapsed)
        if job.done or tick.seen(TimeUp):
            tick.emit(JobEnded(job.stars))
            tick.emit(MatchEnded(winner=None))
