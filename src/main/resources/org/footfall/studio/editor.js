// The plan on which the designer draws: the pointer, the keys and the tool in hand.

import { check, checks, cover } from "./checks.js";
import { button, element, fill, icon } from "./dom.js";
import { draft } from "./draft.js";
import { distance, minus, plus, rectangle } from "./geometry.js";
import { dragger, handleAt, itemAt, shift } from "./handles.js";
import { add, find, isMap, outlineOf, place, points, remove } from "./items.js";
import { drawDraft, drawSketch } from "./picture.js";
import { snapCorner } from "./snap.js";
import { Stage } from "./stage.js";
import { TOOLS } from "./tools.js";

const REACH_PIXELS = 9;
const CLICK_PIXELS = 4;
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] };

const canvas = element("plan");
export const stage = new Stage(canvas, render);
let tool = TOOLS.select;
/** The corners clicked so far, and what would be made if the pointer were released now. */
let clicked = [];
let preview = [];
/** While a button is down: where it went down, whether it has moved since, and what follows it. */
let press = null;

const selected = () => find(draft.scenario, draft.selected);
const pointOf = (event) => stage.metres([event.offsetX, event.offsetY]);

function gripOf(event) {
  return {
    step: event?.altKey || tool.isFree ? 0 : Number(element("grid").value),
    reach: REACH_PIXELS / stage.scale / 100,
  };
}

export function useTool(name) {
  tool = TOOLS[name];
  clicked = [];
  preview = [];
  [...element("tools").children].forEach((each) => (each.ariaPressed = each.value === name));
  Object.assign(element("hint"), { textContent: tool.hint ?? "", hidden: !tool.hint });
  canvas.style.cursor = tool.finish ? "crosshair" : tool === TOOLS.slide ? "move" : "";
  stage.redraw();
}

function render() {
  drawDraft(stage, gripOf());
  drawSketch(stage, { corners: preview, closed: tool.shape === "polygon" && preview.length > 2 });
}

/** What the pointer does from a press on, with the Select tool. */
function grab(event) {
  const start = pointOf(event);
  const handle = handleAt(selected(), start, gripOf(event));
  const item = handle ? selected() : itemAt(draft.scenario, start, gripOf(event));
  draft.select(item?.key ?? null);
  if (!item) return stage.panner(event);
  let follow;
  return (now) =>
    draft.move((scenario) =>
      (follow ??= dragger(scenario, find(scenario, item.key), handle, start))(pointOf(now), gripOf(now)),
    );
}

function slider(event) {
  const offset = minus(points([draft.scenario.background?.at])[0] ?? [0, 0], pointOf(event));
  return (now) =>
    draft.move(({ background }) => place({ entry: background, shape: "at" }, [plus(pointOf(now), offset)]));
}

const cornerAt = (event, neighbours = []) => snapCorner(draft.scenario, pointOf(event), gripOf(event), { neighbours });

function sketch(event) {
  if (tool.drop) return tool.drop(pointOf(event), gripOf(event)) ?? [];
  if (clicked.length > 0 || !press?.moved) return [...clicked, cornerAt(event, clicked)];
  const start = cornerAt(press.event);
  return tool.shape === "polygon" ? rectangle(start, cornerAt(event)) : [start, cornerAt(event, [start])];
}

function finish(corners, event) {
  const used = tool;
  const distinct = corners.filter((corner, index) => index === 0 || distance(corner, corners[index - 1]) > 0);
  if (distinct.length < (tool.drop ? 1 : tool.shape === "line" ? 2 : 3) || distinct.length < corners.length) return;
  const grip = gripOf(event);
  useTool("select");
  used.finish(distinct, grip);
}

function release(event) {
  const corners = sketch(event);
  const isAt = (corner) => corner && distance(corner, pointOf(event)) < gripOf(event).reach;
  if (tool.drop || (press.moved && clicked.length === 0)) finish(corners, event);
  else if (isAt(clicked.at(-1)) || (isAt(clicked[0]) && tool.shape === "polygon")) finish(clicked, event);
  else if (tool === TOOLS.scale && corners.length === 2) finish(corners, event);
  else clicked = corners;
}

