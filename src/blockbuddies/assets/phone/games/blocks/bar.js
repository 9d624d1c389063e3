// The top of both panels.

import { box } from "../../dom.js";
import { pauseKey } from "../../parts.js";
import { partyParts } from "../../party.js";

/** Pause, and the seats' `chips`. In a party, the player and what they do next take the chips' place. */
export function topBar(page, send, sheet, chips) {
  if (!page.party) return { node: box("bar", pauseKey(send), ...chips) };
  const party = partyParts(send, sheet);
  const node = box("bar", pauseKey(send), ...party.keys, party.next);
  function update(latest) {
    party.update(latest);
    node.classList.toggle("guided", !party.next.hidden);
  }
  return { node, update };
}
