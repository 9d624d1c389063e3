// What a game tells this phone's players alone. It lies over the controls, so that no held key is let go.

import { box, element, shape } from "./dom.js";
import { ownSeats } from "./parts.js";
import { say } from "./say.js";

const BUZZ_MS = 120;

function picture(bricks) {
  const reach = Math.max(...bricks.flatMap(([x, y]) => [Math.abs(x), Math.abs(y)])) + 1;
  const drawn = bricks.map(([x, y, fill]) =>
    shape("rect", { x: x - 0.5, y: y - 0.5, width: 1, height: 1, fill }),
  );
  const viewBox = `${-reach} ${-reach} ${2 * reach} ${2 * reach}`;
  return shape("svg", { viewBox, "shape-rendering": "crispEdges", "aria-hidden": true }, ...drawn);
}

function card({ seat, text, picture: bricks }, seats) {
  const whose = seats.length > 1 ? seats.find((each) => each.number === seat)?.name : say("Your secret");
  const words = box("words", element("small", "", whose ?? ""), element("b", "", text));
  return box("secret", bricks.length ? picture(bricks) : "", words);
}

/** A box that shows the secrets of the latest page, and is hidden while there are none. */
export function secrets() {
  const node = box("secrets");
  node.setAttribute("role", "status");
  let shown = "[]";
  node.show = (page) => {
    const latest = page.secrets ?? [];
    if (shown === JSON.stringify(latest)) return;
    shown = JSON.stringify(latest);
    node.replaceChildren(...latest.map((each) => card(each, ownSeats(page))));
    if (latest.length && page.may_buzz) navigator.vibrate?.(BUZZ_MS);
  };
  return node;
}
