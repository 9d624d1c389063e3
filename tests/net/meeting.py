"""Homes that meet over real sockets, in real time."""

import time
from contextlib import closing, contextmanager

from blockbuddies.net.invite import Invite
from blockbuddies.net.rooms import join_room, open_room

NOBODYS = Invite("0123456789")


def until(condition, *homes):
    deadline, last = time.monotonic() + 30, time.monotonic()
    while not condition():
        assert last < deadline, "it never happened"
        time.sleep(0.005)
        before, last = last, time.monotonic()
        for home in homes:
            home.frame(last, last - before)


def why_not(settings, invite=NOBODYS):
    with closing(join_room(settings, invite)) as room:
        until(lambda: room.update(time.monotonic()) or room.ended)
        return room.ended


def talk(host, guest, condition):
    """Runs two rooms until something has happened, and fails if the visit ends first."""

    def happened():
        for room in (host, guest):
            room.update(time.monotonic())
            room.flush()
        assert guest.ended == ""
        return condition()

    until(happened)


@contextmanager
def hosting(settings, direct=None):
    room, invite = open_room(settings, direct)
    with closing(room):
        until(lambda: room.transport.ready or room.transport.failure)
        assert room.transport.failure == ""
        yield room, invite


@contextmanager
def visiting(host, settings, invite):
    """Yields the guest's room, once it has heard the host."""
    with closing(join_room(settings, invite)) as guest:
        talk(host, guest, lambda: guest.channel.has_heard)
        yield guest


def meet(settings):
    """Returns the failure that the host is shown afterwards."""
    with hosting(settings) as (host, invite), visiting(host, settings, invite):
        return host.transport.failure
