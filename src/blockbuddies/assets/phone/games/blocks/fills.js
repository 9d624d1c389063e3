// Fills that begin at a likely size. Each is only some presses, and leaves its last corner to be moved.

import { icon } from "../../dom.js";
import { say } from "../../say.js";
import { cubes, roof } from "./pictures.js";

const STEPS = { right: [0, 1], left: [0, -1], forward: [1, 1], back: [1, -1] }; // an axis, and a way along it
const ACROSS = 3; // steps, for which every start has room
const DEEP = 3;
const UP = 2;

function steps(across, deep, up = 0) {
  const times = (count, ...ways) => Array(Math.abs(count)).fill(ways[Number(count < 0)]);
  return [...times(across, "right", "left"), ...times(deep, "forward", "back"), ...times(up, "raise")];
}

/** One builder's. It follows the steps of each fill, so that a roof can go back over the last. */
export class Fills {
  #reach = [ACROSS, DEEP];

  /** To be told of each press, and whether a fill was open at it. */
  note(action, filling) {
    if (filling && action in STEPS) this.#reach[STEPS[action][0]] += STEPS[action][1];
  }

  /** For a picker. `press` sends actions as they are. */
  choices({ piece, held }, press) {
    const start = (first, across, deep, up) => () => {
      press(...first, "corner", ...steps(across, deep, up));
      this.#reach = [across, deep];
    };
    const walls = held?.action === "slope" ? ["cube"] : []; // slopes would make another roof
    const [across, deep] = this.#reach.every(Boolean) ? this.#reach : [ACROSS, DEEP];
    const all = [
      ["room", say("Room"), cubes(4, 2, 4), start(walls, ACROSS, DEEP, UP)],
      piece && ["roof", say("Roof"), roof(), start(["slope", "raise"], -across, -deep)],
      ["wall", say("Wall"), cubes(4, 3, 1), start(walls, ACROSS, 0, UP)],
      ["floor", say("Floor"), cubes(4, 1, 4), start(walls, ACROSS, DEEP)],
      ["from here", say("Fill from"), icon("corner"), start([], 0, 0)],
    ];
    return all.filter(Boolean).map(([name, label, picture, pick]) => ({ name, label, picture, pick }));
  }
}
