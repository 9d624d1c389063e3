// The pad for the menus on the big screen, and what a phone with no seat shows during play.

import { needsTurning, turnAdvice } from "./controls.js";
import { box, element, icon, tinted, write } from "./dom.js";
import { key, repeatingKey } from "./keys.js";
import { mirrorKey } from "./mirror.js";
import { directionPad, freeSeats, nameAndScore, ownSeats, pauseKey, seatChips, startKey } from "./parts.js";
import { partyParts } from "./party.js";
import { framed } from "./portrait.js";
import { say } from "./say.js";

const MOVES = { up: "up", left: "left", right: "right", down: "down" };
const LONG_PROMPT = 44; // letters, beyond which it is set smaller

function heading(page, line) {
  const title = page.layout.title || page.title || "Block Buddies";
  return box("heading fitted", element("h1", "", title), element("p", "", line));
}

function anyFree(page) {
  return freeSeats(page).length > 0;
}

function guidance(page) {
  const held = ownSeats(page).length;
  if (page.party || !page.seating || !page.seats.length) return say("Steer the menu on the big screen");
  if (!held) return anyFree(page) ? say("Tap a seat to join") : say("Every seat is taken");
  return held === 1 && anyFree(page)
    ? say("You're in! Sharing? Tap a second seat")
    : say("You're in! Press Start");
}

function standing(page, send) {
  if (page.seating && page.seats.length) return seatChips(page, send);
  const badges = ownSeats(page).map((seat) => tinted(box("badge", ...nameAndScore(seat)), seat.color));
  return badges.length ? box("seats", ...badges) : box("logo");
}

export function menu(page, send, sheet) {
  const party = page.party && partyParts(send, sheet);
  const choose = (name) => send("choose", name);
  const joining = page.seating && anyFree(page) && !ownSeats(page).length;
  const ok = key("OK", "middle starts", [say("OK")], () => choose("accept"));
  const back = key("Back", "", [icon("back"), say("Back")], () => choose("back"));
  const start = startKey(send, joining ? "" : "go");
  const prompt = element("h2", "prompt fitted");
  const words = [heading(page, guidance(page)), prompt];
  const top = party
    ? box("top", box("bar", ...party.keys), party.next, ...words)
    : box("top", ...words, standing(page, send));
  top.classList.toggle("seating", top.querySelector(".seat") !== null);
  top.classList.toggle("cramped", top.querySelector(".two-rows") !== null);
  const pad = directionPad(MOVES, choose, ok, repeatingKey);
  pad.append(mirrorKey());
  const node = box(party ? "menu party" : "menu", top, pad, box("row", back, start));
  if (page.seating && needsTurning(page)) {
    node.classList.add("turn-first");
    node.append(turnAdvice(true));
  }

  // A party's hint, or else a prompt, takes the heading's place, so that no key moves.
  function update(latest) {
    party?.update(latest);
    const guided = Boolean(latest.party?.hint);
    write(prompt, guided ? "" : latest.prompt);
    prompt.classList.toggle("long", latest.prompt.length > LONG_PROMPT);
    top.classList.toggle("prompting", prompt.textContent !== "");
    node.classList.toggle("guided", guided);
    ok.classList.toggle("bright", !joining && !guided);
  }
  return { node, update };
}

export function onlooker(page, send) {
  const line = anyFree(page) ? say("Tap a seat to join") : say("Every seat is taken. Cheer them on!");
  const top = box("top", heading(page, line), seatChips(page, send));
  return { node: box("onlooker", box("bar", pauseKey(send)), top) };
}

/** For a party's player who has no seat in this match. */
export function sittingOut(_, send, sheet) {
  const [party, frame] = [partyParts(send, sheet), framed()];
  function update(page) {
    party.update(page);
    frame.show(page.party);
  }
  return { node: box("sitting-out", box("bar", pauseKey(send), ...party.keys), frame, party.next), update };
}
