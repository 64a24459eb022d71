// New, Open and Save.

import { get, post } from "./api.js";
import { ask, button, field, icon, make, note, toast } from "./dom.js";
import { draft } from "./draft.js";

const baseName = () => draft.file.split("/").at(-1);

/** Whether the draft may be replaced. */
export async function mayLeave() {
  if (!draft.isChanged) return true;
  const answer = await ask(
    "Save your changes?",
    note(`${draft.file} has changes that are not saved.`),
    "Discard",
    "Save",
  );
  return answer === "Discard" || (answer === "Save" && (await save()));
}

export function startBlank() {
  draft.open({
    file: "untitled.yaml",
    version: "",
    text: "",
    scenario: { format: 1, name: "Untitled", floor: { outline: [] } },
  });
}

export async function open(file) {
  draft.open(await post("open", { file }));
}

export async function chooseFile(folder) {
  const files = await get("scenarios");
  const rows = files.map((file) => button([icon("file"), file], (event) => event.target.closest("dialog").close(file)));
  const chosen = await ask("Open a plan", [
    note(files.length > 0 ? `In ${folder}` : `There are no plans in ${folder} yet.`),
    make("div", { className: "list" }, rows),
  ]);
  if (chosen && (await mayLeave())) await open(chosen);
}

/** Says whether it was saved. */
export function save() {
  return draft.version ? write(baseName()) : saveAs();
}

export async function saveAs(reason = "") {
  const stem = baseName().replace(/\.\w+$/, "");
  const input = make("input", { name: "name", required: true, value: draft.version ? `${stem}-2` : stem });
  if (!(await ask("Save as", [reason && note(reason, "problem"), field("Name", input)], "Save"))) return false;
  const name = input.value.trim();
  return write(/\.(ya?ml|json)$/i.test(name) ? name : `${name}.yaml`);
}

async function write(name) {
  const { file, version, text } = draft;
  const scenario = structuredClone(draft.scenario);
  try {
    const saved = await post("save", { document: { file, version, text, scenario }, name });
    draft.wasSaved(saved, scenario);
    const rigFile = /^rig: *[^\s{]/m;
    const isRigMoved = scenario.rig && rigFile.test(text) && !rigFile.test(saved.text);
    toast(`Saved ${saved.file}.${isRigMoved ? " It now holds its own scanners; the rig's file is unchanged." : ""}`);
    return true;
  } catch (failure) {
    if (!failure.isConflict) throw failure;
    if (!version || name !== baseName()) return saveAs(failure.message);
    const answer = await ask("The file has changed", note(failure.message), "Discard mine and reload", "Save a copy");
    if (answer === "Discard mine and reload") await open(file);
    return answer === "Save a copy" && saveAs();
  }
}
