// The Run tab. The server owns the run, so that a reload finds it again and a live one can begin at any time.

import { Refusal, fileAddress, get, latest, pause, post } from "./api.js";
import { clock, interestChart } from "./chart.js";
import { checks } from "./checks.js";
import { button, element, fill, make, note, select, toast } from "./dom.js";
import { draft } from "./draft.js";
import { Floor } from "./floor.js";
import { entries } from "./items.js";

const SPEEDS = [
  [1, "Real time"],
  [4, "4 ×"],
  [16, "16 ×"],
  [1e6, "Fastest"],
];
const MILLIS = { watching: 40, away: 500 };
const PHASES = { working: "Running", done: "Finished", stopped: "Stopped", failed: "Failed" };

/** The server's latest word, and the heading of the run that the floor shows, if it shows one. */
let view = { waiting: false, speed: 1 };
let heading = null;
let isEdited = false;
let onLive;

const isWorking = () => view.status?.phase === "working";
const floor = new Floor(() => refresh());
const speed = select(SPEEDS, 4, {
  id: "speed",
  onchange: () => isWorking() && order("speed", { speed: Number(speed.value) }),
});
const seed = make("input", {
  id: "seed",
  type: "number",
  min: 0,
  step: 1,
  value: 1,
  title: "The same number brings the same visitors.",
});
const play = button("Simulate", playOrPause, "primary");
const stop = button("Stop", () => order("stop"));
const progress = make("progress", { value: 0 });
const time = make("output", { id: "clock" });

async function order(name, body) {
  await post(`run/${name}`, body);
  await refresh();
}

function playOrPause() {
  if (isWorking()) return order("speed", { speed: view.speed > 0 ? 0 : Number(speed.value) });
  if (checks.problem) return toast(checks.problem, "problem");
  return order("start", { draft: draft.request, seed: Math.round(Number(seed.value)), speed: Number(speed.value) });
}

const refresh = latest(async () => {
  const known = view.id;
  view = await get("run", { id: known ?? "", tick: floor.moment.tick, person: floor.person ?? "" });
  // A studio that was started again has no run.
  if (heading && !view.id) showDraft();
  if (view.heading && (known || isWorking() || view.heading.file === draft.file)) {
    heading = view.heading;
    isEdited = false;
    floor.reset(heading.scenario, heading.file, heading.live);
    if (heading.live && isWorking()) onLive();
  }
  if (heading && view.moment) floor.show(view.moment);
  showControls();
  showWhenChanged(
    "run-status",
    [view.id, view.waiting, view.status?.phase, view.status?.notices, !heading, draft.file, draft.version],
    status,
  );
  showWhenChanged("person", [floor.person, view.history?.at(-1)?.time], person);
});

const shown = {};

/** Leaves a part alone while it says the same, so that its buttons can be clicked. */
function showWhenChanged(id, state, content) {
  if (shown[id] === JSON.stringify(state)) return;
  shown[id] = JSON.stringify(state);
  fill(element(id), content());
}

function showControls() {
  const isLive = heading?.live && isWorking();
  const { done = 0, total = 0 } = heading ? view.status : {};
  const count = (floor.isTracked ? floor.moment.tracks : floor.moment.truth).length;
  const playLabel = !isWorking() ? "Simulate" : view.speed > 0 ? "Pause" : "Go on";
  const stopLabel = isLive ? "End the live run" : "Stop";
  if (play.textContent !== playLabel) play.textContent = playLabel;
  if (stop.textContent !== stopLabel) stop.textContent = stopLabel;
  play.hidden = speed.parentNode.hidden = seed.parentNode.hidden = isLive;
  stop.disabled = !isWorking();
  progress.value = total && done / total;
  time.textContent = heading
    ? `${clock(done)} of ${clock(total)} · ${count} ${floor.isTracked ? "tracked" : "inside"}`
    : "";
  element("run").classList.toggle("live", Boolean(isLive));
  Object.assign(element("source"), {
    hidden: !heading,
    textContent: heading?.live && !isLive ? `Ended. ${heading.title}` : (heading?.title ?? ""),
  });
}

function status() {
  const { phase, notices = [], result, error } = heading ? view.status : {};
  const hasDevices = draft.version && entries(draft.scenario, "scanner").some((scanner) => scanner?.device);
  const figures = ({ stage, values }) => [
    make("small", {}, stage.toUpperCase()),
    make(
      "dl",
      { className: "figures" },
      values.map(({ name, text }) => [make("dt", {}, name), make("dd", {}, text)]),
    ),
  ];
  return [
    make("h2", {}, heading?.live && isWorking() ? "Live run" : (PHASES[phase] ?? "Run")),
    !heading && note("Simulate visitors on this plan, and see what its scanners make of them."),
    heading &&
      isWorking() &&
      note(
        heading.live
          ? `The scanners of ${heading.file} have come online.`
          : "The report comes at the end. Choose Fastest to get there sooner.",
      ),
    error && note(error, "problem"),
    notices.map((notice) => note(notice, "notice")),
    result && [
      make("a", { className: "button primary", href: fileAddress(result.report), target: "_blank" }, "Open the report"),
      make("details", {}, make("summary", {}, "Headline figures"), result.summary.map(figures)),
    ],
    view.waiting && note("Waiting for the rig's devices. A live run starts when one answers.", "notice"),
    hasDevices &&
      !view.waiting &&
      !(heading?.live && isWorking()) &&
      button("Wait for the devices", () => order("watch", { file: draft.file })),
  ];
}

function person() {
  if (floor.person === null)
    return [make("h2", {}, "Interest"), note("Click a person to see what has held their interest.")];
  return [
    make("h2", {}, `Person ${floor.person}`),
    note(floor.isTracked ? "Their interest, as estimated from the scans." : "Their true interest in the simulation."),
    interestChart(view.history ?? []),
  ];
}

function showDraft() {
  heading = null;
  isEdited = false;
  floor.reset(structuredClone(draft.scenario), draft.file);
}

/** A run that is over gives way to the plan, once that is edited. */
export function enterRun() {
  if (isEdited && !isWorking()) showDraft();
  refresh();
}

/** `whenLive` is called when a live run begins. */
export async function followRuns(whenLive) {
  onLive = whenLive;
  fill(
    element("transport"),
    play,
    stop,
    make("label", {}, "Speed", speed),
    make("label", {}, "Seed", seed),
    progress,
    time,
  );
  showDraft();
  draft.on("move", () => (isEdited = true));
  for (let isTold = false; ;) {
    try {
      await refresh();
      isTold = false;
    } catch (failure) {
      if (!(failure instanceof Refusal)) throw failure;
      if (!isTold) toast(failure.message, "problem");
      isTold = true;
    }
    await pause(isWorking() && !element("run").hidden ? MILLIS.watching : MILLIS.away);
  }
}
