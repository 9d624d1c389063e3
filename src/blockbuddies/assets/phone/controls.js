// The controls that a game declares, in a set for each seat.

import { box, element, icon, tinted } from "./dom.js";
import { key } from "./keys.js";
import { nameAndScore, ownSeats, pauseKey, WAYS } from "./parts.js";
import { partyParts } from "./party.js";
import { say } from "./say.js";
import { stick } from "./stick.js";

export function keySet(seat, layout, send) {
  const press = (action) => send("press", seat.number, action);
  const tell = layout.analogue ? (x, y) => send("lean", seat.number, x, y) : null;
  const make = ({ action, held }, classes, content) => {
    const signals = held ? [() => press(`+${action}`), () => press(`-${action}`)] : [() => press(action)];
    return key(`${action} ${seat.number}`, classes, content, ...signals);
  };
  const arrow = (way) => make({ action: way, held: true }, "", [icon(way, WAYS[way])]);
  const steering = {
    rocker: () => [box("rocker", arrow("left"), arrow("right"))],
    stick: () => [stick(`stick ${seat.number}`, press, tell)],
  };
  // The first button is the main one, and lies nearest the edge.
  const buttons = layout.buttons.map((each, index) =>
    make(each, each.minor ? "minor" : index ? "" : "bright", [icon(each.icon), each.label]),
  );
  return box("set", ...(steering[layout.steering]?.() ?? []), box("moves", ...buttons.reverse()));
}

/** One of two sets on a phone says whose it is. A set that is alone has the page's colour. */
function marked(set, seat) {
  set.setAttribute("role", "group");
  set.setAttribute("aria-label", seat.name);
  return tinted(set, seat.color);
}

/** Two sets with a small key each do not fit upright. */
export function needsTurning(page) {
  return ownSeats(page).length > 1 && page.layout.buttons.some((button) => button.minor);
}

/** What an upright phone says. */
export function turnAdvice(needed) {
  const lines = needed
    ? [
        element("h2", "", say("Turn your phone sideways")),
        element("p", "", say("Switch off its rotation lock first.")),
      ]
    : [element("p", "", say("Turn sideways for more room"))];
  return box("turn", icon("phone"), ...lines);
}

export function controls(page, send, sheet) {
  const seats = ownSeats(page);
  const two = seats.length > 1;
  const uneven = page.layout.buttons.some((button) => button.minor);
  const party = page.party && partyParts(send, sheet);
  const badge = (seat) => tinted(box("badge", ...nameAndScore(seat)), seat.color);
  const sets = seats.map((seat) => keySet(seat, page.layout, send));
  const node = box(
    `controls ${uneven ? "uneven" : "even"} ${two ? "two" : "alone"} ${party ? "party" : ""}`,
    box("bar", pauseKey(send), ...(party?.keys ?? seats.map(badge))),
    party?.next ?? "",
    turnAdvice(needsTurning(page)),
    box("sets", ...(two ? sets.map((set, index) => marked(set, seats[index])) : sets)),
  );
  node.classList.toggle("one-key", !page.layout.steering && page.layout.buttons.length === 1);
  return { node, update: party?.update };
}
