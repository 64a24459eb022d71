import { COLOURS, Drawing, middle } from "./drawing.js";
import { Moments } from "./moments.js";

// Plays the run that is packed into the page.

const GAP_COLOUR = "#f59e0b";
const element = (id) => document.getElementById(id);

async function unpack(base64) {
  const bytes = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).json();
}

const run = await unpack(element("data").textContent);
const moments = new Moments(run);
const counts = moments.counts(1000);
const busiest = counts.reduce((best, each) => (each.count > best.count ? each : best));
const places = [...run.doors, ...run.exhibits].map(({ corners }) => middle(corners));
const slider = element("time");
const drawing = new Drawing(element("floor"), extent());

function extent() {
  if (run.outline.length > 0) return run.outline;
  const tracked = moments.tracks.flatMap(({ corners }) => corners.map(([, x, y]) => [x, y]));
  const scanners = run.scanners.map(({ x, y }) => [100 * x, 100 * y]);
  return [...tracked, ...moments.still, ...scanners];
}

function layer(name, colour, present) {
  const box = Object.assign(document.createElement("input"), { type: "checkbox", checked: true, onchange: draw });
  if (present) {
    const swatch = document.createElement("i");
    swatch.style.background = colour;
    element("layers").appendChild(document.createElement("label")).append(box, swatch, name);
  }
  return box;
}

const layers = {
  points: layer("scan points", COLOURS.points, moments.still.length + moments.scans.length > 0),
  truth: layer("true bodies", COLOURS.truth, moments.truth.length > 0),
  tracks: layer("tracks", COLOURS.tracks, moments.tracks.length > 0),
  sideBySide: layer("side by side", COLOURS.sideBySide, true),
  tandem: layer("tandem", COLOURS.tandem, true),
  interest: layer("interest", COLOURS.interest, moments.interest.length > 0),
};

// The page opens on the busiest moment, since the first is often empty.
let tick = moments.withPoints(busiest.tick);

/** The time as the files have it, and for a long run also the hours, minutes and seconds since its start. */
function clock() {
  const seconds = `${(Math.floor(tick) / 10).toFixed(1)} s`;
  if (moments.last - moments.first < 6000) return seconds;
  const passed = Math.floor((tick - moments.first) / 10);
  return `${Math.floor(passed / 3600)}:${new Date(1000 * passed).toISOString().slice(14, 19)} · ${seconds}`;
}

function draw() {
  const { truth, tracks, points, interest, gaps } = moments.at(tick);
  const linked = run.on_truth ? truth : tracks;
  const isOut = (scanner) => gaps.some((gap) => gap.scanner === scanner.id);
  slider.value = Math.floor(tick);
  element("clock").textContent = clock();
  element("out").textContent = gaps
    .map(({ scanner, cause }) => `Scanner '${scanner}' is out: ${cause}. Nobody is tracked where it alone sees.`)
    .join("\n");
  drawing.clear();
  drawing.site({ ...run, scanners: run.scanners.filter((scanner) => !isOut(scanner)) });
  for (const { id, x, y } of run.scanners.filter(isOut)) {
    drawing.dot([100 * x, 100 * y], 7, GAP_COLOUR);
    drawing.label(`${id} is out`, [100 * x, 100 * y], COLOURS.exhibit, 12);
  }
  if (layers.truth.checked) truth.forEach((body) => drawing.body({ ...body, heading: body.stretch.heading(tick) }));
  if (layers.points.checked) {
    drawing.points(moments.still, "#94a3b8");
    drawing.points(points, COLOURS.points);
  }
  if (layers.interest.checked) drawInterest(interest, linked);
  drawPairs(linked);
  if (layers.tracks.checked) tracks.forEach((track) => drawing.track(track, track.stretch.trail(tick)));
}

function drawInterest(interest, linked) {
  for (const [id, , , isTrack, target, percent] of interest) {
    const to = isTrack ? linked.get(target)?.at : places[target];
    if (to && linked.has(id)) drawing.interest(linked.get(id).at, to, percent / 100);
  }
}

function drawPairs(linked) {
  for (const [a, b, tandem] of run.pairs) {
    const formation = tandem ? "tandem" : "sideBySide";
    if (layers[formation].checked && linked.has(a) && linked.has(b)) {
      drawing.pair(linked.get(a).at, linked.get(b).at, tandem);
    }
  }
}

/** Above the slider: how many are present over the run, and the gaps. */
function drawTimeline() {
  const canvas = element("timeline");
  const [width, height] = [canvas.clientWidth, canvas.clientHeight].map((length) => length * devicePixelRatio);
  const pen = Object.assign(canvas, { width, height }).getContext("2d");
  const across = (at) => (width * (at - moments.first)) / Math.max(1, moments.last - moments.first);
  pen.fillStyle = GAP_COLOUR;
  for (const { start, end } of run.gaps) {
    pen.fillRect(across(10 * start), 0, Math.max(2, across(10 * end) - across(10 * start)), height);
  }
  pen.fillStyle = COLOURS.truth;
  pen.moveTo(0, height);
  counts.forEach((each) => pen.lineTo(across(each.tick), height * (1 - each.count / (1.1 * busiest.count || 1))));
  pen.lineTo(width, height);
  pen.fill();
}

let animation = null;

function play(previous) {
  animation = requestAnimationFrame((now) => {
    tick = Math.min(moments.last, tick + ((now - (previous ?? now)) / 100) * element("speed").value);
    if (tick < moments.last) play(now);
    else setPlaying(false);
    draw();
  });
}

function setPlaying(playing) {
  cancelAnimationFrame(animation);
  animation = null;
  element("play").textContent = playing ? "Pause" : "Play";
  tick = playing && tick === moments.last ? moments.first : Math.floor(tick);
  if (playing) play(null);
}

// The arrow keys step by single ticks, so only a drag stops at scan points.
let dragging = false;
slider.addEventListener("pointerdown", () => (dragging = true));
slider.addEventListener("keydown", () => (dragging = false));
slider.min = moments.first;
slider.max = moments.last;
slider.oninput = () => {
  tick = dragging && layers.points.checked ? moments.withPoints(Number(slider.value)) : Number(slider.value);
  setPlaying(animation !== null && tick < moments.last);
  draw();
};
element("play").onclick = () => {
  setPlaying(animation === null);
  draw();
};
element("legend").textContent =
  "Grey above the slider shows how many are present." + (run.gaps.length > 0 ? " Amber marks the gaps." : "");
function drawAll() {
  draw();
  drawTimeline();
}
addEventListener("resize", drawAll);
drawAll();
