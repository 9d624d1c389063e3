// Taps that were meant for a game's controls, after a menu has taken their place.
// A place where a finger was playing stays deaf until that finger has kept off it for a while.

import { box } from "./dom.js";

const REST_MS = 1500;
const DOUBLE_TAP_MS = 600;
const NEAR = 64; // pixels, which is about as far as a tapping thumb wanders

const fingers = new Map(); // pointer id to its spot, while it is down
let spots = []; // where each recent touch was, and when it was last there
let opener = null; // the last touch on a menu or a picker

function touch(spot, { clientX: x, clientY: y }) {
  const now = performance.now();
  spots = spots.filter((each) => each !== spot && now - each.time < REST_MS);
  spots.push(Object.assign(spot, { x, y, time: now }));
}

function nearRecentTouch({ clientX, clientY }) {
  const now = performance.now();
  return spots.some(({ x, y, time }) => now - time < REST_MS && Math.hypot(clientX - x, clientY - y) < NEAR);
}

/** A ring that runs out as the place comes back to life, for someone who did mean that key. */
function showWait({ clientX, clientY }) {
  document.querySelector(".wait")?.remove();
  const ring = box("wait");
  Object.assign(ring.style, { left: `${clientX}px`, top: `${clientY}px`, animationDuration: `${REST_MS}ms` });
  ring.addEventListener("animationend", () => ring.remove());
  document.body.append(ring);
}

/** The second half of a double tap on Start must not work the tool that has come up under it. */
function isDoubleTap({ target, clientX: x, clientY: y, timeStamp: time }) {
  const opens = !target.closest(".play") || target.closest(".picker");
  const again = opener && time - opener.time < DOUBLE_TAP_MS && Math.hypot(x - opener.x, y - opener.y) < NEAR;
  const stray = again && !opens && target.closest(".wary");
  if (opens || stray) opener = { x, y, time };
  return stray;
}

function land(event) {
  if (isDoubleTap(event)) return event.stopPropagation();
  const { target, pointerId } = event;
  const playing = target.closest(".play");
  const stray = !playing && !target.closest(".sheet") && nearRecentTouch(event);
  fingers.delete(pointerId);
  // Whoever taps Start or their buddy expects what comes up.
  if (stray || (playing && !target.closest(".starts, .mine"))) {
    fingers.set(pointerId, {});
    follow(event);
  }
  if (stray) {
    event.stopPropagation();
    showWait(event);
  }
}

function follow(event) {
  if (fingers.has(event.pointerId)) touch(fingers.get(event.pointerId), event);
}

/** A game's controls are whatever has the class `play`. Tools that a double tap must not reach are `wary`. */
export function ignoreStrayTaps() {
  addEventListener("pointerdown", land, { capture: true });
  addEventListener("pointermove", follow);
  addEventListener("pointerup", follow);
  for (const type of ["pointerup", "pointercancel"])
    addEventListener(type, ({ pointerId }) => fingers.delete(pointerId));
}
