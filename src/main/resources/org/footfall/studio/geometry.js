// Points are [x, y], and a side is a pair of them.

export const plus = ([x, y], [dx, dy], times = 1) => [x + times * dx, y + times * dy];
export const minus = (a, b) => plus(a, b, -1);
export const dot = ([ax, ay], [bx, by]) => ax * bx + ay * by;
export const distance = (a, b) => Math.hypot(...minus(a, b));
export const along = ([a, b], share) => plus(a, minus(b, a), share);
export const direction = ([a, b]) => plus([0, 0], minus(b, a), 1 / (distance(a, b) || 1));
export const clamp = (value, least, most) => Math.max(least, Math.min(most, value));
export const roundTo = (value, step) => (step ? Number((Math.round(value / step) * step).toFixed(3)) : value);
export const degrees = ([x, y]) => ((Math.atan2(y, x) * 180) / Math.PI + 360) % 360;
export const polar = (angle) => [Math.cos((angle * Math.PI) / 180), Math.sin((angle * Math.PI) / 180)];
export const rectangle = ([ax, ay], [bx, by]) => [
  [ax, ay],
  [bx, ay],
  [bx, by],
  [ax, by],
];

export function normal(side) {
  const [x, y] = direction(side);
  return [-y, x];
}

export function sides({ corners, closed }) {
  return corners.slice(closed ? 0 : 1).map((_, index) => [corners[index], corners[(index + 1) % corners.length]]);
}

export function shareAlong([a, b], point) {
  return clamp(dot(minus(point, a), minus(b, a)) / (distance(a, b) ** 2 || 1), 0, 1);
}

export const nearestOn = (side, point) => along(side, shareAlong(side, point));
export const offSide = (side, point) => distance(nearestOn(side, point), point);

/** The part of a side that is nearest to a middle, starting a whole number of steps along it. */
export function stretchOf(side, middle, width, step = 0) {
  const length = distance(...side);
  const span = Math.min(width, length);
  const start = clamp(roundTo(shareAlong(side, middle) * length - span / 2, step), 0, length - span);
  return [start, start + span].map((offset) => plus(side[0], direction(side), offset));
}

/** The index of the least measure within a limit, or -1. */
export function least(things, measure, limit = Infinity) {
  let best = -1;
  things.forEach((thing, index) => {
    const value = measure(thing);
    if (value < limit) [best, limit] = [index, value];
  });
  return best;
}

export function encloses(corners, [x, y]) {
  const crossed = sides({ corners, closed: true }).filter(
    ([[ax, ay], [bx, by]]) => ay > y !== by > y && x < ax + ((y - ay) * (bx - ax)) / (by - ay),
  );
  return crossed.length % 2 === 1;
}
