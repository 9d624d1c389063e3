"""One path between two homes: aioice's connection, mended for slow lines and strict relays.

This is the only file that reaches aioice's private attributes.
"""

import asyncio
import socket
from contextlib import suppress
from ipaddress import IPv4Address
from typing import Annotated, Any, NamedTuple

import aioice
import msgspec
from aioice import stun
from aioice.ice import CandidatePair, StunProtocol
from msgspec import Meta

from blockbuddies.net import advice, messages
from blockbuddies.net.addresses import LOOPBACK
from blockbuddies.net.invite import Address

GATHER_SECONDS = 2
RECHECK_SECONDS = 2.5  # before an unanswered check starts afresh
CONSENT_RESENDS = 5  # at doubling pauses, so the other home has about 30 s to answer (RFC 7675)
RELAY_RENEWAL_SECONDS = 120  # a relay forgets a permission after 300 (RFC 8656)
MOST_CANDIDATES = 12

Word = Annotated[str, Meta(pattern=r"\A[A-Za-z0-9+/]{4,64}\Z")]


class Services(NamedTuple):
    mailbox: str
    stun: Address | None = None
    turn: Address | None = None
    turn_user: str = ""
    turn_password: str = ""


class Offer(msgspec.Struct, frozen=True):
    """The ways in which one home may be reached. An answer is the same, with the offer's id."""

    id: Annotated[str, Meta(pattern=r"\A[0-9a-f]{16}\Z")]
    user: Word
    password: Word
    candidates: Annotated[tuple[Annotated[str, Meta(max_length=140)], ...], Meta(max_length=MOST_CANDIDATES)]


class IcePath(aioice.Connection):
    def __init__(self, services: Services, calling: bool, on_one_machine: bool) -> None:
        super().__init__(
            ice_controlling=calling,
            stun_server=services.stun,
            turn_username=services.turn_user,
            turn_password=services.turn_password,
            use_ipv6=False,
        )
        self._relay, self._on_one_machine = services.turn, on_one_machine

    def offer(self, id: str) -> bytes:
        """This home's `Offer`, encoded. If it has too many candidates, local ones are left out first."""
        ways = sorted(self.local_candidates, key=lambda each: each.type == "host")[:MOST_CANDIDATES]
        return messages.encode(
            Offer(id, self.local_username, self.local_password, tuple(w.to_sdp() for w in ways))
        )

    async def reach(self, other: Offer) -> None:
        """Connects to the other home. Only IP addresses are tried, since a name would start a search."""
        self.remote_username, self.remote_password = other.user, other.password
        for line in other.candidates:
            with suppress(ValueError, IndexError):
                candidate = aioice.Candidate.from_sdp(line)
                address = IPv4Address(candidate.host)
                usable = not (address.is_multicast or address.is_unspecified) and 0 < candidate.port < 2**16
                if usable and address.is_loopback == self._on_one_machine:
                    await self.add_remote_candidate(candidate)
        await self.add_remote_candidate(None)
        await self.connect()

    def failure_advice(self) -> str:
        kinds = {candidate.type for candidate in self.local_candidates}
        if self._relay and "relay" not in kinds:
            return advice.NO_RELAY
        return advice.NO_STUN if self.stun_server and kinds <= {"host"} else advice.NO_PATH

    async def get_component_candidates(
        self, component: int, addresses: list[str], timeout: int = 0
    ) -> list[aioice.Candidate]:
        """aioice waits 5 s for a silent STUN server, leaves loopback out, and renews a relay too late."""
        self.turn_server = await _ipv4_address(self._relay) if self._relay else None
        addresses = [LOOPBACK] if self._on_one_machine else addresses
        candidates = await super().get_component_candidates(component, addresses, GATHER_SECONDS)
        for protocol in self._protocols:
            if protocol.local_candidate.type == "relay":
                transport: Any = protocol.transport
                transport._TurnTransport__inner_protocol.channel_refresh_time = RELAY_RENEWAL_SECONDS
        return candidates

    async def check_start(self, pair: CandidatePair) -> None:
        """aioice's pauses keep doubling, so it would miss a home that a slow mailbox has made late."""
        while True:
            with suppress(TimeoutError):
                async with asyncio.timeout(RECHECK_SECONDS):
                    return await super().check_start(pair)

    async def query_consent(self) -> None:
        """Closes the path once the other home has gone. aioice's own waits only 0.5 s for each answer."""
        password = (self.remote_password or "").encode()
        with suppress(stun.TransactionError):
            while True:
                await asyncio.sleep(aioice.ice.CONSENT_INTERVAL)
                [pair] = self._nominated.values()
                request = self.build_request(pair, nominate=False)
                await pair.protocol.request(request, pair.remote_addr, password, CONSENT_RESENDS)
        self._query_consent_task = None  # or `close` would wait for this very task
        await self.close()

    def respond_error(
        self, request: stun.Message, addr: Address, protocol: StunProtocol, error_code: tuple[int, str]
    ) -> None:
        """Stays silent, where aioice would answer a stranger's check with an error."""


async def _ipv4_address(server: Address) -> Address | None:
    """aioice would use a name's first address alone, even an IPv6 one that drops everything."""
    with suppress(OSError):
        async with asyncio.timeout(GATHER_SECONDS):
            found = await asyncio.get_running_loop().getaddrinfo(*server, family=socket.AF_INET)
        return str(found[0][4][0]), server[1]
    return None
