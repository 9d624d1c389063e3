// Free build, Blueprint and the course editor: steps that repeat, and the workshop's tools.
import { box, element, icon, tinted, write } from "../../dom.js";
import { fitText } from "../../fit.js";
import { key, repeatingKey, tapKey } from "../../keys.js";
import { directionPad, ownSeats } from "../../parts.js";
import { say } from "../../say.js";
import { topBar } from "./bar.js";
import { Fills } from "./fills.js";
import { openPicker, painted } from "./picker.js";
import { pictureOf } from "./pictures.js";

const MOVES = { up: "forward", left: "left", right: "right", down: "back" };
const CAMERA = {
  look_left: ["left", say("Look left")],
  look_right: ["right", say("Look right")],
  zoom_in: ["plus", say("Zoom in")],
  zoom_out: ["minus", say("Zoom out")],
};
const FILL_HINT = say("Arrows change the size. The middle key builds it.");
const READING_MS = 4000;

/** The keys of the bar that end the building, or run the course. A party decides that for itself. */
function exits(page, send) {
  if (page.party || !page.stock.pieces.length) return [];
  const done = tapKey("Done", "go done", [icon("tick"), say("Done")], () => send("choose", "reset"));
  const words = [icon("flag", say("Run from the start")), say("Start")];
  const run = tapKey("run_from_start", "run", words, () => send("choose", "run_from_start"));
  return page.buttons.includes("run_from_start") ? [run, done] : [done];
}

export function workshop(first, send, sheet) {
  let page = first;
  let chosen = 0; // of two who share the phone
  let advice = ""; // about the toy that has just been picked
  let adviceTimer = 0;
  let drawn = "";
  const fills = ownSeats(page).map(() => new Fills());
  const driven = () => ownSeats(page)[chosen] ?? ownSeats(page)[0];
  const filling = () => driven().tools.on.includes("corner");
  const pressAll = (...actions) => {
    for (const action of actions) send("press", driven().number, action);
  };
  const press = (action) => {
    fills[chosen].note(action, filling());
    pressAll(action);
  };
  const tool = (name, picture, text, make = key) => make(name, "", [icon(picture), text], () => press(name));

  function pickFrom(offers, now) {
    const choices = offers.map((offer) => ({
      name: offer.action,
      label: offer.label,
      color: offer.color,
      picture: offer.color ? null : pictureOf(offer),
      chosen: offer.action === now,
      pick() {
        press(offer.action);
        advise(offer.hint ?? "");
      },
    }));
    openPicker(node, choices);
  }

  function advise(words) {
    advice = words;
    clearTimeout(adviceTimer);
    if (words) adviceTimer = setTimeout(advise, READING_MS, "");
    update(page);
    fitText();
  }

  const chips = ownSeats(page).map((seat, index) => {
    const drive = () => {
      chosen = index;
      advise("");
    };
    return tinted(
      key(`Seat ${seat.number}`, "chip", [element("span", "name", seat.name)], drive),
      seat.color,
    );
  });
  const camera = Object.entries(CAMERA).map(([name, [picture, label]]) =>
    key(name, "", [icon(picture, label)], () => send("choose", name)),
  );
  const color = tapKey("colors", "", [icon("drop"), say("Color")], () =>
    pickFrom(page.stock.paints, driven().paint),
  );
  const piece = tapKey("pieces", "", [], () => pickFrom(page.stock.pieces, driven().tools.held.action));
  const switches = {
    corner: tapKey("corner", "", [icon("corner"), say("Fill")], () =>
      filling() ? press("corner") : openPicker(node, fills[chosen].choices(driven().tools, pressAll)),
    ),
    mirror: tool("mirror", "mirror", say("Mirror")),
    walk: tool("walk", page.buttons.includes("run_from_start") ? "play" : "jump", page.stock.walk),
  };
  const tools = box(
    "tools",
    tool("raise", "up", say("Up"), repeatingKey),
    tool("lower", "down", say("Down"), repeatingKey),
    tool("remove", "cross", say("Remove")),
    tool("paint", "brush", say("Paint")),
    color,
    ...(page.stock.pieces.length ? [piece, tool("turn", "turn", say("Turn")), switches.mirror] : []),
    switches.corner,
    tool("undo", "back", say("Undo")),
    tool("redo", "forth", say("Redo")),
    switches.walk,
  );
  const place = key("place", "middle", [], () => press("place"));
  place.setAttribute("aria-label", say("Place a block"));
  const tip = element("p", "tip fitted");
  tip.setAttribute("role", "status");
  const bar = topBar(page, send, sheet, [...chips, ...exits(page, send)]);
  const node = box(
    "blocks workshop wary",
    bar.node,
    box("row swatches", element("small", "fitted", say("Camera")), ...camera),
    tip,
    directionPad(MOVES, press, place, repeatingKey),
    tools,
  );

  function update(latest) {
    page = latest;
    bar.update?.(page);
    const seat = driven();
    if (!seat.tools) return;
    const { held, on } = seat.tools;
    tinted(document.body, seat.color);
    painted(color, seat.tools.color);
    tinted(place, seat.tools.color);
    if (drawn !== JSON.stringify(held)) {
      drawn = JSON.stringify(held);
      place.replaceChildren(pictureOf(held));
      piece.replaceChildren(pictureOf(held), held.label);
    }
    write(tip, filling() ? FILL_HINT : advice);
    node.classList.toggle("tipping", tip.textContent !== "");
    node.classList.toggle("filling", filling());
    for (const [name, each] of Object.entries(switches)) {
      each.classList.toggle("bright", on.includes(name));
      each.setAttribute("aria-pressed", on.includes(name));
    }
    for (const [index, chip] of chips.entries())
      chip.classList.toggle("bright", ownSeats(page)[index] === seat);
  }
  return { node, update, close: () => clearTimeout(adviceTimer) };
}
