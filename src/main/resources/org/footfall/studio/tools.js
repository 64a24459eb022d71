// The tools that add things. One with `shape` takes a dragged rectangle or line, or clicked corners; one with `drop` takes a click.

import { middle } from "../report/drawing.js";
import { ask, field, make } from "./dom.js";
import { draft } from "./draft.js";
import { degrees, distance, minus, plus, roundTo } from "./geometry.js";
import { add, entries, find, OUTLINE, ofKind, outlineOf, isMap, place, points } from "./items.js";
import { seatDoor, snapMounted } from "./snap.js";

const DOOR_WIDTH = 2;
const CORNERS = "Drag a rectangle, or click each corner and then press Enter.";

function create(kind, stem, shape, corners, more = {}) {
  draft.edit((scenario) => {
    draft.selected = add(scenario, kind, stem, {
      ...(kind === "scanner" && { model: more.model }),
      [shape]: [],
      ...more,
    });
    place(find(scenario, draft.selected), corners);
  });
}

export const TOOLS = {
  select: { name: "Select", key: "v" },
  outline: {
    name: "Floor",
    key: "f",
    hint: `The outer walls. ${CORNERS}`,
    shape: "polygon",
    finish(corners) {
      draft.edit((scenario) => {
        scenario.floor = isMap(scenario.floor) ? scenario.floor : {};
        place({ entry: scenario.floor, shape: "outline" }, corners);
        for (const door of ofKind(scenario, "door").filter((each) => each.corners.length === 2)) {
          place(door, seatDoor(scenario, middle(door.corners), distance(...door.corners), { step: 0 }));
        }
        draft.selected = OUTLINE;
      });
    },
  },
  wall: {
    name: "Wall",
    key: "w",
    hint: "A thin wall. Drag a line, or click each corner and then press Enter.",
    shape: "line",
    finish: (corners) => create("obstacle", "wall", "line", corners),
  },
  block: {
    name: "Block",
    key: "b",
    hint: `A pillar, a bench or a thick wall. ${CORNERS}`,
    shape: "polygon",
    finish: (corners) => create("obstacle", "block", "polygon", corners),
  },
  door: {
    name: "Door",
    key: "d",
    hint: "Click on an outer wall, where visitors come and go.",
    drop: (point, grip) => seatDoor(draft.scenario, point, DOOR_WIDTH, grip),
    finish: (corners) => create("door", "door", "line", corners),
  },
  exhibit: {
    name: "Exhibit",
    key: "e",
    hint: "Click where a picture, a panel or a screen hangs.",
    drop: (point, grip) => [snapMounted(draft.scenario, point, grip).at],
    finish: (corners) => create("exhibit", "exhibit", "at", corners),
  },
  case: {
    name: "Case",
    key: "c",
    hint: `An exhibit that visitors walk round. ${CORNERS}`,
    shape: "polygon",
    finish: (corners) => create("exhibit", "case", "polygon", corners),
  },
  scanner: {
    name: "Scanner",
    key: "s",
    hint: "Click where a laser scanner stands. Corners see the most.",
    drop: (point, grip) => [snapMounted(draft.scenario, point, grip).at],
    finish([at], grip) {
      const { corners } = outlineOf(draft.scenario);
      const away = snapMounted(draft.scenario, at, grip).away ?? minus(middle([...corners, at]), at);
      const model = structuredClone(entries(draft.scenario, "scanner").at(-1)?.model) ?? "utm-30lx";
      create("scanner", "scanner", "at", [at], { model, heading: roundTo(degrees(away), 5) });
    },
  },
  slide: { hint: "Drag the image into place.", needsImage: true },
  scale: {
    hint: "Drag along something in the image whose length you know.",
    shape: "line",
    isFree: true,
    needsImage: true,
    async finish([from, to]) {
      const length = make("input", { type: "number", min: 0.01, step: "any", required: true, name: "length" });
      if (!(await ask("How long is that line?", field("Its true length in metres", length), "Set the scale"))) return;
      const factor = length.valueAsNumber / distance(from, to);
      draft.edit(({ background }) => {
        const corner = points([background.at])[0] ?? [0, 0];
        place({ entry: background, shape: "at" }, [plus(from, minus(corner, from), factor)]);
        background.width = roundTo(Number(background.width ?? 20) * factor, 0.001);
      });
    },
  },
};
