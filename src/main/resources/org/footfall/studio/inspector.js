// The panel beside the plan: the selected item's form, or else those of the whole plan.

import { bounds } from "../report/drawing.js";
import { base64, post } from "./api.js";
import { button, element, field, fill, iconButton, make, note, section, swatch } from "./dom.js";
import { draft } from "./draft.js";
import { duplicateSelected, removeSelected, useTool } from "./editor.js";
import { choice, flag, number, numberField, percent, put, text } from "./fields.js";
import { along, distance, roundTo } from "./geometry.js";
import { shift } from "./handles.js";
import { KINDS, find, isMap, items, ofKind, outlineMover, outlineOf, place, rename } from "./items.js";
import { seatDoor } from "./snap.js";
import { visitors } from "./visitors.js";

const MOST_LISTED = 200;
const METRES = { unit: "m" };
const panel = element("inspector");
let models = [];

const solid = (entry) => [
  number("Height", entry, "height", {
    ...METRES,
    usual: "full",
    hint: "Scanners look over what is lower than they are, and visitors over 1.4 m.",
  }),
  flag("Made of glass", entry, "glass"),
];

const FORMS = {
  outline: () =>
    note("Drag a wall or a corner. Drag a wall's dot for a new corner, and right-click a corner to remove it."),
  obstacle: ({ entry }) => solid(entry),
  door: (door) =>
    door.corners.length === 2 &&
    numberField(
      "Width",
      roundTo(distance(...door.corners), 0.01),
      (width, scenario) => {
        if (width > 0) place(door, seatDoor(scenario, along(door.corners, 0.5), width, { step: 0 }) ?? door.corners);
      },
      METRES,
    ),
  exhibit: ({ entry, shape }) => [
    percent("Attraction", entry, "attraction", {
      usual: 50,
      hint: "The chance that a fresh party which sees it goes to it.",
    }),
    number("Usual stay", entry, "dwell", { unit: "s", usual: 30 }),
    number("Viewing distance", entry, "distance", { ...METRES, usual: shape === "path" ? 1.3 : 0.9 }),
    number("Viewers at once", entry, "capacity", { usual: "as many as fit" }),
    shape === "path" && [
      choice("Body", entry, "body", ["wheelchair", "person"]),
      number("Speed", entry, "speed", { unit: "m/s", usual: 0.5 }),
      number("Pause at each point", entry, "pause", { unit: "s", usual: 5 }),
    ],
    shape === "polygon" && solid(entry),
  ],
  scanner: ({ entry }) => [
    choice("Model", entry, "model", entry.model ? models : ["", ...models]),
    number("Heading", entry, "heading", { unit: "°", usual: 0, hint: "Anticlockwise, from the right of the plan." }),
    number("Height", entry, "height", { ...METRES, usual: 0.87 }),
    flag("Upside down", entry, "upside_down"),
    entry.device && field("Device", make("input", { disabled: true, value: entry.device })),
  ],
};

/** Its place, and the size of the box round it. */
function extent(item) {
  if (item.corners.length === 0 || item.kind === "door") return [];
  const box = bounds(item.corners);
  const position = (label, axis) =>
    numberField(
      label,
      roundTo(box[axis], 0.001),
      (value = box[axis], scenario) => shift(scenario, item, [0, 0].with(axis, value - box[axis])),
      METRES,
    );
  const size = (label, axis) => {
    const span = box[axis + 2] - box[axis];
    const stretch = (value, scenario) => {
      const corners = item.corners.map((corner) =>
        corner.with(axis, box[axis] + ((corner[axis] - box[axis]) * value) / span),
      );
      if (item.kind === "outline") outlineMover(scenario)(corners);
      else place(item, corners);
    };
    return (
      span > 0 &&
      numberField(label, roundTo(span, 0.001), (value, scenario) => value > 0 && stretch(value, scenario), METRES)
    );
  };
  return [item.kind !== "outline" && [position("X", 0), position("Y", 1)], size("Width", 0), size("Depth", 1)];
}

