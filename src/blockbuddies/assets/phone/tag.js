// 2 Player Tag and Quick Tag: keys that are held, in a set for each seat.

import { box, element, icon, tinted } from "./dom.js";
import { key } from "./keys.js";
import { nameAndScore, ownSeats, pauseKey } from "./parts.js";

function keySet(seat, dashes, send) {
  const held = (action, classes, picture, ...text) => {
    const signal = (sign) => () => send("press", seat.number, sign + action);
    return key(`${action} ${seat.number}`, classes, [icon(picture), ...text], signal("+"), signal("-"));
  };
  const rocker = box("rocker", held("left", "", "left"), held("right", "", "right"));
  const other = dashes ? held("dash", "", "dash", "Tag/Dash") : held("drop", "drop", "fall", "Drop");
  const moves = box("moves", other, held("jump", "bright", "jump", "Jump"));
  return tinted(box("set", rocker, moves), seat.color);
}

/** What an upright phone says. Only two seats of 2 Player Tag have to turn it. */
function turnAdvice(needed) {
  const lines = needed
    ? [element("h2", "", "Turn your phone sideways"), element("p", "", "Switch off its rotation lock first.")]
    : [element("p", "", "Turn sideways for more room")];
  return box("turn", icon("phone"), ...lines);
}

export function tag(page, send) {
  const seats = ownSeats(page);
  const dashes = page.game === "quicktag";
  const badges = seats.map((seat) => tinted(box("badge", ...nameAndScore(seat)), seat.color));
  const node = box(
    `runners ${page.game} ${seats.length > 1 ? "shared" : "alone"}`,
    box("bar", pauseKey(send), ...badges),
    turnAdvice(!dashes && seats.length > 1),
    box("sets", ...seats.map((seat) => keySet(seat, dashes, send))),
  );
  return { node };
}
