import os

import pytest
from hypothesis import HealthCheck, settings

from blockbuddies.core.language import ENGLISH, show_in
from blockbuddies.render.text_size import set_text_size
from tests.helpers import sample_size
from tools import servers

settings.register_profile(
    "seeded",
    derandomize=True,
    max_examples=sample_size(15, thorough=40),
    deadline=None,
    database=None,
    suppress_health_check=[HealthCheck.function_scoped_fixture, HealthCheck.too_slow],
)
settings.load_profile("seeded")


def pytest_collection_modifyitems(items):
    """The long tests, which are those with a window, go first, so that all workers end together."""
    items.sort(key=lambda item: "display" not in item.fixturenames)


@pytest.fixture(autouse=True)
def kept_apart(tmp_path, monkeypatch):
    """No test touches the player's own files, or a public server."""
    monkeypatch.setenv("BLOCKBUDDIES_NO_PUBLIC_SERVERS", "1")
    monkeypatch.setenv("LANGUAGE", "en")
    folder = tmp_path / "home"
    monkeypatch.setenv("BLOCKBUDDIES_HOME", str(folder))
    yield folder
    show_in(ENGLISH)
    set_text_size("normal")


@pytest.fixture
def home(kept_apart):
    """The data folder. Some tests give this name to another thing, so the fixture above has its own."""
    return kept_apart


@pytest.fixture(scope="session")
def services():
    """The settings for a real mailbox and a real STUN server on loopback."""
    if missing := servers.missing():
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"room codes need {' and '.join(missing)}")
    with servers.ntfy() as mailbox, servers.coturn() as stun:
        yield {"mailbox": mailbox, "stun": stun}
