// Block Buddies: one panel, which two players can pass between them.

import { box, element, icon, tinted } from "../../dom.js";
import { holdKey, key } from "../../keys.js";
import { directionPad, nameAndScore, ownSeats, pauseKey } from "../../parts.js";
import { say } from "../../say.js";
import { workshop } from "./workshop.js";

const PAINTS = { sky: "#2fd9ff", mint: "#35f09a", sun: "#ffdc28", berry: "#ff5ca8" };
const MOVES = { up: "forward", left: "left", right: "right", down: "back" };
const RESET_HOLD_MS = 1000; // as long as the bar in style.css takes to fill

let chosen = 0; // the seat being driven, which outlasts a pause

function resetKey(send) {
  const content = [say("Reset"), element("small", "", say("hold"))];
  return holdKey(say("Reset"), "reset", content, RESET_HOLD_MS, () => send("choose", "reset"));
}

export function build(first, send) {
  if (ownSeats(first)[0].tools) return workshop(first, send);
  let page = first;
  const driven = () => ownSeats(page).find((seat) => seat.number === chosen) ?? ownSeats(page)[0];
  const press = (action) => send("press", driven().number, action);
  const action = (name, picture, text) => key(name, name, [icon(picture), text], () => press(name));

  const chips = ownSeats(page).map((seat) => {
    const drive = () => {
      chosen = seat.number;
      update(page);
    };
    return tinted(key(say("Seat {number}", seat), "chip", nameAndScore(seat), drive), seat.color);
  });
  const swatches = Object.entries(PAINTS).map(([paint, color]) => {
    const swatch = key(paint, "swatch bright", [icon("tick")], () => press(paint));
    return tinted(swatch, color);
  });
  const bricks = element("b", "bricks");
  const place = key("place", "middle bright", [icon("cube"), bricks], () => press("place"));
  const actions = box(
    "actions",
    action("raise", "up", say("Up")),
    action("lower", "down", say("Down")),
    action("remove", "cross", say("Remove")),
    action("cycle", "drop", say("Color")),
    resetKey(send),
    key(say("Start"), "start", [icon("play"), say("Start")], () => send("choose", "start")),
  );
  const bar = box("bar", pauseKey(send), ...chips);
  const node = box(
    "blocks",
    bar,
    box("row swatches", ...swatches),
    directionPad(MOVES, press, place),
    actions,
  );

  function update(latest) {
    page = latest;
    const seat = driven();
    tinted(document.body, seat.color);
    bricks.textContent = seat.bricks ?? "";
    place.classList.toggle("counting", bricks.textContent !== "");
    place.classList.toggle("spent", seat.bricks === 0);
    for (const [index, chip] of chips.entries()) {
      chip.classList.toggle("bright", ownSeats(page)[index] === seat);
    }
    for (const swatch of swatches) {
      swatch.setAttribute("aria-pressed", swatch.getAttribute("aria-label") === seat.paint);
    }
  }
  return { node, update };
}
