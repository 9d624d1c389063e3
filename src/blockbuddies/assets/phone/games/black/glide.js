// Eases Black's pieces from one page to the next, as the big screen does.

const HALF_LIFE_MS = 22;
const CLOSE_ENOUGH = 0.004;

/** Pieces have no names here, so they are matched by their order, and jump if that does not fit. */
function alike(shapes, goals) {
  return (
    shapes.length === goals.length &&
    shapes.every(({ kind, numbers }, index) => {
      const goal = goals[index];
      return kind === goal.kind && numbers.length === goal.numbers.length;
    })
  );
}

/** The shapes a little later. Once they have arrived, it is `goals` itself. */
export function glide(shapes, goals, milliseconds) {
  if (!alike(shapes, goals)) return goals;
  const shareLeft = 0.5 ** (milliseconds / HALF_LIFE_MS);
  let moving = false;
  const ease = (now, goal) => {
    const gap = (now - goal) * shareLeft;
    if (Math.abs(gap) < CLOSE_ENOUGH) return goal;
    moving = true;
    return goal + gap;
  };
  const eased = goals.map((goal, index) => {
    const { shade, numbers } = shapes[index];
    const placed = goal.kind === "box" ? numbers.map((now, at) => ease(now, goal.numbers[at])) : goal.numbers;
    return { ...goal, shade: ease(shade, goal.shade), numbers: placed };
  });
  return moving ? eased : goals;
}
