// Form fields that are bound to a key of the draft. An empty field takes its key out, so that the default holds.

import { field, make, select } from "./dom.js";
import { draft } from "./draft.js";

function bound(label, control, write, wrapped = control) {
  control.name = label;
  control.onchange = () => draft.edit((scenario) => write(control, scenario));
  return field(label, wrapped);
}

export function put(entry, key, value) {
  if (value === undefined) delete entry[key];
  else entry[key] = value;
}

/** A value that no field can show, such as a timeline, is left as it is. */
const inFile = (label) => field(label, make("input", { disabled: true, value: "set in the file" }));

/** `write` takes a number, or nothing. */
export function numberField(label, value, write, { unit = "", usual = "", hint = "" } = {}) {
  if (value instanceof Object) return inFile(label);
  const input = make("input", { type: "number", step: "any", value: value ?? "", placeholder: usual, title: hint });
  const wrapped = make("span", { className: "unit" }, input, make("i", {}, unit));
  return bound(
    label,
    input,
    (_, scenario) => write(input.value === "" ? undefined : input.valueAsNumber, scenario),
    wrapped,
  );
}

export function number(label, entry, key, options) {
  return numberField(label, entry[key], (value) => put(entry, key, value), options);
}

/** A share from 0 to 1, shown in percent. */
export function percent(label, entry, key, options) {
  const value = entry[key];
  const shown = value === undefined || value instanceof Object ? value : Number((100 * value).toFixed(4));
  return numberField(label, shown, (typed) => put(entry, key, typed && Number((typed / 100).toFixed(6))), {
    unit: "%",
    ...options,
  });
}

export function text(label, value, write) {
  return bound(label, make("input", { value }), (input, scenario) => write(input.value.trim(), scenario));
}

export function flag(label, entry, key) {
  const checked = /^(true|yes)$/i.test(entry[key]);
  return bound(label, make("input", { type: "checkbox", checked }), (box) => put(entry, key, box.checked || undefined));
}

export function choice(label, entry, key, options) {
  const value = entry[key] ?? options[0];
  if (value instanceof Object) return inFile(label);
  return bound(label, select([...new Set([...options, value])], value), (menu) => (entry[key] = menu.value));
}
