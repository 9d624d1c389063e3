// Block Buddies: one panel, which two players can pass between them.

import { box, element, icon, tinted } from "../../dom.js";
import { holdKey, key } from "../../keys.js";
import { directionPad, nameAndScore, ownSeats, startKey } from "../../parts.js";
import { say } from "../../say.js";
import { topBar } from "./bar.js";
import { workshop } from "./workshop.js";

const PAINTS = {
  sky: ["#2fd9ff", say("Sky")],
  // Translators: a green for blocks.
  mint: ["#35f09a", say("Mint")],
  // Translators: a yellow for blocks.
  sun: ["#ffdc28", say("Sun")],
  // Translators: a pink for blocks.
  berry: ["#ff5ca8", say("Berry")],
};
const MOVES = { up: "forward", left: "left", right: "right", down: "back" };
const RESET_HOLD_MS = 1000; // as long as the bar in style.css takes to fill

let chosen = 0; // the seat being driven, which outlasts a pause

function resetKey(send) {
  const content = [say("Reset"), element("small", "", say("hold"))];
  return holdKey("Reset", "reset", content, RESET_HOLD_MS, () => send("choose", "reset"));
}

export function build(first, send, sheet) {
  if (ownSeats(first)[0].tools) return workshop(first, send, sheet);
  let page = first;
  const driven = () => ownSeats(page).find((seat) => seat.number === chosen) ?? ownSeats(page)[0];
  const press = (action) => send("press", driven().number, action);
  const action = (name, picture, text) => key(name, name, [icon(picture), text], () => press(name));

  const chips = ownSeats(page).map((seat) => {
    const drive = () => {
      chosen = seat.number;
      update(page);
    };
    return tinted(key(`Seat ${seat.number}`, "chip", nameAndScore(seat), drive), seat.color);
  });
  const swatches = Object.entries(PAINTS).map(([paint, [color, label]]) => {
    const swatch = key(paint, "swatch bright", [icon("tick")], () => press(paint));
    swatch.setAttribute("aria-label", label);
    return tinted(swatch, color);
  });
  const bricks = element("b", "bricks");
  const place = key("place", "middle bright", [icon("cube", say("Place a block")), bricks], () =>
    press("place"),
  );
  const actions = box(
    "actions",
    action("raise", "up", say("Up")),
    action("lower", "down", say("Down")),
    action("remove", "cross", say("Remove")),
    action("cycle", "drop", say("Color")),
    resetKey(send),
    startKey(send, "start"),
  );
  const bar = topBar(page, send, sheet, chips);
  const node = box(
    "blocks",
    bar.node,
    box("row swatches", ...swatches),
    directionPad(MOVES, press, place),
    actions,
  );

  function update(latest) {
    page = latest;
    bar.update?.(page);
    const seat = driven();
    tinted(document.body, seat.color);
    bricks.textContent = seat.bricks ?? "";
    place.classList.toggle("counting", bricks.textContent !== "");
    place.classList.toggle("spent", seat.bricks === 0);
    for (const [index, chip] of chips.entries()) {
      chip.classList.toggle("bright", ownSeats(page)[index] === seat);
    }
    for (const swatch of swatches) {
      swatch.setAttribute("aria-pressed", swatch.dataset.key === seat.paint);
    }
  }
  return { node, update };
}
