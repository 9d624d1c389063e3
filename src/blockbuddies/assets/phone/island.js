// The controls on the party's island.

import { keySet } from "./controls.js";
import { box } from "./dom.js";
import { ownSeats, startKey } from "./parts.js";
import { partyParts } from "./party.js";

export function island(first, send, sheet) {
  const seat = { ...ownSeats(first)[0] }; // its number changes when someone leaves
  const party = partyParts(send, sheet);
  party.next.append(startKey(send, "go"));
  function update(page) {
    Object.assign(seat, ownSeats(page)[0]);
    party.update(page);
    party.next.hidden = false;
  }
  const sets = box("sets", keySet(seat, first.layout, send));
  return { node: box("controls even alone party", box("bar", ...party.keys), party.next, sets), update };
}