canvas.onpointerdown = (event) => {
  canvas.focus();
  canvas.setPointerCapture(event.pointerId);
  const follower =
    event.button > 0
      ? (start) => stage.panner(start)
      : tool === TOOLS.select
        ? grab
        : tool === TOOLS.slide
          ? slider
          : () => null;
  press = { event, moved: false, follow: follower(event) };
};

canvas.onpointermove = (event) => {
  if (!stage.origin) return;
  const point = pointOf(event);
  element("pointer").textContent = `${point[0].toFixed(2)}, ${point[1].toFixed(2)} m`;
  if (press)
    press.moved ||= distance([event.offsetX, event.offsetY], [press.event.offsetX, press.event.offsetY]) > CLICK_PIXELS;
  if (press?.follow) {
    if (press.moved) press.follow(event);
  } else if (tool.finish) {
    preview = sketch(event);
    stage.redraw();
  } else if (tool === TOOLS.select) {
    const grip = gripOf(event);
    canvas.style.cursor = handleAt(selected(), point, grip)
      ? "pointer"
      : itemAt(draft.scenario, point, grip)
        ? "move"
        : "";
  }
};

canvas.onpointerup = (event) => {
  if (press && !press.follow) release(event);
  if (press && tool === TOOLS.slide) useTool("select");
  press = null;
  draft.commit();
};

canvas.oncontextmenu = (event) => {
  event.preventDefault();
  const item = selected();
  const handle = handleAt(item, pointOf(event), gripOf(event));
  if (handle?.role === "corner" && item.corners.length > (item.closed ? 3 : 2)) {
    draft.edit(() => place(item, item.corners.toSpliced(handle.index, 1)));
  }
};

export function removeSelected() {
  const item = selected();
  if (!item || item.kind === "outline") return;
  draft.selected = null;
  draft.edit((scenario) => remove(scenario, item));
}

export function duplicateSelected() {
  const item = selected();
  if (!item || item.kind === "outline") return;
  const copy = structuredClone(item.entry);
  ["id", "device", "topic"].forEach((key) => delete copy[key]);
  draft.edit((scenario) => {
    draft.selected = add(scenario, item.kind, item.id.replace(/-\d+$/, ""), copy);
    shift(scenario, selected(), [1, 1]);
  });
}

/** Takes a key that was pressed outside any field, and says whether it was used. */
export function pressKey(event) {
  const { key } = event;
  const named = Object.keys(TOOLS).find((name) => TOOLS[name].key === key.toLowerCase());
  if (key === "Escape" && press) {
    press = null;
    draft.revert();
  } else if (press) return false;
  else if (key === "Escape") tool === TOOLS.select ? draft.select(null) : useTool("select");
  else if (key === "Enter" && clicked.length > 0) finish(clicked, event);
  else if (key === "Delete" || key === "Backspace") removeSelected();
  else if (key in ARROWS && selected()) {
    const length = (gripOf().step || 0.01) * (event.shiftKey ? 10 : 1);
    draft.edit((scenario) => shift(scenario, selected(), plus([0, 0], ARROWS[key], length)));
  } else if (named) useTool(named);
  else return false;
  return true;
}

export const isDragging = () => press !== null;

fill(
  element("tools"),
  Object.entries(TOOLS)
    .filter(([, { key }]) => key)
    .map(([value, { name, key }]) =>
      Object.assign(
        button([icon(value), name], () => useTool(value)),
        { value, title: `${name} (${key.toUpperCase()})` },
      ),
    ),
);
stage.addControls(element("plan-view"), () => draft.scenario);
element("show-coverage").onchange = () => stage.redraw();
element("verdict").onclick = () => draft.select(checks.culprit ?? null);
checks.changed.addEventListener("change", () => stage.redraw());
draft.on("move select", () => stage.redraw());
draft.on("move", cover);
draft.on("commit", check);
draft.on("commit", () => tool.needsImage && !isMap(draft.scenario.background) && useTool("select"));
draft.on("open", () => {
  checks.fans = [];
  stage.fit(draft.scenario);
  useTool(outlineOf(draft.scenario).corners.length > 0 ? "select" : "outline");
});
