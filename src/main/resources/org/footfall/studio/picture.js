// What the editor shows: the draft with its coverage, its fault and its selection, and the shape being drawn.

import { COLOURS } from "../report/drawing.js";
import { checks } from "./checks.js";
import { element } from "./dom.js";
import { draft } from "./draft.js";
import { along, distance, sides } from "./geometry.js";
import { handlesOf } from "./handles.js";
import { centimetres, find, list, points, siteOf } from "./items.js";

const MOST_MEASURED_SIDES = 12;
const SELECTED = "#2563eb";

export function drawDraft(stage, grip) {
  const item = find(draft.scenario, draft.selected);
  stage.plan(siteOf(draft.scenario), draft.scenario.background, draft.file, () => {
    stage.grid();
    if (element("show-coverage").checked) stage.onFloor(draft.scenario, () => drawCoverage(stage, item));
    drawStartingAreas(stage);
  });
  const culprit = find(draft.scenario, checks.culprit);
  if (culprit) highlight(stage, culprit, COLOURS.points, 9);
  if (!item) return;
  highlight(stage, item, SELECTED, 6);
  measure(stage, item);
  for (const { role, at } of handlesOf(item, grip)) {
    if (role === "turn") stage.path([item.corners[0], at].map(centimetres), { stroke: SELECTED, width: 1 });
    stage.ring(centimetres(at), role === "insert" ? 2.5 : 4.5, SELECTED, role === "insert" ? SELECTED : "#fff");
  }
}

export function drawSketch(stage, { corners, closed }) {
  stage.path(corners.map(centimetres), { stroke: SELECTED, fill: `${SELECTED}22`, closed });
  corners.forEach((corner) => stage.ring(centimetres(corner), 4, SELECTED, "#fff"));
  measure(stage, { corners, closed });
}

function drawCoverage(stage, item) {
  checks.fans.forEach((fan, index) => {
    const isOwn = item?.key === `rig.scanners[${index}]`;
    stage.path(fan, { fill: isOwn ? "#2563eb30" : "#10b98120", closed: true });
  });
}

function drawStartingAreas(stage) {
  for (const arrival of list(draft.scenario.arrivals)) {
    stage.path(points(arrival?.area).map(centimetres), { stroke: "#94a3b8", width: 1, dash: [3, 3], closed: true });
  }
}

function highlight(stage, { corners, closed }, stroke, width) {
  if (corners.length === 1) stage.ring(centimetres(corners[0]), 5 + width, stroke);
  else stage.path(corners.map(centimetres), { stroke, width, closed, alpha: 0.35 });
}

function measure(stage, figure) {
  const all = sides(figure);
  if (all.length > MOST_MEASURED_SIDES) return;
  for (const side of all.filter((each) => 100 * distance(...each) * stage.scale > 50)) {
    stage.label(`${Number(distance(...side).toFixed(2))} m`, centimetres(along(side, 0.5)), SELECTED, -18);
  }
}
