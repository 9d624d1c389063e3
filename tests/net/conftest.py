import pytest

from blockbuddies.home.simulated import Homes
from blockbuddies.net.lossy import Network
from tests.helpers import setup_of
from tests.net.waiting import play


@pytest.fixture
def homes():
    """A function that gathers some, and closes their matches afterwards."""
    made = []

    def gather(game="blocks", mode="classic", guests=1, seed=0, seats=2, start=True, **rules):
        made.append(Homes(setup_of(game, ["hard"] * seats, seed, mode, **rules), guests, Network(seed)))
        if start:
            play(made[-1], lambda: all(home.session for home in made[-1].all))
        return made[-1]

    yield gather
    for session in (home.session for each in made for home in each.all if home.session):
        session.close()
