// Black: the puzzle itself, touched directly.

import { box, element } from "../../dom.js";
import { tapKey } from "../../keys.js";
import { pauseKey } from "../../parts.js";
import { say } from "../../say.js";
import { glide } from "./glide.js";
import { draw, viewOf } from "./picture.js";

export const skin = "plain"; // for the menus too

const FINGERS = [1, 2, 3, 4, 5];
const BUTTONS = {
  Undo: say("Undo"),
  Restart: say("Restart"),
  Hint: say("Hint"),
  "Show a move": say("Show a move"),
  Skip: say("Skip"),
};
const LONGEST_FRAME_MS = 25;

/** Reports each finger under the lowest number that is free. Returns a way to lift them all. */
function trackFingers(canvas, bounds, send) {
  const touching = new Map();
  const place = ({ clientX, clientY }) => {
    const { left, top, width, height } = canvas.getBoundingClientRect();
    const offsets = [clientX - left - width / 2, clientY - top - height / 2];
    const { middle, scale } = viewOf(canvas, bounds());
    return offsets.map((offset, axis) => Math.round(middle[axis] + offset / scale));
  };
  const lift = (id) => {
    const touch = touching.get(id);
    if (touching.delete(id)) send("touch", touch.finger, "release", ...touch.at);
  };
  canvas.onpointerdown = (event) => {
    const taken = [...touching.values()].map((touch) => touch.finger);
    const finger = FINGERS.find((number) => !taken.includes(number));
    if (!finger) return;
    canvas.setPointerCapture(event.pointerId);
    touching.set(event.pointerId, { finger, at: place(event) });
    send("touch", finger, "press", ...place(event));
  };
  canvas.onpointermove = (event) => {
    const touch = touching.get(event.pointerId);
    if (!touch || String(touch.at) === String(place(event))) return;
    touch.at = place(event);
    send("touch", touch.finger, "move", ...touch.at);
  };
  canvas.onpointerup = canvas.onpointercancel = (event) => lift(event.pointerId);
  return () => [...touching.keys()].forEach(lift);
}

export function build(first, send) {
  let page = first;
  let shapes = [];
  let frame = 0;
  let drawnAt = 0;
  const canvas = element("canvas", "");
  const [title, standing] = [element("h1", ""), element("p", "standing")];
  const advice = element("p", "advice fitted");
  const names = Object.keys(BUTTONS);
  // Each keeps its place while it is not on offer, so that none moves under a finger.
  const buttons = names.map((name) => tapKey(name, "", [BUTTONS[name]], () => send("choose", name)));
  const bar = box(
    "bar",
    pauseKey(send),
    box("title fitted", title, standing),
    buttons[names.indexOf("Skip")],
  );
  const row = box("row", ...buttons.filter((button) => !bar.contains(button)));
  const liftFingers = trackFingers(canvas, () => page.bounds, send);

  function redraw() {
    frame ||= requestAnimationFrame((time) => {
      frame = 0;
      shapes = glide(shapes, page.shapes, Math.min(time - drawnAt, LONGEST_FRAME_MS));
      drawnAt = time;
      const paths = [page.move, ...page.other_moves].filter((path) => path.length);
      draw(canvas, page.bounds, shapes, paths, time);
      if (paths.length || shapes !== page.shapes) redraw();
    });
  }
  const sizes = new ResizeObserver(redraw);
  sizes.observe(canvas);
  document.fonts.ready.then(redraw);

  function update(latest) {
    page = latest;
    title.textContent = page.title;
    standing.textContent = page.standing;
    advice.textContent = page.advice;
    for (const [index, name] of names.entries()) buttons[index].disabled = !page.buttons.includes(name);
    redraw();
  }
  function close() {
    liftFingers();
    sizes.disconnect();
    cancelAnimationFrame(frame);
  }
  return { node: box("puzzle", bar, canvas, advice, row), update, close };
}
