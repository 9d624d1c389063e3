import pytest

from blockbuddies.core.match import Match
from blockbuddies.core.system import System


class Feed(System):
    """Stands in for the systems that come earlier in a schedule."""

    def __init__(self):
        self.events = []

    def process(self, tick):
        tick.events += self.events


class Rig(Match):
    """One system alone in a world."""

    def __init__(self, system, *entities):
        self._feed = Feed()
        super().__init__(entities, [self._feed, system])

    def feed(self, *events):
        """Run a tick that starts with these events, and return those that the system adds."""
        self._feed.events = list(events)
        return self.step()[len(events) :]


@pytest.fixture
def rig():
    made = []

    def make(system, *entities):
        made.append(Rig(system, *entities))
        return made[-1]

    yield make
    for match in made:
        match.close()
