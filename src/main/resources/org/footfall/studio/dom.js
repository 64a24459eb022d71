// Builds the page's elements. Text is only ever set as text, so a user's names never become markup.

const ICONS = {
  select: "M5 3l14 7.5-6 2-2.5 6z",
  outline: "M3 4h11v6h7v10H3z",
  wall: "M4 19V7h9l7 10",
  block: "M5 5h14v14H5zM5 12l7-7M5 19L19 5M12 19l7-7",
  door: "M2 19h5V7a12 12 0 0 1 11 12h4",
  exhibit: "M4 5h16v14H4zM4 16l5-5 4 4 2-2 5 5M15.5 9h.01",
  case: "M12 3l8 4.5v9L12 21l-8-4.5v-9zM4 7.5l8 4.5 8-4.5M12 12v9",
  scanner: "M5 19V4a15 15 0 0 1 15 15zM5 11a8 8 0 0 1 8 8",
  undo: "M9 14L4 9l5-5M4 9h10a6 6 0 0 1 0 12h-3",
  redo: "M15 14l5-5-5-5M20 9H10a6 6 0 0 0 0 12h3",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  fit: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  close: "M6 6l12 12M18 6L6 18",
  file: "M6 3h8l4 4v14H6zM14 3v4h4",
};
const TOAST_MILLIS = 6000;

export const element = (id) => document.getElementById(id);

const present = (children) => children.flat(Infinity).filter((child) => child || child === 0);

export function make(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...present(children));
  return made;
}

export function fill(parent, ...children) {
  parent.replaceChildren(...present(children));
}

export function svg(tag, attributes, ...children) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  Object.entries(attributes).forEach(([name, value]) => made.setAttribute(name, value));
  made.append(...present(children));
  return made;
}

export const icon = (name) => svg("svg", { class: "icon", viewBox: "0 0 24 24" }, svg("path", { d: ICONS[name] }));

export const button = (content, onclick, className = "") =>
  make("button", { type: "button", className, onclick }, content);

export function iconButton(name, title, onclick) {
  return Object.assign(button(icon(name), onclick, "quiet"), { title, ariaLabel: title });
}

export function swatch(colour) {
  const made = make("i", { className: "swatch" });
  made.style.background = colour;
  return made;
}

export const note = (text, className = "") => make("p", { className }, text);

export const section = (title, ...content) => make("section", {}, make("h2", {}, title), content);

export const field = (label, control) => make("label", { className: "field" }, make("span", {}, label), control);

/** Each option is a text, or a value and its text. */
export function select(options, value, properties = {}) {
  const pairs = options.map((option) => (Array.isArray(option) ? option : [option, option]));
  const made = make(
    "select",
    properties,
    pairs.map(([key, text]) => make("option", { value: key }, text)),
  );
  made.value = value;
  return made;
}

export function toast(text, className = "") {
  const shown = element("toasts").appendChild(note(text, className));
  setTimeout(() => shown.remove(), TOAST_MILLIS);
}

/** Shows a dialog, and gives the label of the answer that closed it, or "". The last answer is that of the Enter key. */
export function ask(title, content, ...answers) {
  const dialog = make("dialog");
  const others = ["Cancel", ...answers.slice(0, -1)];
  const buttons = others.map((label, index) => button(label, () => dialog.close(index === 0 ? "" : label)));
  if (answers.length > 0) buttons.push(make("button", { className: "primary", value: answers.at(-1) }, answers.at(-1)));
  dialog.append(
    make("form", { method: "dialog" }, make("h1", {}, title), content, make("div", { className: "bar end" }, buttons)),
  );
  document.body.appendChild(dialog).showModal();
  return new Promise((resolve) =>
    dialog.addEventListener("close", () => {
      dialog.remove();
      resolve(dialog.returnValue);
    }),
  );
}
