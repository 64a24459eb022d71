// Starts the page, and ties the header and the keys to its parts.

import { Refusal, get } from "./api.js";
import { enterCompare } from "./compare.js";
import { button, element, fill, iconButton, toast } from "./dom.js";
import { draft } from "./draft.js";
import { duplicateSelected, isDragging, pressKey } from "./editor.js";
import { chooseFile, mayLeave, open, save, saveAs, startBlank } from "./files.js";
import { importPlan } from "./import.js";
import { startInspector } from "./inspector.js";
import { enterOptimise } from "./optimise.js";
import { enterRun, followRuns } from "./run.js";

const TABS = {
  design: ["Design", () => {}],
  run: ["Run", enterRun],
  compare: ["Compare", enterCompare],
  optimise: ["Optimise", () => enterOptimise(() => showTab("design"))],
};

addEventListener("unhandledrejection", (event) => {
  if (!(event.reason instanceof Refusal)) return;
  event.preventDefault();
  toast(event.reason.message, "problem");
});

function showTab(name) {
  Object.keys(TABS).forEach((each) => (element(each).hidden = each !== name));
  [...element("tabs").children].forEach((tab) => (tab.ariaPressed = tab.value === name));
  TABS[name][1]();
}

const undo = iconButton("undo", "Undo", () => draft.undo());
const redo = iconButton("redo", "Redo", () => draft.redo());

function showDocument() {
  element("file").textContent = draft.file;
  element("saved").textContent = draft.isChanged ? "Changes not saved" : draft.version ? "Saved" : "New";
  document.title = `${draft.file} · footfall studio`;
  history.replaceState(null, "", draft.version ? `#${new URLSearchParams({ file: draft.file })}` : "/");
  undo.disabled = !draft.canUndo;
  redo.disabled = !draft.canRedo;
}

function shortcut(event) {
  const isTyping = event.target.matches("input, select");
  const isDesigning = !element("design").hidden && !isTyping;
  if (!event.ctrlKey && !event.metaKey) return isDesigning && pressKey(event);
  const key = event.key.toLowerCase();
  if (isDragging()) return false;
  if (key === "s") {
    event.target.blur?.();
    save();
  } else if (key === "z" && !isTyping) event.shiftKey ? draft.redo() : draft.undo();
  else if (key === "y" && !isTyping) draft.redo();
  else if (key === "d" && isDesigning) duplicateSelected();
  else return false;
  return true;
}

const project = await get("project");
const first = new URLSearchParams(location.hash.slice(1)).get("file") ?? project.first;
fill(element("history"), undo, redo);
fill(
  element("tabs"),
  Object.entries(TABS).map(([value, [name]]) =>
    Object.assign(
      button(name, () => showTab(value)),
      { value },
    ),
  ),
);
element("new").onclick = async () => (await mayLeave()) && startBlank();
element("open").onclick = () => chooseFile(project.folder);
element("import").onclick = importPlan;
element("save").onclick = save;
element("save-as").onclick = () => saveAs();
addEventListener("keydown", (event) => !document.querySelector("dialog") && shortcut(event) && event.preventDefault());
addEventListener("beforeunload", (event) => draft.isChanged && event.preventDefault());
startInspector(project.models);
draft.on("commit", showDocument);
draft.on("open", () => showTab("design"));
if (first) await open(first).catch((failure) => toast(failure.message, "problem"));
if (!draft.file) startBlank();
followRuns(() => showTab("run"));
