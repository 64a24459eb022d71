// The Compare tab: the plan being edited against a saved one.

import { get, post } from "./api.js";
import { field, make, note, section, select } from "./dom.js";
import { draft } from "./draft.js";
import { planCard, Study } from "./study.js";

let other = select([], "");
const seeds = make("input", { type: "number", name: "seeds", min: 2, value: 20 });
const tracked = make("input", { type: "checkbox" });
const study = new Study("compare", "Compare", () => ({
  other: other.value,
  seeds: Math.round(Number(seeds.value)),
  tracked: tracked.checked,
}));

async function preview() {
  const saved = other.value && (await post("read", { file: other.value }));
  return [saved && planCard(saved.file, saved.scenario), planCard("This plan", draft.scenario)];
}

export async function enterCompare() {
  const files = [...new Set([...(draft.version ? [draft.file] : []), ...(await get("scenarios"))])];
  const options = files.map((file) => [file, file === draft.file ? "This plan as last saved" : file]);
  other = select(options, files.includes(other.value) ? other.value : (files[0] ?? ""), {
    name: "other",
    ariaLabel: "Compare with",
  });
  study.start.disabled = files.length === 0;
  study.enter(
    [
      section(
        "Compare this plan with",
        files.length > 0 ? other : note("Save the plan, change it, and compare the two.", "notice"),
        note("Both are simulated on the same seeds. More runs can tell smaller differences from chance."),
      ),
      section("Effort", field("Runs of each", seeds), field("Tracking too (slower)", tracked)),
    ],
    preview,
  );
}
