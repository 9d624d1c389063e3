// The pad for the menus on the big screen, and what a phone with no seat shows during play.

import { box, element, icon, tinted } from "./dom.js";
import { key, repeatingKey } from "./keys.js";
import { directionPad, nameAndScore, ownSeats, pauseKey, seatChips } from "./parts.js";
import { buddyKey } from "./party.js";
import { say } from "./say.js";

const MOVES = { up: "up", left: "left", right: "right", down: "down" };
const LONG_PROMPT = 44; // letters, beyond which it is set smaller

function heading(page, line) {
  const title = page.layout.title || page.title || "Block Buddies";
  return box("heading", element("h1", "", title), element("p", "", line));
}

function anyFree(page) {
  return page.seats.some((seat) => seat.holder === "free");
}

function guidance(page) {
  const held = ownSeats(page).length;
  if (page.party || !page.seating || !page.seats.length) return say("Steer the menu on the big screen");
  if (!held) return anyFree(page) ? say("Tap a seat to join") : say("Every seat is taken");
  return held === 1 && anyFree(page)
    ? say("You're in! Sharing? Tap a second seat")
    : say("You're in! Press Start");
}

function standing(page, send, mine) {
  if (mine) return box("seats", mine);
  if (page.seating && page.seats.length) return seatChips(page, send);
  const badges = ownSeats(page).map((seat) => tinted(box("badge", ...nameAndScore(seat)), seat.color));
  return badges.length ? box("seats", ...badges) : box("logo");
}

export function menu(page, send, sheet) {
  const mine = page.party && ownSeats(page).length ? buddyKey(sheet) : null;
  const choose = (name) => send("choose", name);
  const joining = page.seating && anyFree(page) && !ownSeats(page).length;
  const ok = key(say("OK"), joining ? "middle" : "middle bright", [say("OK")], () => choose("accept"));
  const back = key(say("Back"), "", [icon("back"), say("Back")], () => choose("back"));
  const start = key(say("Start"), joining ? "" : "go", [icon("play"), say("Start")], () => choose("start"));
  const prompt = element("h2", "prompt");
  prompt.setAttribute("role", "status");
  const top = box("top", heading(page, guidance(page)), prompt, standing(page, send, mine));
  top.classList.toggle("seating", top.querySelector(".seat") !== null);

  // A prompt takes the heading's place, so that no key moves.
  function update(latest) {
    mine?.show(latest);
    if (prompt.textContent !== latest.prompt) prompt.textContent = latest.prompt;
    prompt.classList.toggle("long", latest.prompt.length > LONG_PROMPT);
    top.classList.toggle("prompting", latest.prompt !== "");
  }
  const pad = directionPad(MOVES, choose, ok, repeatingKey);
  return { node: box("menu", top, pad, box("row", back, start)), update };
}

export function onlooker(page, send) {
  const full = page.party
    ? say("You sit this one out. Cheer them on!")
    : say("Every seat is taken. Cheer them on!");
  const line = anyFree(page) ? say("Tap a seat to join") : full;
  const chips = page.party && !anyFree(page) ? box("logo") : seatChips(page, send);
  const top = box("top", heading(page, line), chips);
  return { node: box("onlooker", box("bar", pauseKey(send)), top) };
}