function itemForm(item) {
  const isOutline = item.kind === "outline";
  const placing = extent(item);
  return [
    section(
      [
        isOutline ? item.id : KINDS[item.kind].name,
        iconButton("close", "Back to the whole plan", () => draft.select(null)),
      ],
      !isOutline && text("Name", item.id, (name, scenario) => name && rename(scenario, item, name)),
      FORMS[item.kind](item),
    ),
    placing.length > 0 && section("Place", placing),
    !isOutline &&
      make(
        "section",
        {},
        make(
          "div",
          { className: "bar" },
          button("Duplicate", duplicateSelected),
          button("Delete", removeSelected, "danger"),
        ),
      ),
  ];
}

function planForm(scenario) {
  const minutes = scenario.duration === undefined ? undefined : roundTo(scenario.duration / 60, 0.01);
  return section(
    "Plan",
    text("Title", scenario.name ?? "", (name) => put(scenario, "name", name || undefined)),
    numberField("Length of a run", minutes, (value) => put(scenario, "duration", value && roundTo(60 * value, 0.1)), {
      unit: "min",
      usual: 10,
    }),
    number("Most people inside", scenario, "capacity", { usual: "no limit" }),
  );
}

async function chooseBackground(file) {
  const image = await post("background", { file: draft.file, bytes: await base64(file) });
  const { corners } = outlineOf(draft.scenario);
  const [left, bottom, right] = corners.length > 0 ? bounds(corners) : [0, 0, 20];
  draft.edit((scenario) => (scenario.background = { image, at: [left, bottom], width: roundTo(right - left, 0.001) }));
  useTool("scale");
}

function backgroundForm({ background }) {
  const picker = make("input", { type: "file", id: "background", accept: ".png,.jpg,.jpeg", hidden: true });
  picker.onchange = () => chooseBackground(picker.files[0]);
  return section(
    "Background image",
    isMap(background)
      ? [
          number("Image width", background, "width", { ...METRES, usual: 20 }),
          percent("Opacity", background, "opacity", { usual: 50 }),
          make(
            "div",
            { className: "bar" },
            button("Set scale", () => useTool("scale")),
            button("Move", () => useTool("slide")),
            button("Remove", () => draft.edit((scenario) => delete scenario.background), "danger"),
          ),
        ]
      : [picker, button("Trace over an image…", () => picker.click())],
  );
}

function contents(scenario) {
  const all = items(scenario);
  return ["exhibit", "door", "scanner", "obstacle"].map((kind) => {
    const own = all.filter((item) => item.kind === kind);
    const rows = own
      .slice(0, MOST_LISTED)
      .map(({ key, id }) => button([swatch(KINDS[kind].colour), id], () => draft.select(key)));
    return (
      own.length > 0 &&
      section([`${KINDS[kind].name}s`, make("small", {}, own.length)], make("div", { className: "list" }, rows))
    );
  });
}

/** Keeps the focus and the open parts, so that Tab goes on from a field that was just changed. */
function show() {
  const controls = () => [...panel.querySelectorAll("input, select, button, summary")];
  const focus = controls().indexOf(document.activeElement);
  const wasField = focus >= 0 && document.activeElement.tagName !== "BUTTON";
  const opened = [...panel.querySelectorAll("details")].map(({ open }) => open);
  const { scenario } = draft;
  const item = find(scenario, draft.selected);
  fill(
    panel,
    item
      ? itemForm(item)
      : [
          planForm(scenario),
          visitors(
            scenario,
            ofKind(scenario, "door").map(({ id }) => id),
          ),
          backgroundForm(scenario),
          contents(scenario),
        ],
  );
  panel.querySelectorAll("details").forEach((part, index) => (part.open = opened[index] ?? false));
  if (!wasField) return;
  controls()[focus]?.focus();
  controls()[focus]?.select?.();
}

export function startInspector(scannerModels) {
  models = scannerModels;
  let isPressed = false;
  let isStale = false;
  // A button that is replaced between press and release would lose its click.
  const refresh = () => setTimeout(() => (isPressed ? (isStale = true) : show()));
  panel.addEventListener("pointerdown", ({ target }) => (isPressed = target.tagName !== "SELECT"));
  addEventListener("pointerup", () => {
    if (isStale) refresh();
    isPressed = isStale = false;
  });
  draft.on("commit select", refresh);
}
