// A thumb stick, which holds up to two of four directions, and may tell just how it leans.

import { box } from "./dom.js";
import { say } from "./say.js";

const WAYS = { forward: [0, -1], back: [0, 1], left: [-1, 0], right: [1, 0] };
const DEAD_ZONE = 0.25; // of its radius
const LEAST_SHARE = Math.sin(Math.PI / 8); // of the lean, so that eight directions are equally wide
const LEAN_STEP = 2; // of 100

/** `press` hears +left, -left and so on. `tell`, if there is one, hears x and y from -100 to 100. */
export function stick(name, press, tell) {
  const node = box("stick", box("well"), box("knob"));
  node.dataset.key = name;
  node.setAttribute("role", "group");
  node.setAttribute("aria-label", say("Stick: drag to run"));
  const held = new Set();
  let finger = null;
  let told = "0,0";
  new ResizeObserver(([{ contentRect: place }]) =>
    node.style.setProperty("--diameter", `${Math.min(place.width, place.height)}px`),
  ).observe(node);

  function lean(x, y) {
    const far = Math.hypot(x, y);
    node.style.setProperty("--x", x / Math.max(1, far));
    node.style.setProperty("--y", y / Math.max(1, far));
    const gain = far > DEAD_ZONE ? 100 / Math.max(1, far) : 0;
    const steps = [x, y].map((each) => LEAN_STEP * Math.round((each * gain) / LEAN_STEP));
    if (steps.join() !== told) tell?.(...steps);
    told = steps.join();
    for (const [way, [across, down]] of Object.entries(WAYS)) {
      const wanted = far > DEAD_ZONE && x * across + y * down > far * LEAST_SHARE;
      if (wanted === held.has(way)) continue;
      held[wanted ? "add" : "delete"](way);
      press((wanted ? "+" : "-") + way);
    }
  }

  function follow({ pointerId, clientX, clientY }) {
    if (pointerId !== finger) return;
    const { left, top, width, height } = node.getBoundingClientRect();
    const radius = Math.min(width, height) / 2;
    lean((clientX - left - width / 2) / radius, (clientY - top - height / 2) / radius);
  }

  node.onpointerdown = (event) => {
    finger = event.pointerId;
    node.setPointerCapture(finger);
    follow(event);
  };
  node.onpointermove = follow;
  node.release = () => {
    finger = null;
    lean(0, 0);
  };
  node.onpointerup = node.onpointercancel = ({ pointerId }) => pointerId === finger && node.release();
  return node;
}
