// The dialog that imports a plan, and shows what each choice makes of it.

import { base64, latest, post } from "./api.js";
import { ask, field, fill, make, note, select } from "./dom.js";
import { draft } from "./draft.js";
import { mayLeave } from "./files.js";
import { Stage } from "./stage.js";

const UNITS = [
  ["", "As the file says"],
  ["mm", "Millimetres"],
  ["cm", "Centimetres"],
  ["dm", "Decimetres"],
  ["m", "Metres"],
  ["in", "Inches"],
  ["ft", "Feet"],
  ["yd", "Yards"],
];
const ROLES = [
  ["", "Go by its name"],
  ["floor", "The floor's outline"],
  ["walls", "Walls"],
  ["doors", "Doors"],
  ["exhibits", "Exhibits"],
  ["crowds", "People at the start"],
];

/** The importer's messages name the command line's options. */
const plainly = (message) =>
  message
    .replaceAll("--units changes", "Drawn in changes")
    .replaceAll("--units says", "you chose")
    .replaceAll("--units ", "")
    .replace(
      /(with )?--(floor|walls|doors|exhibits|crowds)/g,
      (_, isPicked, role) => `${isPicked ? "as " : ""}${role}`,
    );

export async function importPlan() {
  const picker = make("input", { type: "file", name: "plan", multiple: true, required: true });
  const units = select(UNITS, "", { name: "units" });
  const layers = make("details", { hidden: true });
  const outcome = make("div", { className: "stack" });
  let files = {};
  let result = {};

  const attempt = latest(async () => {
    const accept = picker.form.querySelector(".primary");
    const picked = [...layers.querySelectorAll("select")]
      .filter(({ value }) => value)
      .map(({ name, value }) => [name, value]);
    accept.disabled = true;
    fill(outcome, note("Reading the plan…"));
    result = await post("import", { files, units: units.value, layers: Object.fromEntries(picked) });
    if (layers.hidden && result.layers.length > 0) {
      fill(
        layers,
        make("summary", {}, `Layers (${result.layers.length})`),
        result.layers.map((name) => field(name, select(ROLES, "", { name }))),
      );
      Object.assign(layers, { hidden: false, open: /layer/.test(result.problem ?? "") });
    }
    fill(
      outcome,
      result.problem
        ? note(plainly(result.problem), "problem")
        : [
            Stage.still(make("canvas"), result.document.scenario),
            make("b", {}, result.summary),
            result.notices.length > 0 &&
              make(
                "ul",
                { className: "notice" },
                result.notices.map((notice) => make("li", {}, plainly(notice))),
              ),
          ],
    );
    accept.disabled = !result.document;
  });

  picker.onchange = async () => {
    files = Object.fromEntries(
      await Promise.all([...picker.files].map(async (file) => [file.name, await base64(file)])),
    );
    layers.hidden = true;
    fill(layers);
    await attempt();
  };
  units.onchange = layers.onchange = () => picker.files.length > 0 && attempt();
  const content = [
    note("A DXF or WKT file, or a ROS map together with its image."),
    field("Plan", picker),
    field("Drawn in", units),
    layers,
    outcome,
  ];
  if ((await ask("Import a floor plan", content, "Import")) && result.document && (await mayLeave()))
    draft.open(result.document);
}
