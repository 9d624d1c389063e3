// 2 Player Tag and Quick Tag: keys that are held, in a set for each seat.

import { box, element, icon, tinted } from "./dom.js";
import { key } from "./keys.js";
import { nameAndScore, ownSeats, pauseKey } from "./parts.js";

function keySet(seat, dashes, send) {
  const held = (action, classes, ...text) => {
    const signal = (sign) => () => send("press", seat.number, sign + action);
    return key(`${action} ${seat.number}`, classes, [icon(action), ...text], signal("+"), signal("-"));
  };
  const moves = box("moves", held("jump", "bright", "Jump"));
  if (dashes) moves.prepend(held("dash", "", "Tag/Dash"));
  return tinted(box("set", box("rocker", held("left", ""), held("right", "")), moves), seat.color);
}

export function tag(page, send) {
  const seats = ownSeats(page);
  const dashes = page.game === "quicktag";
  const badges = seats.map((seat) => tinted(box("badge", ...nameAndScore(seat)), seat.color));
  const advice = dashes ? "Turn sideways for more room" : "Turn your phone sideways to play";
  const node = box(
    `runners ${page.game} ${seats.length > 1 ? "shared" : "alone"}`,
    box("bar", pauseKey(send), ...badges),
    box("turn", icon("phone"), element("p", "", advice)),
    box("sets", ...seats.map((seat) => keySet(seat, dashes, send))),
  );
  return { node };
}
