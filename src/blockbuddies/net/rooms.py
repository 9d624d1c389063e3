"""Opening a room and joining one, by the transport that an invite calls for."""

import os
import time
from urllib.parse import urlsplit

from blockbuddies.core.errors import UserError
from blockbuddies.net import advice
from blockbuddies.net.addresses import LOOPBACK, own_addresses
from blockbuddies.net.direct import DirectGuest, DirectHost
from blockbuddies.net.guest import GuestRoom
from blockbuddies.net.host import HostRoom
from blockbuddies.net.invite import EVERY_ADAPTER, Address, Invite, address_of
from blockbuddies.net.sealing import RoomKey
from blockbuddies.net.transport import Transport
from blockbuddies.storage.settings_schema import Settings

STUN_PORT = 3478
FORMER_MAILBOX = "http://ntfy.sh"  # the default that release 1.1.0 wrote into every settings file
NO_PUBLIC = "BLOCKBUDDIES_NO_PUBLIC_SERVERS"  # set, it switches the default mailbox and STUN server off


def open_room(settings: Settings, direct: Address | None) -> tuple[HostRoom, Invite]:
    """A direct room may have more invites than this first one: see `invites_to`."""
    invite = Invite.new()
    key = RoomKey(invite.code)
    if not direct:
        return HostRoom(key, _ice_transport(key, settings, hosting=True)), invite
    host, port = direct
    transport = DirectHost(lambda: _hosts_to_listen_on(host, settings), port)
    return HostRoom(key, transport), Invite(invite.code, transport.addresses()[0])


def invites_to(room: HostRoom, first: Invite) -> list[Invite]:
    """The room code, or a direct invite for each network that this computer is on now."""
    if isinstance(room.transport, DirectHost):
        return [Invite(first.code, address) for address in room.transport.addresses()] or [first]
    return [first]


def join_room(settings: Settings, invite: Invite) -> GuestRoom:
    key = RoomKey(invite.code)
    transport = (
        DirectGuest(invite.address) if invite.address else _ice_transport(key, settings, hosting=False)
    )
    return GuestRoom(key, transport, time.monotonic())


def mailbox_url(settings: Settings) -> str:
    return Settings().mailbox if settings.mailbox == FORMER_MAILBOX else settings.mailbox


def _hosts_to_listen_on(host: str, settings: Settings) -> list[str]:
    if host != EVERY_ADAPTER:
        return [host]
    if settings.phone_address != "auto":
        return [settings.phone_address]
    return [address for address in own_addresses() if address != LOOPBACK] or [LOOPBACK]


def _ice_transport(key: RoomKey, settings: Settings, hosting: bool) -> Transport:
    mailbox, stun_server = mailbox_url(settings), settings.stun
    if os.environ.get(NO_PUBLIC):
        public = Settings()
        if urlsplit(mailbox).hostname == urlsplit(public.mailbox).hostname:
            mailbox = ""
        if stun_server.partition(":")[0] == public.stun.partition(":")[0]:
            stun_server = ""
    if not mailbox:
        raise UserError(advice.NO_MAILBOX_SET)
    # A direct invite has no need of their libraries.
    from blockbuddies.net.ice import IceGuest, IceHost
    from blockbuddies.net.ice_path import Services

    login, _, relay = settings.turn.rpartition("@")
    stun, turn = (address_of(each, STUN_PORT) if each else None for each in (stun_server, relay))
    user, _, password = login.partition(":")
    services = Services(mailbox, stun, turn, user, password)
    return IceHost(key, services) if hosting else IceGuest(key, services)
