"""Who is taken to be playing a game that was opened without a party."""

from msgspec.structs import replace

from blockbuddies.controls.controllers import Controllers, Device
from blockbuddies.controls.local_players import device_name
from blockbuddies.core.buddies import USUAL_BUDDIES, Buddy
from blockbuddies.core.game import HUMAN
from blockbuddies.party.roster import numbered
from blockbuddies.storage.records import Records


def own_buddies(records: Records, controllers: Controllers) -> tuple[Buddy, ...]:
    """A buddy for each seat, or none if nobody is recognised.

    A person is whoever was last on their device. Failing that, the first is whoever played last.
    """
    known = [records.buddies[name] for name in records.by_name if name in records.buddies]
    people = [seat for seat, kind in zip(controllers.seats, controllers.kinds, strict=True) if kind == HUMAN]
    own: dict[int, Buddy] = {}
    for seat in people:
        device = controllers.holder(seat) or Device("Keys", seat)
        name = f"Phone {controllers.connected.get(device)}" if device.kind == "Phone" else device_name(device)
        if look := next((each for each in known if each.device == name), None):
            own[seat] = look.buddy
            known.remove(look)
    if people and known and not own:
        own[people[0]] = known[0].buddy
    if not own:
        return ()
    dressed: dict[int, Buddy] = {}
    for seat in (*own, *(seat for seat in controllers.seats if seat not in own)):
        buddy, taken = own.get(seat, USUAL_BUDDIES[seat - 1]), dressed.values()
        colors = (each.color for each in (buddy, *USUAL_BUDDIES))
        color = next(color for color in colors if all(color != each.color for each in taken))
        dressed[seat] = replace(buddy, name=numbered(buddy.name, [each.name for each in taken]), color=color)
    return tuple(dressed[seat] for seat in controllers.seats)
