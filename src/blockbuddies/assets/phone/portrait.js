// The picture of a buddy.

import { box, shape } from "./dom.js";

/** A buddy, or with another `viewBox` any other thing, as the game describes it. */
export function portrait(pieces, viewBox = "-0.9 -2.4 1.8 2.5") {
  const drawn = pieces.map(([x, y, width, height, radius, degrees, fill, outlined, cut]) => {
    const transform = `translate(${x} ${y}) rotate(${degrees})`;
    const look = { transform, fill, stroke: outlined ? "#101a3a" : "none" };
    const [across, down] = [width / 2, height / 2];
    if (!cut) return shape("rect", { x: -across, y: -down, width, height, rx: radius, ...look });
    return shape("path", {
      d: `M${-across} 0A${across} ${down} 0 0 ${cut < 0 ? 1 : 0} ${across} 0z`,
      ...look,
    });
  });
  return shape("svg", { viewBox, class: "portrait", "aria-hidden": true }, ...drawn);
}

/** Keeps a box showing the latest picture. */
export function framed() {
  const node = box("frame");
  let shown = "";
  node.show = ({ picture }) => {
    if (shown !== String(picture)) node.replaceChildren(portrait(picture));
    shown = String(picture);
  };
  return node;
}
