// The things of a scenario that have a place on the plan. A file may hold anything, so nothing here assumes its shape.

import { COLOURS } from "../report/drawing.js";
import { along, distance, least, offSide, roundTo, sides, stretchOf } from "./geometry.js";

/** From the bottom of the plan to the top. */
export const KINDS = {
  obstacle: { name: "Wall", path: ["floor", "obstacles"], shapes: ["polygon", "line"], colour: COLOURS.wall },
  door: { name: "Door", path: ["doors"], shapes: ["line"], colour: COLOURS.door },
  exhibit: { name: "Exhibit", path: ["exhibits"], shapes: ["at", "polygon", "path"], colour: COLOURS.exhibit },
  scanner: { name: "Scanner", path: ["rig", "scanners"], shapes: ["at"], colour: COLOURS.points },
};
export const OUTLINE = "floor.outline";
const ON_THE_WALL = 0.06;

export const isMap = (value) => value?.constructor === Object;
export const list = (value) => (Array.isArray(value) ? value : []);
export const entries = (scenario, kind) => list(KINDS[kind].path.reduce((tree, key) => tree?.[key], scenario));
export const centimetres = ([x, y]) => [100 * x, 100 * y];

export function points(value) {
  return list(value)
    .map((point) => list(point).map(Number))
    .filter((point) => point.length === 2 && point.every(Number.isFinite));
}

function item(kind, key, entry, shape, fallbackId) {
  const corners = points(shape === "at" ? [entry.at] : entry[shape]);
  const closed = shape === "outline" || shape === "polygon";
  return { kind, key, entry, shape, corners, closed, id: String(entry.id ?? fallbackId) };
}

/** An item's key is the path by which a fault names it. */
export function items(scenario) {
  const outline = isMap(scenario.floor) ? [item("outline", OUTLINE, scenario.floor, "outline", "Outer walls")] : [];
  const others = Object.entries(KINDS).flatMap(([kind, { path, shapes }]) =>
    entries(scenario, kind).flatMap((entry, index) => {
      if (!isMap(entry)) return [];
      const shape = shapes.find((key) => key in entry) ?? shapes[0];
      return [item(kind, `${path.join(".")}[${index}]`, entry, shape, `${kind}-${index + 1}`)];
    }),
  );
  return [...outline, ...others];
}

export const find = (scenario, key) => items(scenario).find((each) => each.key === key);
export const ofKind = (scenario, kind) => items(scenario).filter((each) => each.kind === kind);
export const outlineOf = (scenario) => ({ corners: points(scenario.floor?.outline), closed: true });

/** What the shared drawing takes. */
export function siteOf(scenario) {
  const all = items(scenario).filter(({ corners }) => corners.length > 0);
  const shown = (kind) =>
    all.filter((each) => each.kind === kind).map((each) => ({ ...each, corners: each.corners.map(centimetres) }));
  return {
    outline: shown("outline")[0]?.corners ?? [],
    obstacles: shown("obstacle"),
    doors: shown("door"),
    exhibits: shown("exhibit"),
    scanners: all
      .filter(({ kind }) => kind === "scanner")
      .map(({ corners: [[x, y]], entry }) => ({ x, y, heading: Number(entry.heading ?? 0) })),
  };
}

export function place({ entry, shape }, corners) {
  const rounded = corners.map((corner) => corner.map((value) => roundTo(value, 0.001)));
  entry[shape] = shape === "at" ? rounded[0] : rounded;
}

/** Gives a function that moves the outline's corners, and its doors with their walls. */
export function outlineMover(scenario) {
  const walls = sides(outlineOf(scenario));
  const seats = ofKind(scenario, "door")
    .filter(({ corners }) => corners.length === 2)
    .map((door) => ({ door, wall: least(walls, (side) => offSide(side, along(door.corners, 0.5)), ON_THE_WALL) }))
    .filter(({ wall }) => wall >= 0);
  return (corners) => {
    place({ entry: scenario.floor, shape: "outline" }, corners);
    const moved = sides({ corners, closed: true });
    for (const { door, wall } of seats) {
      const stays = door.corners.every((end) => offSide(moved[wall], end) <= offSide(walls[wall], end) + 0.001);
      place(door, stays ? door.corners : stretchOf(moved[wall], along(door.corners, 0.5), distance(...door.corners)));
    }
  };
}

/** Adds an entry with an id that is free, and gives its key. */
export function add(scenario, kind, stem, content) {
  const taken = new Set(items(scenario).map(({ id }) => id));
  let number = 1;
  while (taken.has(`${stem}-${number}`)) number++;
  const { path } = KINDS[kind];
  const owner = path.slice(0, -1).reduce((tree, key) => (tree[key] = isMap(tree[key]) ? tree[key] : {}), scenario);
  owner[path.at(-1)] = [...entries(scenario, kind), { id: `${stem}-${number}`, ...content }];
  return `${path.join(".")}[${entries(scenario, kind).length - 1}]`;
}

export function remove(scenario, { kind, entry, id }) {
  if (kind === "door") {
    // A door with no id is named after its place in the list, which is about to change.
    ofKind(scenario, "door").forEach((door) => (door.entry.id = door.id));
    redirect(scenario, id, null);
  }
  const siblings = entries(scenario, kind);
  siblings.splice(siblings.indexOf(entry), 1);
  if (kind === "scanner" && siblings.length === 0) delete scenario.rig;
}

export function rename(scenario, { kind, entry, id }, name) {
  if (kind === "door") redirect(scenario, id, name);
  entry.id = name;
}

/** Sends visitors through a door's new name, or with none, no longer through it. */
function redirect(scenario, door, name) {
  if (!Array.isArray(scenario.arrivals)) return;
  scenario.arrivals = scenario.arrivals.filter((arrival) => name !== null || arrival?.from !== door);
  for (const arrival of scenario.arrivals.filter(isMap)) {
    if (arrival.from === door) arrival.from = name;
    if (![arrival.to].flat().includes(door)) continue;
    arrival.to = [arrival.to]
      .flat()
      .map((exit) => (exit === door ? name : exit))
      .filter((exit) => exit !== null);
    if (arrival.to.length === 0) delete arrival.to;
  }
  if (scenario.arrivals.length === 0) delete scenario.arrivals;
}
