import pytest

from tests.party.households import Street


@pytest.fixture
def street(tmp_path):
    return Street(tmp_path)
