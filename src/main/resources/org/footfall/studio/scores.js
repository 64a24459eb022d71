// A comparison's figures, in a designer's words.

import { make, note } from "./dom.js";

const PERCENT = { times: 100, unit: "%", change: " points" };
/** `better` is the sign of a change for the better, where that is not a matter of taste. */
const SCORES = {
  "visits.truth.crowded_seconds": { name: "Time spent in crowding, all visitors together", better: -1, unit: " s" },
  "visits.truth.exhibits_seen": { name: "Exhibits seen in a visit", better: 1 },
  "visits.truth.evenness": { name: "Evenness of attention", better: 1, ...PERCENT },
  "visits.truth.turned_away": { name: "Visitors turned away", better: -1 },
  "visits.truth.visit_length": { name: "Length of a visit", unit: " s" },
  "tracking.mota": { name: "Tracking accuracy (MOTA)", better: 1, ...PERCENT },
  "tracking.idf1": { name: "Identities kept (IDF1)", better: 1, ...PERCENT },
  "coherence.f1": { name: "Companions found (F1)", better: 1, ...PERCENT },
  "interest.accuracy": { name: "Interest judged rightly", better: 1, ...PERCENT },
};

function figure(cell, { times = 1, unit = "", change = unit }, isChange) {
  if (!cell) return "not measured";
  const decimals = Math.max(0, cell.decimals - Math.log10(times));
  const [value, margin] = [cell.value, cell.deviation].map((number) => (times * number).toFixed(decimals));
  const runs = cell.runs ? ` (${cell.runs} ${cell.runs === 1 ? "run" : "runs"})` : "";
  return `${isChange && cell.value > 0 ? "+" : ""}${value}${margin === "NaN" ? "" : ` ± ${margin}`}${isChange ? change : unit}${runs}`;
}

function verdict(cell, { better }) {
  if (!cell || !(Math.abs(cell.value) > cell.deviation)) return make("span", { className: "tag" }, "no clear change");
  if (!better) return make("span", { className: "tag" }, cell.value > 0 ? "more" : "less");
  const word = better * cell.value > 0 ? "better" : "worse";
  return make("span", { className: `tag ${word}` }, word);
}

/** The tables are the means of two layouts, and the second's differences from the first. */
export function scoreTable([means, gains], names) {
  const [one = {}, other = {}] = Object.values(means?.rows ?? {});
  const [changes = {}] = Object.values(gains?.rows ?? {});
  const row = (tag, cells) =>
    make(
      "tr",
      {},
      cells.map((cell) => make(tag, {}, cell)),
    );
  return [
    make(
      "table",
      {},
      row("th", ["Measure", ...names, "Change", " "]),
      Object.keys({ ...one, ...other }).map((key) => {
        const score = SCORES[key] ?? { name: key };
        return row("td", [
          score.name,
          figure(one[key], score),
          figure(other[key], score),
          figure(changes[key], score, true),
          verdict(changes[key], score),
        ]);
      }),
    ),
    note("± gives the 95% interval. A change is clear when its interval leaves out zero."),
  ];
}

/** Puts a designer's words in place of the scores' keys. */
export const plainly = (text) =>
  Object.entries(SCORES).reduce((said, [key, { name }]) => said.replaceAll(key, `“${name}”`), text);
