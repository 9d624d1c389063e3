// A page of pictures, of which one tap picks one.

import { box, element, icon, tinted } from "../../dom.js";
import { fitText } from "../../fit.js";
import { releaseKeys, tapKey } from "../../keys.js";
import { say } from "../../say.js";

const GAP = 5;
const LARGEST_CELL = 150;
const SMALLEST_WITH_WHOLE_WORDS = 72;
const SMALLEST_WITH_WORDS = 58;

/** Gives a key a paint's colour, and words that show on it. */
export function painted(key, color) {
  const [red, green, blue] = [1, 3, 5].map((at) => Number.parseInt(color.slice(at, at + 2), 16));
  key.classList.add("bright");
  key.classList.toggle("dark", 0.3 * red + 0.59 * green + 0.11 * blue < 128);
  return tinted(key, color);
}

/** Nothing scrolls on this page, so the keys are as large as lets them all fit. */
function arrange(node) {
  const [count, width, height] = [node.children.length, node.clientWidth + GAP, node.clientHeight + GAP];
  const cellWith = (columns) => Math.min(width / columns, height / Math.ceil(count / columns)) - GAP;
  let best = 1;
  for (let columns = 2; columns <= count; columns++) if (cellWith(columns) > cellWith(best)) best = columns;
  const cell = Math.floor(Math.min(cellWith(best), LARGEST_CELL));
  node.style.setProperty("--columns", best);
  node.style.setProperty("--cell", `${cell}px`);
  node.classList.toggle("terse", cell < SMALLEST_WITH_WHOLE_WORDS);
  node.classList.toggle("wordless", cell < SMALLEST_WITH_WORDS);
  fitText();
}

/** It covers `layout` until one of `choices` is picked: `{name, label, picture or color, chosen, pick}`. */
export function openPicker(layout, choices) {
  if (layout.classList.contains("picking")) return;
  const sizes = new ResizeObserver(() => arrange(node));
  const close = () => {
    sizes.disconnect();
    node.remove();
    layout.classList.remove("picking");
    fitText();
  };
  const choice = ({ name, label, picture, color, chosen, pick }, classes = "") => {
    const made = tapKey(name, classes, [picture ?? "", element("span", "", label)], () => {
      close();
      pick?.();
    });
    made.setAttribute("aria-label", label);
    made.setAttribute("aria-pressed", Boolean(chosen));
    return color ? painted(made, color) : made;
  };
  const back = choice({ name: "Back", label: say("Back"), picture: icon("back") }, "back");
  const node = box("picker", ...choices.map((each) => choice(each)), back);
  releaseKeys();
  layout.classList.add("picking");
  layout.append(node);
  arrange(node);
  sizes.observe(node);
}
