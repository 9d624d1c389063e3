// Builds elements. Strings always become text, so nothing that the game sends is read as HTML.

const SVG = "http://www.w3.org/2000/svg";
const ICONS = {
  up: "M5 15.5l7-7 7 7",
  down: "M5 8.5l7 7 7-7",
  left: "M15.5 5l-7 7 7 7",
  right: "M8.5 5l7 7-7 7",
  jump: "M5 12l7-7 7 7M5 19.5l7-7 7 7",
  fall: "M5 4.5l7 7 7-7M5 12l7 7 7-7",
  dash: "M13.5 2.5l-8 11h6l-1 8 8-11h-6z",
  pause: "M8.5 6v12M15.5 6v12",
  play: "M8 5.5v13l10.5-6.5z",
  back: "M9 5l-5 5 5 5M4 10h11a4.5 4.5 0 010 9h-2",
  cube: "M12 2.5l8.5 4.75v9.5L12 21.5l-8.5-4.75v-9.5zM3.5 7.25L12 12l8.5-4.75M12 12v9.5",
  cross: "M6 6l12 12M18 6L6 18",
  drop: "M12 3.5c3 3.5 6 6.5 6 10.5a6 6 0 01-12 0c0-4 3-7 6-10.5z",
  forth: "M15 5l5 5-5 5M20 10H9a4.5 4.5 0 000 9h2",
  turn: "M19 12a7 7 0 11-7-7h3M12.5 2l3 3-3 3",
  mirror: "M9.5 6v12h-6zM14.5 6v12h6z",
  swap: "M8 3.5l-4 4 4 4M4 7.5h15M16 12.5l4 4-4 4M20 16.5H5",
  corner: "M4 11V4h7M20 13v7h-7",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  tick: "M5 12.5l5 5 9-11",
  give: "M12 15V4M7 8.5l5-5 5 5M5 15v5h14v-5",
  take: "M12 3v11M7 9.5l5 5 5-5M5 15v5h14v-5",
  copy: "M9 9h11v11H9zM4 15V4h11",
  brush: "M20 4l-8 8M9.5 13.5c-3.5 0-2 4-5.5 6 5 1.5 9-1 7.5-4.5z",
  flag: "M6 21V4h13l-3 4.5 3 4.5H6",
  other: "M12 5a7 7 0 100 14 7 7 0 000-14z",
  phone: "M9 2h6a2 2 0 012 2v16a2 2 0 01-2 2H9a2 2 0 01-2-2V4a2 2 0 012-2zM11 19h2",
};

export function element(kind, classes, ...children) {
  const made = document.createElement(kind);
  made.className = classes;
  made.append(...children);
  return made;
}

export function box(classes, ...children) {
  return element("div", classes, ...children);
}

/** An element of a drawing. */
export function shape(kind, attributes, ...children) {
  const made = document.createElementNS(SVG, kind);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children);
  return made;
}

/** `label` is what a screen reader says, for an icon that has no words beside it. */
export function icon(name, label = "") {
  const path = shape("path", { d: ICONS[name] ?? ICONS.other });
  const spoken = label ? { role: "img", "aria-label": label } : { "aria-hidden": true };
  return shape("svg", { viewBox: "0 0 24 24", class: `icon-${name}`, ...spoken }, path);
}

/** Leaves a text that is the same alone, or a screen reader would say it again. */
export function write(node, text) {
  if (node.textContent !== text) node.textContent = text;
}

/** Gives an element, and all inside it, a player's colour. */
export function tinted(node, color) {
  node.style.setProperty("--tint", color);
  return node;
}
