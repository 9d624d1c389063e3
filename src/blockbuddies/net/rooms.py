"""Opening a room and joining one, by the post that an invite calls for."""

import os
import time

from msgspec.structs import replace

from blockbuddies.core.errors import UserError
from blockbuddies.net import advice
from blockbuddies.net.direct import DirectPost
from blockbuddies.net.guest import GuestRoom
from blockbuddies.net.host import HostRoom
from blockbuddies.net.invite import Address, Invite, address_of
from blockbuddies.net.post import Post
from blockbuddies.net.sealing import RoomKey
from blockbuddies.storage.settings_schema import Settings

STUN_PORT = 3478
NO_PUBLIC = "BLOCKBUDDIES_NO_PUBLIC_SERVERS"  # set, it switches the default mailbox and STUN server off


def open_room(settings: Settings, direct: Address | None) -> tuple[HostRoom, Invite]:
    invite = Invite.new()
    key = RoomKey(invite.code)
    if not direct:
        return HostRoom(key, _ice_post(key, settings, hosting=True)), invite
    post = DirectPost()
    return HostRoom(key, post), Invite(invite.code, post.listen(direct))


def join_room(settings: Settings, invite: Invite) -> GuestRoom:
    key = RoomKey(invite.code)
    if not invite.address:
        return GuestRoom(key, _ice_post(key, settings, hosting=False), time.monotonic())
    post = DirectPost()
    post.call(invite.address)
    return GuestRoom(key, post, time.monotonic())


def _ice_post(key: RoomKey, settings: Settings, hosting: bool) -> Post:
    if os.environ.get(NO_PUBLIC):
        usual = Settings()
        public = (name for name in ("mailbox", "stun") if getattr(settings, name) == getattr(usual, name))
        settings = replace(settings, **dict.fromkeys(public, ""))
    if not settings.mailbox:
        raise UserError(advice.NO_MAILBOX_SET)
    from blockbuddies.net.ice import IcePost, Services  # a direct invite has no need of its library

    login, _, relay = settings.turn.rpartition("@")
    stun, turn = (address_of(each, STUN_PORT) if each else None for each in (settings.stun, relay))
    user, _, password = login.partition(":")
    return IcePost(key, Services(settings.mailbox, stun, turn, user, password), hosting)
