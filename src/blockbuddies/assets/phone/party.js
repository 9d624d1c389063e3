// A party: the picture of your buddy, the sheet on which you change it, and the island's controls.

import { keySet } from "./controls.js";
import { box, element, icon, shape } from "./dom.js";
import { fitKeys, key, releaseKeys, tapKey } from "./keys.js";
import { ownSeats, seatChips } from "./parts.js";
import { say } from "./say.js";

const LONGEST_NAME = 12;
const ENTER = 13;

/** The buddy, as the game describes it. */
export function portrait(pieces) {
  const drawn = pieces.map(([x, y, width, height, radius, degrees, fill, outlined, cut]) => {
    const transform = `translate(${x} ${y}) rotate(${degrees})`;
    const look = { transform, fill, stroke: outlined ? "#101a3a" : "none" };
    const [across, down] = [width / 2, height / 2];
    if (!cut) return shape("rect", { x: -across, y: -down, width, height, rx: radius, ...look });
    return shape("path", {
      d: `M${-across} 0A${across} ${down} 0 0 ${cut < 0 ? 1 : 0} ${across} 0z`,
      ...look,
    });
  });
  return shape("svg", { viewBox: "-0.9 -2.4 1.8 2.5", class: "portrait" }, ...drawn);
}

/** Keeps a box showing the latest picture. */
function framed() {
  const node = box("frame");
  let shown = "";
  node.show = ({ picture }) => {
    if (shown !== String(picture)) node.replaceChildren(portrait(picture));
    shown = String(picture);
  };
  return node;
}

/** It outlasts every layout, so that nothing that others do interrupts the typing. */
export class BuddySheet {
  constructor(send) {
    const choose = (name, label) => key(label, "", [label], () => send("choose", name));
    this.send = send;
    this.field = element("input", "");
    Object.assign(this.field, { autocomplete: "off", enterKeyHint: "done" });
    this.field.setAttribute("aria-label", say("Your name"));
    // `maxLength` would count an accent that is encoded apart from its letter.
    this.field.oninput = ({ isComposing }) => {
      const letters = [...this.field.value.normalize()];
      if (!isComposing && letters.length > LONGEST_NAME)
        this.field.value = letters.slice(0, LONGEST_NAME).join("");
    };
    this.field.onchange = () => this.name(this.field.value);
    // The Enter that picks a kanji has another code. Safari's `isComposing` is already false by then.
    this.field.addEventListener("keydown", ({ keyCode }) => keyCode === ENTER && this.field.blur());
    this.frame = framed();
    this.note = element("p", "objection");
    this.names = box("names");
    this.boost = choose("boost", say("Boost"));
    const done = tapKey(say("Done"), "go", [icon("tick"), say("Done")], () => this.hide());
    this.leave = tapKey(say("Leave the party"), "quiet", [], () => this.askToLeave());
    const looks = box("row", choose("color", say("Color")), choose("hat", say("Hat")), this.boost);
    this.node = box(
      "sheet",
      this.frame,
      box("form", this.field, this.note, this.names, looks, box("row", this.leave, done)),
    );
    this.node.hidden = true;
    document.body.append(this.node);
  }

  name(typed) {
    if (typed.trim()) this.send("name", typed);
    this.field.value = "";
  }

  askToLeave() {
    if (this.leaving) this.send("choose", "leave");
    this.leaving = true;
    this.leave.textContent = say("Tap again to leave");
  }

  open() {
    this.leaving = false;
    this.leave.textContent = say("Leave the party");
    releaseKeys();
    this.node.hidden = false;
    fitKeys();
  }

  hide() {
    this.field.blur();
    this.node.hidden = true;
  }

  update(page) {
    const [seat] = ownSeats(page);
    if (!seat || !page.buttons.includes("leave")) return this.hide();
    // It may have been closed before the game answered.
    if (page.party.objection && page.party.objection !== this.objection) this.open();
    this.objection = page.party.objection;
    this.frame.show(page.party);
    this.field.placeholder = say("{name}? Type your name", seat);
    this.note.textContent =
      page.party.objection || say("You are {name}. A boost helps the young to win.", seat);
    this.note.classList.toggle("wrong", page.party.objection !== "");
    this.boost.textContent = say("Boost {boost}", page.party);
    if (this.offered === String(page.party.names)) return;
    this.offered = String(page.party.names);
    this.names.replaceChildren(
      ...page.party.names.map((name) => key(name, "", [name], () => this.name(name))),
    );
  }
}

/** Your buddy and name, which open the sheet. */
export function buddyKey(sheet) {
  const [frame, name] = [framed(), element("span", "name")];
  const node = tapKey(say("My buddy"), "mine", [frame, name, element("small", "", say("Change"))], () =>
    sheet.open(),
  );
  node.show = (page) => {
    frame.show(page.party);
    name.textContent = ownSeats(page)[0]?.name ?? "";
  };
  return node;
}

export function island(first, send, sheet) {
  const seat = { ...ownSeats(first)[0] }; // its number changes when someone leaves
  const mine = buddyKey(sheet);
  const start = key(say("Start"), "go", [icon("play"), say("Start")], () => send("choose", "start"));
  const set = keySet(seat, first.layout, send);
  const hint = element("p", "turn", say("That's you on the big screen. Run about!"));
  function update(page) {
    Object.assign(seat, ownSeats(page)[0]);
    set.style.setProperty("--tint", seat.color);
    mine.show(page);
  }
  return { node: box("controls even alone party", box("bar", mine, start), hint, box("sets", set)), update };
}

/** For a phone with no player. */
export function door(page, send) {
  const waiting = page.seats.some((seat) => seat.holder === "free");
  const mayJoin = page.buttons.includes("join");
  const words =
    page.party.stage === "match" ? say("You can join after this match") : say("The party is full");
  const title = waiting ? say("Who are you?") : mayJoin ? say("Join the party") : words;
  const parts = [element("h1", "", title), ...(waiting ? [seatChips(page, send)] : [])];
  if (mayJoin)
    parts.push(
      key(say("Join"), "go", [waiting ? say("Someone new") : say("Join")], () => send("choose", "join")),
    );
  return { node: box("door", ...parts) };
}

/** A key that lies over any game's controls in its practice. */
export function readyKey(send) {
  const node = key(say("Ready"), "go ready", [icon("tick"), say("Ready")], () => send("choose", "start"));
  node.show = (page) => {
    node.hidden = page.party?.stage !== "practice" || page.party.ready || !ownSeats(page).length;
  };
  node.hidden = true;
  document.body.append(node);
  return node;
}
