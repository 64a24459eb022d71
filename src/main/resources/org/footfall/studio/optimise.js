// The Optimise tab: a search for better places for the exhibits or the scanners.

import { COLOURS, bounds } from "../report/drawing.js";
import { button, field, make, note, section, select, toast } from "./dom.js";
import { draft } from "./draft.js";
import { rectangle } from "./geometry.js";
import { add, centimetres, entries, ofKind, place } from "./items.js";
import { planCard, Study } from "./study.js";

const GOALS = {
  least_crowding: ["Least crowding", "Moves exhibits, so that visitors have room"],
  even_spread: ["Even spread", "Moves exhibits, so that each gets its share"],
  most_exhibits_seen: ["Most exhibits seen", "Moves exhibits, so that fewer are missed"],
  best_tracking: ["Best tracking", "Places a number of scanners on the walls"],
  fewest_scanners: ["Fewest scanners", "Finds how few keep enough identities"],
};
/** A thorough search takes the optimiser's own defaults. */
const QUICK = { exhibits: { runs: 200, seeds: 20 }, scanners: { runs: 3, seeds: 4 } };

const numberInput = (properties) => make("input", { type: "number", step: "any", ...properties });
const radios = Object.keys(GOALS).map((value, index) =>
  make("input", { type: "radio", name: "goal", value, checked: index === 0, onchange: showParts }),
);
const reach = numberInput({ min: 0, placeholder: "anywhere" });
const clearance = numberInput({ min: 0, value: 1.5 });
const count = numberInput({ min: 1, step: 1 });
const target = numberInput({ min: 0, max: 100, value: 90 });
const targetField = field("Identities to keep, %", target);
const effort = select(
  [
    ["thorough", "Thorough"],
    ["quick", "Quick"],
  ],
  "thorough",
  { name: "effort" },
);
const staying = new Set();
const study = new Study(
  "optimise",
  "Start the search",
  () => ({ brief: brief() }),
  (result) => button("Use this design", () => adopt(result), "primary"),
);
let parts;
let onAdopt;

const goal = () => radios.find(({ checked }) => checked).value;
const subject = () => (goal() === "best_tracking" || goal() === "fewest_scanners" ? "scanners" : "exhibits");
const stillExhibits = (scenario) => ofKind(scenario, "exhibit").filter(({ shape }) => shape !== "path");
const movable = () => stillExhibits(draft.scenario).filter(({ id }) => !staying.has(id));

function zone({ corners }) {
  if (reach.value === "") return undefined;
  const [left, bottom, right, top] = bounds(corners);
  const metres = reach.valueAsNumber;
  return rectangle([left - metres, bottom - metres], [right + metres, top + metres]);
}

function brief() {
  const own =
    subject() === "scanners"
      ? { scanners: { count: count.value }, target: goal() === "fewest_scanners" ? target.value / 100 : undefined }
      : {
          exhibits: movable().map((exhibit) => ({ id: exhibit.id, zone: zone(exhibit) })),
          clearance: clearance.value || undefined,
        };
  return { goal: goal(), ...own, ...(effort.value === "quick" && QUICK[subject()]) };
}

/** Takes the places alone, as one step that can be undone. */
function adopt({ plans: [, design], file, places_scanners: placesScanners }) {
  if (file !== draft.file) return toast(`This design is for ${file}. Open that plan first.`, "problem");
  draft.selected = null;
  draft.edit((scenario) => (placesScanners ? adoptScanners : adoptExhibits)(scenario, design));
  onAdopt();
  toast("The design is in your plan. Undo takes it out again.");
}

function adoptExhibits(scenario, design) {
  const found = stillExhibits(design);
  for (const exhibit of stillExhibits(scenario)) {
    const moved = found.find(({ id, shape }) => id === exhibit.id && shape === exhibit.shape);
    if (moved) place(exhibit, moved.corners);
  }
}

/** The search uses the first scanner's model throughout. Those that stay keep their names and devices. */
function adoptScanners(scenario, design) {
  const found = entries(design, "scanner");
  const model = entries(scenario, "scanner")[0]?.model ?? "utm-30lx";
  entries(scenario, "scanner").splice(found.length);
  found.forEach(({ at, heading, height }, index) => {
    const pose = { model: structuredClone(model), at, heading, height };
    const present = entries(scenario, "scanner")[index];
    if (present) Object.assign(present, pose);
    else add(scenario, "scanner", "scanner", pose);
  });
}

function showParts() {
  Object.entries(parts).forEach(([name, part]) => (part.hidden = name !== subject()));
  targetField.hidden = goal() !== "fewest_scanners";
  study.start.disabled = subject() === "exhibits" && movable().length === 0;
}

function exhibitChoice({ id }) {
  const onchange = ({ target: box }) => {
    staying[box.checked ? "delete" : "add"](id);
    showParts();
  };
  return make("label", {}, make("input", { type: "checkbox", checked: !staying.has(id), onchange }), id);
}

function drawZones(stage) {
  for (const corners of subject() === "exhibits" ? movable().map(zone).filter(Boolean) : []) {
    stage.path(corners.map(centimetres), { fill: COLOURS.exhibit, alpha: 0.08, closed: true });
  }
}

/** `afterAdopting` shows the plan. */
export function enterOptimise(afterAdopting) {
  onAdopt = afterAdopting;
  const exhibits = stillExhibits(draft.scenario);
  count.value = entries(draft.scenario, "scanner").length || 4;
  parts = {
    exhibits: section(
      "Exhibits that may move",
      exhibits.length > 0
        ? make("div", { className: "ticks" }, exhibits.map(exhibitChoice))
        : note("The plan has none yet.", "notice"),
      field("How far each way, m", reach),
      field("Clearance, m", clearance),
    ),
    scanners: section("Scanners", field("How many at most", count), targetField),
  };
  showParts();
  study.enter(
    [
      section(
        "Goal",
        radios.map((radio) =>
          make(
            "label",
            { className: "choice" },
            radio,
            make("b", {}, GOALS[radio.value][0]),
            make("small", {}, GOALS[radio.value][1]),
          ),
        ),
      ),
      Object.values(parts),
      make("section", {}, field("Effort", effort)),
    ],
    () => planCard("This plan", draft.scenario, drawZones),
  );
}
