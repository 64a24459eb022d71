// What the pointer can take hold of, and what dragging it does.

import { middle } from "../report/drawing.js";
import {
  along,
  degrees,
  distance,
  dot,
  encloses,
  least,
  minus,
  normal,
  offSide,
  plus,
  polar,
  roundTo,
  sides,
} from "./geometry.js";
import { items, outlineMover, place } from "./items.js";
import { onGrid, seatDoor, snapCorner, snapDoorEnd, snapMounted } from "./snap.js";

/** Lengths in units of the pointer's reach. */
const TURNING_ARM = 4.5;
const LEAST_SIDE = 6;

/** The topmost item at a point. Outer walls come last, and are met only at their line. */
export function itemAt(scenario, point, { reach }) {
  const all = items(scenario).reverse();
  const isNear = (item) =>
    item.corners.some((corner) => distance(corner, point) < reach) ||
    sides(item).some((side) => offSide(side, point) < 0.7 * reach);
  const holds = (item) => item.closed && item.kind !== "outline" && encloses(item.corners, point);
  const spots = all.filter(({ corners }) => corners.length === 1);
  return (
    spots[least(spots, ({ corners }) => distance(corners[0], point), 1.3 * reach)] ??
    all.find((item) => holds(item) || isNear(item))
  );
}

/** Those of a selected item: its corners, a point on each side that makes a new one, or the arm that turns a scanner. */
export function handlesOf(item, { reach }) {
  const { kind, shape, corners, entry } = item;
  if (corners.length === 0) return [];
  if (kind === "scanner")
    return [{ role: "turn", at: plus(corners[0], polar(Number(entry.heading ?? 0)), TURNING_ARM * reach) }];
  if (shape === "at") return [];
  const between =
    kind === "door"
      ? []
      : sides(item).flatMap((side, index) =>
          distance(...side) > LEAST_SIDE * reach ? [{ role: "insert", index: index + 1, at: along(side, 0.5) }] : [],
        );
  return [...corners.map((at, index) => ({ role: "corner", index, at })), ...between];
}

export function handleAt(item, point, grip) {
  const handles = item ? handlesOf(item, grip) : [];
  return handles[least(handles, ({ at }) => distance(at, point), grip.reach)];
}

const mover = (scenario, item) =>
  item.kind === "outline" ? outlineMover(scenario) : (corners) => place(item, corners);

/** Gives the function that follows the pointer, for a handle or else for the item as it was gripped at `start`. */
export function dragger(scenario, item, handle, start) {
  if (handle?.role === "turn") {
    return (point, { step }) => (item.entry.heading = roundTo(degrees(minus(point, item.corners[0])), step ? 5 : 0.1));
  }
  return handle ? cornerDragger(scenario, item, handle) : bodyDragger(scenario, item, start);
}

function cornerDragger(scenario, item, { role, index, at }) {
  const corners = role === "insert" ? item.corners.toSpliced(index, 0, at) : item.corners;
  place(item, corners);
  const move = mover(scenario, item);
  const neighbours = [corners.at(index - 1), corners[(index + 1) % corners.length]];
  return (point, grip) =>
    move(
      corners.with(
        index,
        item.kind === "door" && corners.length === 2
          ? snapDoorEnd(scenario, corners, index, point, grip)
          : snapCorner(scenario, point, grip, { except: item.key, neighbours }),
      ),
    );
}

function bodyDragger(scenario, item, start) {
  const { kind, corners } = item;
  const move = mover(scenario, item);
  const held = least(kind === "outline" ? sides(item) : corners, (each) =>
    kind === "outline" ? offSide(each, start) : distance(each, start),
  );
  return (point, grip) => {
    const shift = minus(point, start);
    if (kind === "outline") {
      const across = normal(sides(item)[held]);
      const push = roundTo(dot(shift, across), grip.step);
      move(
        corners.map((corner, index) =>
          index === held || index === (held + 1) % corners.length ? plus(corner, across, push) : corner,
        ),
      );
    } else if (kind === "door") {
      move(seatDoor(scenario, plus(middle(corners), shift), distance(corners[0], corners.at(-1)), grip) ?? corners);
    } else if (item.shape === "at") {
      move([snapMounted(scenario, plus(corners[0], shift), grip).at]);
    } else {
      const stepped = plus(corners[held], onGrid(shift, grip));
      const offset = minus(
        snapCorner(scenario, stepped, { ...grip, step: grip.step && 0.001 }, { except: item.key }),
        corners[held],
      );
      move(corners.map((corner) => plus(corner, offset)));
    }
  };
}

/** Moves a whole item. A door stays in its wall. */
export function shift(scenario, item, offset) {
  const corners = item.corners.map((corner) => plus(corner, offset));
  const seated =
    item.kind === "door" && seatDoor(scenario, middle(corners), distance(corners[0], corners.at(-1)), { step: 0 });
  mover(scenario, item)(seated || corners);
}
