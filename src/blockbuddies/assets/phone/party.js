// What every layout shows in a party: who you are, where you stand and what to do next.

import { box, element, icon, write } from "./dom.js";
import { key, tapKey } from "./keys.js";
import { ownSeats } from "./parts.js";
import { framed } from "./portrait.js";
import { say } from "./say.js";

/** Your buddy and name, which open the sheet. */
function buddyKey(sheet) {
  const [frame, name, score] = [framed(), element("span", "name"), element("b", "score")];
  const words = box("words", name, element("small", "change", say("Change")));
  const node = tapKey("My buddy", "mine", [frame, words, score], () => sheet.open());
  node.show = (page) => {
    frame.show(page.party);
    write(name, page.party.name);
    write(score, page.party.stage === "match" ? String(ownSeats(page)[0]?.score ?? "") : "");
  };
  return node;
}

/** The way back from a wrong tap under "Who are you?". */
export function notMeKey(send) {
  const node = tapKey("Not me", "not-me", [say("Not me")], () => send("choose", "not_me"));
  node.show = (page) => {
    node.hidden = !page.buttons.includes("not_me");
  };
  return node;
}

function guide() {
  const [status, hint] = [element("h1", "status"), element("p", "hint")];
  const node = box("guide fitted", status, hint);
  node.show = ({ party }) => {
    write(status, party.status);
    write(hint, party.hint);
  };
  return node;
}

/** It carries the hint too, for a layout that has no room for both. */
function readyKey(send) {
  const hint = element("small", "hint");
  const content = [box("words", icon("tick"), say("Ready")), hint];
  const node = key("Ready", "go starts ready", content, () => send("choose", "start"));
  node.show = ({ party }) => {
    node.hidden = party.stage !== "practice" || party.ready;
    write(hint, party.hint);
  };
  return node;
}

/**
 * The `keys` for a layout's bar, and `next`, a box with the status, the hint and Ready, which is hidden while
 * there is no hint. They change in place, so that no held key is let go.
 */
export function partyParts(send, sheet) {
  const keys = [buddyKey(sheet), notMeKey(send)];
  const [ready, words] = [readyKey(send), guide()];
  const next = box("next", words, ready);
  function update(page) {
    for (const part of [...keys, words, ready]) part.show(page);
    next.hidden = !page.party.hint && ready.hidden;
    next.classList.toggle("unready", !ready.hidden);
  }
  return { keys, next, update };
}
