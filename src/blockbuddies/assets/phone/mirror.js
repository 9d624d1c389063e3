// Which side the steering is on. The game's settings say, and a phone's player may swap that for their own.

import { icon } from "./dom.js";
import { tapKey } from "./keys.js";
import { say } from "./say.js";

let asked = false;
let swapped = remembered();

function remembered() {
  try {
    return localStorage.swapped === "true";
  } catch {
    return false;
  }
}

function apply() {
  document.body.classList.toggle("mirrored", asked !== swapped);
}

function swap() {
  swapped = !swapped;
  apply();
  try {
    localStorage.swapped = swapped;
  } catch {
    // With storage blocked, it lasts until a reload.
  }
}

export function followMirror(page) {
  asked = page.mirrored;
  apply();
}

/** It lies in a corner of the menu pad. */
export function mirrorKey() {
  return tapKey("Swap sides", "swap", [icon("swap", say("Mirror"))], swap);
}
