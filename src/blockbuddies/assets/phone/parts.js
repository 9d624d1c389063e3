// Pieces that several layouts share.

import { box, element, icon, tinted, write } from "./dom.js";
import { key, tapKey } from "./keys.js";
import { say } from "./say.js";

const SEAT_WORDS = { free: say("Join"), you: say("You"), taken: say("Taken") };
const MOST_SEATS = 2;
export const WAYS = {
  up: say("Up"),
  down: say("Down"),
  // Translators: a direction, which a screen reader says for an arrow.
  left: say("Left"),
  // Translators: a direction, which a screen reader says for an arrow.
  right: say("Right"),
  // Translators: a direction, which a screen reader says for an arrow.
  forward: say("Forward"),
  // Translators: a direction, which a screen reader says for an arrow.
  back: say("Backward"),
};

export function ownSeats(page) {
  return page.seats.filter((seat) => seat.holder === "you");
}

export function freeSeats(page) {
  return page.seats.filter((seat) => seat.holder === "free");
}

export function pauseKey(send) {
  return key("Pause", "pause", [icon("pause", say("Pause"))], () => send("choose", "back"));
}

/** Every key with the class `starts` is disabled while a party would not listen to it. */
export function startKey(send, classes) {
  return key("Start", `starts ${classes}`, [icon("play"), say("Start")], () => send("choose", "start"));
}

/** `moves` names what the four arrows do. */
export function directionPad(moves, press, middle, makeKey = key) {
  const arrows = Object.entries(moves).map(([way, move]) =>
    makeKey(move, `arrow ${way}`, [icon(way, WAYS[move])], () => press(move)),
  );
  return box("pad", ...arrows, middle);
}

/** A seat's name and score, which `showScores` keeps up to date. */
export function nameAndScore(seat) {
  const score = element("b", "score");
  score.dataset.seat = seat.number;
  return [element("span", "name", seat.name), score];
}

export function showScores(root, page) {
  for (const seat of page.seats) {
    const score = root.querySelector(`.score[data-seat="${seat.number}"]`);
    if (score) write(score, String(seat.score));
  }
}

/** Chips that take a free seat, or give up a held one. */
export function seatChips(page, send) {
  const full = ownSeats(page).length >= MOST_SEATS;
  const chips = page.seats.map((seat) => {
    const word = full && seat.holder === "free" ? say("Free") : SEAT_WORDS[seat.holder];
    const content = [element("span", "name", seat.name), element("small", "", word)];
    const makeKey = seat.holder === "you" ? tapKey : key;
    const chip = makeKey(`Seat ${seat.number}`, `seat ${seat.holder}`, content, () =>
      send("sit", seat.number),
    );
    chip.disabled = seat.holder === "taken" || (full && seat.holder === "free");
    return tinted(chip, seat.color);
  });
  const node = box(ownSeats(page).length ? "seats" : "seats inviting", ...chips);
  node.classList.toggle("crowded", chips.length >= 4);
  node.classList.toggle("two-rows", chips.length > 4);
  return node;
}
