// Asks the server about each change: what is wrong, and what the scanners see.

import { latest, post } from "./api.js";
import { element } from "./dom.js";
import { draft } from "./draft.js";
import { centimetres, entries, items, outlineOf } from "./items.js";

/** `culprit` is the key of the item that the problem is about. Fans are in the order of the scanners. */
export const checks = { problem: null, culprit: null, fans: [], changed: new EventTarget() };

const tell = () => checks.changed.dispatchEvent(new Event("change"));
const sentence = (text) => text.charAt(0).toUpperCase() + text.slice(1);

export const check = latest(async () => {
  const { problem, notices } =
    outlineOf(draft.scenario).corners.length === 0
      ? { problem: { path: "", message: "Draw the outer walls with the Floor tool, or import a plan." }, notices: [] }
      : await post("check", draft.request);
  const culprit = problem && items(draft.scenario).find(({ key }) => problem.path.startsWith(key));
  const key = problem?.path
    .slice(culprit?.key.length ?? 0)
    .replace(/^\./, "")
    .replace(/\[(\d+)]/g, (_, index) => ` ${Number(index) + 1}`);
  const place = [culprit?.id, key].filter(Boolean).join(", ");
  checks.problem = problem && (place ? `${place}: ${problem.message}` : sentence(problem.message));
  checks.culprit = culprit?.key;
  const more = notices.length > 1 ? ` (and ${notices.length - 1} more)` : "";
  Object.assign(element("verdict"), {
    className: problem ? "problem" : notices.length > 0 ? "notice" : "",
    textContent: checks.problem ?? (notices.length > 0 ? sentence(notices[0]) + more : "Ready to run"),
    title: notices.join("\n"),
  });
  tell();
});

export const cover = latest(async () => {
  const { fans, seen } =
    entries(draft.scenario, "scanner").length > 0 ? await post("coverage", draft.request) : { fans: [] };
  checks.fans = fans.map((fan) => fan.map(centimetres));
  element("coverage").textContent =
    seen === undefined ? "Scanner coverage" : `Scanners see ${Math.floor(100 * seen)}% of the empty floor`;
  tell();
});
