// Buttons that act on the press, follow each finger by itself, and are always let go.

import { element } from "./dom.js";

const FIRST_REPEAT_MS = 600;
const NEXT_REPEAT_MS = 140;
const SLACK = 5; // pixels round a key, within which a finger has not slid off it

const actions = new WeakMap();
const fingers = new Map(); // pointer id to the key under it

/** `name` is the same in every language, and is never shown. A screen reader says the `content`. */
function makeKey(name, classes, content, behaviour) {
  const button = element("button", `key ${classes}`, ...content);
  button.dataset.key = name;
  actions.set(button, behaviour);
  return button;
}

/** `down` and `up` fire for the first finger on and the last one off. */
export function key(name, classes, content, down, up) {
  return makeKey(name, classes, content, { down, up });
}

/** A key that acts as the finger lifts from it, so that sliding off cancels. For whatever loses something. */
export function tapKey(name, classes, content, act) {
  return makeKey(name, classes, content, { tap: act, cancellable: true });
}

/** A key that acts once a finger has stayed on it for some time. */
export function holdKey(name, classes, content, milliseconds, act) {
  let timer;
  const down = () => {
    timer = setTimeout(act, milliseconds);
  };
  return makeKey(name, classes, content, { down, up: () => clearTimeout(timer), cancellable: true });
}

/** A key that acts again and again while it is held, as an arrow key does. */
export function repeatingKey(name, classes, content, act) {
  let timer;
  function step(delay) {
    act();
    timer = setTimeout(step, delay, NEXT_REPEAT_MS);
  }
  const start = () => step(FIRST_REPEAT_MS);
  return key(name, classes, content, start, () => clearTimeout(timer));
}

export function releaseKeys() {
  for (const finger of [...fingers.keys()]) lift(finger);
  for (const stick of document.querySelectorAll(".stick")) stick.release();
}

function press(finger, button) {
  fingers.set(finger, button);
  if (button.classList.contains("held")) return;
  button.classList.add("held");
  actions.get(button).down?.();
}

/** `tapped` is false for a finger that slid off, or that the system or a new layout took away. */
function lift(finger, tapped = false) {
  const button = fingers.get(finger);
  fingers.delete(finger);
  if (!button || [...fingers.values()].includes(button)) return;
  button.classList.remove("held");
  actions.get(button).up?.();
  if (tapped) actions.get(button).tap?.();
}

function usableKey(node) {
  return node?.closest(".key:enabled");
}

/** A thumb can roll from left to right without lifting. One that drifts off keeps its key. */
function roll({ pointerId, clientX, clientY }) {
  const rocker = fingers.get(pointerId)?.closest(".rocker");
  const under = rocker && usableKey(document.elementFromPoint(clientX, clientY));
  if (under && under !== fingers.get(pointerId) && rocker.contains(under)) {
    lift(pointerId);
    press(pointerId, under);
  }
}

function cancelIfSlidOff({ pointerId, clientX: x, clientY: y }) {
  const button = fingers.get(pointerId);
  if (!actions.get(button)?.cancellable) return;
  const { left, right, top, bottom } = button.getBoundingClientRect();
  if (Math.max(left - x, x - right, top - y, y - bottom) > SLACK) lift(pointerId);
}

export function watchFingers() {
  addEventListener("pointerdown", ({ pointerId, target }) => {
    const button = usableKey(target);
    if (button) press(pointerId, button);
  });
  addEventListener("pointermove", roll);
  addEventListener("pointermove", cancelIfSlidOff);
  addEventListener("pointerup", ({ pointerId }) => lift(pointerId, true));
  addEventListener("pointercancel", ({ pointerId }) => lift(pointerId));
  // A screen reader or a keyboard clicks with no pointer at all.
  addEventListener("click", ({ detail, target }) => {
    const button = detail === 0 && usableKey(target);
    if (button) {
      press("click", button);
      lift("click", true);
    }
  });
  // Safari zooms and shows its magnifier whatever the style sheet says.
  for (const type of ["touchstart", "touchmove", "gesturestart", "contextmenu", "dblclick"]) {
    const stop = (event) =>
      event.cancelable && !event.target.closest?.("input, textarea") && event.preventDefault();
    addEventListener(type, stop, { passive: false });
  }
}
