// Where a point comes to rest. `grip` holds the grid's step, which is 0 for no snapping, and the pointer's reach, in metres.

import {
  along,
  direction,
  distance,
  dot,
  encloses,
  least,
  minus,
  nearestOn,
  normal,
  offSide,
  plus,
  roundTo,
  shareAlong,
  sides,
  stretchOf,
} from "./geometry.js";
import { items, outlineOf } from "./items.js";

/** A scanner or a hung exhibit stands this far off its wall. */
const STAND_OFF = 0.1;
const LEAST_DOOR = 0.3;

const walls = (scenario, except) =>
  items(scenario).filter(({ kind, key }) => (kind === "outline" || kind === "obstacle") && key !== except);

export const onGrid = (point, { step }) => point.map((value) => roundTo(value, step));

/** To another's corner, else to a wall, else into line with its neighbours or to the grid. */
export function snapCorner(scenario, point, grip, { except = null, neighbours = [] } = {}) {
  if (!grip.step) return point;
  const others = walls(scenario, except);
  const corners = others.flatMap((wall) => wall.corners);
  const corner = corners[least(corners, (each) => distance(each, point), grip.reach)];
  if (corner) return corner;
  const lined = onGrid(point, grip).map(
    (value, axis) =>
      neighbours[least(neighbours, (each) => Math.abs(each[axis] - point[axis]), grip.reach)]?.[axis] ?? value,
  );
  const all = others.flatMap(sides);
  const side = all[least(all, (each) => offSide(each, point), grip.reach)];
  return side ? nearestOn(side, lined) : lined;
}

/** Just off any wall within reach, on the side of the floor. `away` points from those walls, if there are any. */
export function snapMounted(scenario, point, grip) {
  if (!grip.step) return { at: point, away: null };
  const faces = walls(scenario).flatMap((wall) => sides(wall).map((side) => ({ side, wall })));
  let at = onGrid(point, grip);
  let away = null;
  // The second wall is that of a corner.
  for (let turn = 0; turn < 2; turn++) {
    const across = faces.filter(({ side }) => !away || Math.abs(dot(normal(side), away)) < 0.5);
    const face = across[least(across, ({ side }) => offSide(side, away ? at : point), grip.reach + STAND_OFF)];
    if (!face) break;
    const outward = floorSide(face, point);
    const shift = STAND_OFF - dot(minus(at, face.side[0]), outward);
    if (away && shift < -grip.reach) break;
    at = plus(at, outward, shift);
    away = plus(away ?? [0, 0], outward);
  }
  return { at, away };
}

function floorSide({ side, wall }, point) {
  const left = normal(side);
  const isLeft = wall.closed
    ? encloses(wall.corners, plus(along(side, 0.5), left, 0.001)) === (wall.kind === "outline")
    : dot(minus(point, side[0]), left) >= 0;
  return isLeft ? left : minus([0, 0], left);
}

function nearestOuterWall(scenario, point, leastLength) {
  const all = sides(outlineOf(scenario));
  const long = all.filter((side) => distance(...side) >= leastLength);
  const choice = long.length > 0 ? long : all;
  return choice[least(choice, (side) => offSide(side, point))];
}

/** The ends of a door of some width, in the outer wall that is nearest to its middle. */
export function seatDoor(scenario, middle, width, { step }) {
  const wall = nearestOuterWall(scenario, middle, Math.min(width, 0.8));
  return wall ? stretchOf(wall, middle, width, step) : null;
}

/** The place of a door's dragged end, in the wall that the door is in. */
export function snapDoorEnd(scenario, door, end, point, { step }) {
  const wall = nearestOuterWall(scenario, along(door, 0.5), 0);
  if (!wall) return door[end];
  const length = distance(...wall);
  const at = plus(wall[0], direction(wall), Math.min(length, roundTo(shareAlong(wall, point) * length, step)));
  return distance(at, door[1 - end]) < LEAST_DOOR ? door[end] : at;
}
