// Free build and Blueprint: steps that repeat, and the workshop's tools.
import { box, element, icon, tinted } from "../../dom.js";
import { key, repeatingKey } from "../../keys.js";
import { directionPad, ownSeats } from "../../parts.js";
import { say } from "../../say.js";
import { topBar } from "./bar.js";

const MOVES = { up: "forward", left: "left", right: "right", down: "back" };
const CAMERA = {
  look_left: ["left", say("Look left")],
  look_right: ["right", say("Look right")],
  zoom_in: ["plus", say("Zoom in")],
  zoom_out: ["minus", say("Zoom out")],
};

export function workshop(first, send, sheet) {
  let page = first;
  let chosen = 0; // of two who share the phone
  const driven = () => ownSeats(page)[chosen] ?? ownSeats(page)[0];
  const press = (action) => send("press", driven().number, action);
  const tool = (name, picture, text, make = key) => make(name, "", [icon(picture), text], () => press(name));

  const chips = ownSeats(page).map((seat, index) => {
    const drive = () => {
      chosen = index;
      update(page);
    };
    return tinted(
      key(`Seat ${seat.number}`, "chip", [element("span", "name", seat.name)], drive),
      seat.color,
    );
  });
  const camera = Object.entries(CAMERA).map(([name, [picture, label]]) =>
    key(name, "", [icon(picture, label)], () => send("choose", name)),
  );
  const color = key("next_color", "bright", [icon("drop"), say("Color")], () => press("next_color"));
  const pieceName = element("span", "");
  const switches = {
    corner: tool("corner", "corner", say("Fill from")),
    mirror: tool("mirror", "mirror", say("Mirror")),
    walk: tool("walk", "jump", say("Walk")),
  };
  const shaping = [
    key("next_piece", "", [icon("cube"), pieceName], () => press("next_piece")),
    tool("turn", "turn", say("Turn")),
    switches.mirror,
  ];
  const tools = box(
    "tools",
    tool("raise", "up", say("Up"), repeatingKey),
    tool("lower", "down", say("Down"), repeatingKey),
    tool("remove", "cross", say("Remove")),
    tool("paint", "drop", say("Paint")),
    color,
    ...(driven().tools.piece ? shaping : []),
    switches.corner,
    tool("undo", "back", say("Undo")),
    tool("redo", "forth", say("Redo")),
    switches.walk,
  );
  const place = key("place", "middle bright", [icon("cube", say("Place a block"))], () => press("place"));
  const bar = topBar(page, send, sheet, chips);
  const node = box(
    "blocks workshop",
    bar.node,
    box("row swatches", element("small", "fitted", say("Camera")), ...camera),
    directionPad(MOVES, press, place, repeatingKey),
    tools,
  );

  function update(latest) {
    page = latest;
    bar.update?.(page);
    const seat = driven();
    if (!seat.tools) return;
    tinted(document.body, seat.color);
    tinted(color, seat.tools.color);
    tinted(place, seat.tools.color);
    pieceName.textContent = seat.tools.piece;
    for (const [name, each] of Object.entries(switches)) {
      each.classList.toggle("bright", seat.tools.on.includes(name));
      each.setAttribute("aria-pressed", seat.tools.on.includes(name));
    }
    for (const [index, chip] of chips.entries())
      chip.classList.toggle("bright", ownSeats(page)[index] === seat);
  }
  return { node, update };
}
