// Pictures of the workshop's pieces, toys and fills.

import { shape } from "../../dom.js";
import { portrait } from "../../portrait.js";

const SMALLEST_TOY = 0.9; // cells across its picture, so that a coin looks small

function drawing(viewBox, facets) {
  const drawn = facets.map(([fill, corners]) => shape("polygon", { points: corners, fill, stroke: fill }));
  return shape("svg", { viewBox, class: "picture", "aria-hidden": true }, ...drawn);
}

/** The smallest square round some points. */
function squareRound(points, least, margin) {
  const [xs, ys] = [0, 1].map((axis) => points.map((point) => point[axis]));
  const [left, right, top, bottom] = [xs, ys].flatMap((each) => [Math.min(...each), Math.max(...each)]);
  const side = Math.max(right - left, bottom - top, least) + margin;
  return [(left + right - side) / 2, (top + bottom - side) / 2, side, side].join(" ");
}

/** Of one of the page's offers. */
export function pictureOf({ facets, boxes }) {
  if (!boxes) return drawing("0 0 100 100", facets ?? []);
  const corners = boxes.flatMap(([x, y, width, height]) =>
    [-0.5, 0.5].map((way) => [x + way * width, y + way * height]),
  );
  const picture = portrait(boxes, squareRound(corners, SMALLEST_TOY, 0.1));
  picture.classList.add("picture");
  return picture;
}

/** Faces whose corners are in cells, from the side on which the game first shows a build. */
function solid(faces) {
  const seen = ([x, y, z]) => [18.6 * x + 7.4 * z, -3.2 * x + 8 * z - 18 * y];
  const facets = faces.map(([fill, ...corners]) => [fill, corners.map(seen)]);
  const points = facets.flatMap(([, corners]) => corners);
  return drawing(squareRound(points, 0, 4), facets);
}

function cube([x, y, z]) {
  const face = (fill, corners) => [
    fill,
    ...corners.split(" ").map(([dx, dy, dz]) => [x + 0.94 * dx, y + 0.94 * dy, z + 0.94 * dz]),
  ];
  return [
    face("#d9a90f", "000 001 011 010"),
    face("#ffd42e", "001 101 111 011"),
    face("#ffe98a", "010 011 111 110"),
  ];
}

/** A box of cubes, which is hollow if it is a room. */
export function cubes(width, height, depth) {
  const cells = [];
  for (let z = 0; z < depth; z++)
    for (let x = width - 1; x >= 0; x--)
      for (let y = 0; y < height; y++)
        if (height === 1 || [0, width - 1].includes(x) || [0, depth - 1].includes(z)) cells.push([x, y, z]);
  return solid(cells.flatMap(cube));
}

export function roof() {
  const [far, near, ridge] = [(x) => [x, 0, 0], (x) => [x, 0, 4], (x) => [x, 2, 2]];
  return solid([
    ["#ffd42e", far(0), near(0), ridge(0)],
    ["#ff5a52", near(0), near(4), ridge(4), ridge(0)],
  ]);
}
