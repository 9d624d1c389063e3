// Draws a page of Black, which runs from -500 to 500. The part that the stage uses fills a canvas.

const WHOLE = [-515, -515, 515, 515];
const BODY = 0.84; // a white piece is this bright just under its highlight
const GLOSSY_FROM = 40; // a smaller piece is plain white
const GREY = "#808080";
const DOT_SPACING = 30;
const HAND_SPEED = 0.52; // a millisecond
const REST_DOTS = 8; // for which the hand waits at each end

/** The place on the page that is in the canvas's middle, and the CSS pixels to one of its units. */
export function viewOf(canvas, bounds) {
  const [left, top, right, bottom] = bounds.length ? bounds : WHOLE;
  const scale = Math.min(canvas.clientWidth / (right - left), canvas.clientHeight / (bottom - top));
  return { middle: [(left + right) / 2, (top + bottom) / 2], scale };
}

export function draw(canvas, bounds, shapes, paths, time) {
  const width = Math.round(canvas.clientWidth * devicePixelRatio);
  const height = Math.round(canvas.clientHeight * devicePixelRatio);
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  const pen = canvas.getContext("2d");
  const view = viewOf(canvas, bounds);
  const scale = view.scale * devicePixelRatio;
  pen.resetTransform();
  pen.clearRect(0, 0, width, height);
  pen.setTransform(scale, 0, 0, scale, width / 2, height / 2);
  pen.translate(-view.middle[0], -view.middle[1]);
  for (const shape of shapes) {
    pen.save();
    pen.beginPath();
    pen.fillStyle = pen.strokeStyle = grey(shape.shade);
    PAINTERS[shape.kind](pen, shape);
    pen.restore();
  }
  for (const path of paths) drawMove(pen, points(path), time);
}

const PAINTERS = {
  box(pen, { shade, numbers: [x, y, width, height, radius, angle, outline] }) {
    pen.translate(x, y);
    pen.rotate(angle);
    roundedBox(pen, (width - outline) / 2, (height - outline) / 2, radius - outline / 2);
    if (outline) {
      pen.lineWidth = outline;
      pen.stroke();
      return;
    }
    const isLine = angle || radius > height / 2; // a highlight would show the joints
    if (isLine || shade < 0.9 || Math.min(width, height) < GLOSSY_FROM) pen.fill();
    else glossy(pen, width, height, radius);
  },
  polygon(pen, { shade, numbers }) {
    const corners = points(numbers);
    const heights = corners.map(([, y]) => y);
    for (const corner of corners) pen.lineTo(...corner);
    if (shade >= 0.9) fade(pen, Math.min(...heights), Math.max(...heights), shade, shade * BODY);
    pen.fill();
  },
  words(pen, { text, numbers: [x, y, size] }) {
    Object.assign(pen, { font: `600 ${size}px Fredoka, sans-serif`, textAlign: "center" });
    pen.fillText(text, x, y + size * 0.35);
  },
};

function grey(shade) {
  const level = Math.round(shade * 255);
  return `rgb(${level}, ${level}, ${level})`;
}

function fade(pen, top, foot, above, below) {
  pen.fillStyle = pen.createLinearGradient(0, top, 0, foot);
  pen.fillStyle.addColorStop(0, grey(above));
  pen.fillStyle.addColorStop(1, grey(below));
}

/** Moulded plastic: a grey lip below, and a window's reflection above. The piece's outline is the pen's path. */
function glossy(pen, width, height, radius) {
  const lip = Math.min(width, height, 200) * 0.045;
  const layer = (drop, across, down, bend, above, below) => {
    pen.translate(0, drop);
    pen.beginPath();
    roundedBox(pen, across / 2, down / 2, bend);
    fade(pen, -down / 2, down / 2, above, below);
    pen.fill();
  };
  Object.assign(pen, { fillStyle: GREY }).fill();
  layer(-lip / 2, width, height - lip, radius, BODY, 1);
  layer(lip * 1.3 - height * 0.27, width - 2 * lip - radius * 0.55, height * 0.46, radius * 0.8, 1, 0.95);
}

function points(numbers) {
  return Array.from({ length: numbers.length / 2 }, (_, index) => numbers.slice(index * 2, index * 2 + 2));
}

// Older phones have no roundRect.
function roundedBox(pen, across, down, radius) {
  const bend = Math.max(0, Math.min(radius, across, down));
  pen.moveTo(0, -down);
  pen.arcTo(across, -down, across, down, bend);
  pen.arcTo(across, down, -across, down, bend);
  pen.arcTo(-across, down, -across, -down, bend);
  pen.arcTo(-across, -down, across, -down, bend);
  pen.closePath();
}

function between([x, y], [toX, toY], share) {
  return [x + (toX - x) * share, y + (toY - y) * share];
}

/** Grey edged with black, so that it shows on any piece. */
function drawMove(pen, path, time) {
  const dots = [path[0]];
  for (const end of path.slice(1)) {
    const start = dots[dots.length - 1];
    const steps = Math.max(1, Math.round(Math.hypot(end[0] - start[0], end[1] - start[1]) / DOT_SPACING));
    for (let step = 1; step <= steps; step++) dots.push(between(start, end, step / steps));
  }
  for (const dot of dots) ring(pen, dot, 4, 8, 3);
  const travelled = (((time * HAND_SPEED) / DOT_SPACING) % (dots.length + 2 * REST_DOTS)) - REST_DOTS;
  const along = Math.min(Math.max(travelled, 0), dots.length - 1);
  const hand = between(dots[Math.floor(along)], dots[Math.ceil(along)], along % 1);
  ring(pen, hand, 46 + 7 * Math.sin(time * 0.006), 12, 5);
}

function ring(pen, [x, y], radius, width, edge) {
  pen.beginPath();
  pen.arc(x, y, radius, 0, 2 * Math.PI);
  Object.assign(pen, { strokeStyle: "#000", lineWidth: width + 2 * edge }).stroke();
  Object.assign(pen, { strokeStyle: GREY, lineWidth: width }).stroke();
}
