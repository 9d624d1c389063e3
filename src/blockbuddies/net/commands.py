"""`host --json` and `join --json`."""

import json
import sys
import time
from collections.abc import Sequence

from blockbuddies.core.errors import UserError
from blockbuddies.core.game import Ends
from blockbuddies.core.setup import Setup
from blockbuddies.net.attendant import Attendant, Hosting, Visiting
from blockbuddies.net.invite import Address, Invite
from blockbuddies.net.rooms import join_room, open_room
from blockbuddies.storage.settings import SettingsFile
from blockbuddies.storage.settings_schema import Settings


def host(setup: Setup, seats: Sequence[str], direct: Address | None) -> None:
    if setup.recipe.ends is not Ends.BY_ITSELF:
        raise UserError(f"the mode {setup.mode} has no end, so it needs a window")
    room, invite = open_room(_settings(), direct)
    while not room.post.ready:  # a guest who is quick must find it listening
        if room.post.failure:
            room.close()
            raise UserError(room.post.failure)
        time.sleep(0.01)
    print(invite, flush=True)
    _play(Hosting(room, setup, seats))


def join(invite: Invite, seats: Sequence[str]) -> None:
    _play(Visiting(join_room(_settings(), invite), seats))


def _play(attendant: Attendant) -> None:
    attendant.run()
    print(json.dumps(attendant.report()), flush=True)


def _settings() -> Settings:
    file = SettingsFile()
    for notice in file.load():
        print("blockbuddies:", notice, file=sys.stderr)
    return file.current
