"""`host --json` and `join --json`."""

import json
import sys
import time
from collections.abc import Sequence

from blockbuddies.core.errors import UserError
from blockbuddies.core.game import Ends
from blockbuddies.core.library import Library
from blockbuddies.core.setup import Setup
from blockbuddies.home.unattended import Unattended, UnattendedHost, UnattendedVisitor
from blockbuddies.net.invite import Address, Invite
from blockbuddies.net.rooms import join_room, open_room
from blockbuddies.storage.settings import SettingsFile
from blockbuddies.storage.settings_schema import Settings


def host(games: Library, setup: Setup, seats: Sequence[str], direct: Address | None) -> None:
    if setup.declaration.ends is not Ends.BY_ITSELF:
        raise UserError(f"the mode {setup.mode} has no end, so it needs a window")
    room, invite = open_room(_settings(games), direct)
    while not room.transport.ready:  # a guest who is quick must find it listening
        if room.transport.failure:
            room.close()
            raise UserError(room.transport.failure)
        time.sleep(0.01)
    print(invite, flush=True)
    _play(UnattendedHost(room, games, setup, seats))


def join(games: Library, invite: Invite, seats: Sequence[str]) -> None:
    _play(UnattendedVisitor(join_room(_settings(games), invite), games, seats))


def _play(home: Unattended) -> None:
    home.run()
    print(json.dumps(home.report()), flush=True)


def _settings(games: Library) -> Settings:
    file = SettingsFile(games)
    for notice in file.load():
        print("blockbuddies:", notice, file=sys.stderr)
    return file.current
