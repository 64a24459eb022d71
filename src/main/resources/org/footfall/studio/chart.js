// One person's interest over time.

import { make, note, svg, swatch } from "./dom.js";

const PALETTE = ["#9333ea", "#ea580c", "#0891b2", "#65a30d", "#db2777", "#475569"];
const [WIDTH, HEIGHT, LEFT, TOP, BOTTOM] = [270, 140, 32, 6, 122];
const LEAST_PEAK = 0.25;

export const clock = (seconds) => `${Math.floor(seconds / 60)}:${String(Math.floor(seconds % 60)).padStart(2, "0")}`;

/** The targets that held them most, in the order in which they first did, so that each keeps its colour. */
function mainTargets(history) {
  const totals = new Map();
  for (const { shares } of history) {
    for (const [target, share] of Object.entries(shares)) {
      if (share >= LEAST_PEAK) totals.set(target, (totals.get(target) ?? 0) + share);
    }
  }
  const most = [...totals.keys()].sort((a, b) => totals.get(b) - totals.get(a)).slice(0, PALETTE.length);
  return [...totals.keys()].filter((target) => most.includes(target));
}

export function interestChart(history) {
  const targets = mainTargets(history);
  if (targets.length === 0) return note("Nothing has held their interest yet.");
  const start = history[0].time;
  const span = Math.max(10, history.at(-1).time - start);
  const x = (time) => LEFT + ((WIDTH - LEFT - 2) * (time - start)) / span;
  const y = (share) => BOTTOM - (BOTTOM - TOP) * share;
  const line = (target) =>
    history.map(({ time, shares }) => `${x(time)},${y(Object.hasOwn(shares, target) ? shares[target] : 0)}`).join(" ");
  return [
    svg(
      "svg",
      { class: "chart", viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": "Interest over time" },
      [0, 0.5, 1].map((share) => [
        svg("line", { x1: LEFT, x2: WIDTH, y1: y(share), y2: y(share) }),
        svg("text", { x: LEFT - 4, y: y(share) + 3, "text-anchor": "end" }, `${100 * share}%`),
      ]),
      svg("text", { x: LEFT, y: HEIGHT - 3 }, clock(start)),
      svg("text", { x: WIDTH, y: HEIGHT - 3, "text-anchor": "end" }, clock(start + span)),
      targets.map((target, index) => svg("polyline", { points: line(target), stroke: PALETTE[index] })),
    ),
    make(
      "div",
      { className: "legend" },
      targets.map((target, index) => make("span", {}, swatch(PALETTE[index]), target.replace(/^#/, "person "))),
    ),
  ];
}
