// The controls that a game declares, in a set for each seat.

import { box, element, icon, tinted } from "./dom.js";
import { key } from "./keys.js";
import { nameAndScore, ownSeats, pauseKey } from "./parts.js";
import { say } from "./say.js";
import { stick } from "./stick.js";

export function keySet(seat, layout, send) {
  const press = (action) => send("press", seat.number, action);
  const make = ({ action, label, icon: picture, held }, classes) => {
    const signals = held ? [() => press(`+${action}`), () => press(`-${action}`)] : [() => press(action)];
    return key(`${action} ${seat.number}`, classes, [icon(picture), label], ...signals);
  };
  const arrow = (way) => make({ action: way, label: "", icon: way, held: true }, "");
  const steering = {
    rocker: () => [box("rocker", arrow("left"), arrow("right"))],
    stick: () => [stick(`stick ${seat.number}`, press)],
  };
  // The first button is the main one, and lies nearest the edge.
  const buttons = layout.buttons.map((each, index) =>
    make(each, each.minor ? "minor" : index ? "" : "bright"),
  );
  const set = box("set", ...(steering[layout.steering]?.() ?? []), box("moves", ...buttons.reverse()));
  return tinted(set, seat.color);
}

/** What an upright phone says. */
function turnAdvice(needed) {
  const lines = needed
    ? [
        element("h2", "", say("Turn your phone sideways")),
        element("p", "", say("Switch off its rotation lock first.")),
      ]
    : [element("p", "", say("Turn sideways for more room"))];
  return box("turn", icon("phone"), ...lines);
}

export function controls(page, send) {
  const seats = ownSeats(page);
  const uneven = page.layout.buttons.some((button) => button.minor); // two such sets do not fit upright
  const badges = seats.map((seat) => tinted(box("badge", ...nameAndScore(seat)), seat.color));
  const node = box(
    `controls ${uneven ? "uneven" : "even"} ${seats.length > 1 ? "two" : "alone"}`,
    box("bar", pauseKey(send), ...badges),
    turnAdvice(uneven && seats.length > 1),
    box("sets", ...seats.map((seat) => keySet(seat, page.layout, send))),
  );
  return { node };
}
