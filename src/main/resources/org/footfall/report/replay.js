import { COLOURS, Drawing, middle } from "./drawing.js";

// Plays the run that is packed into the page. Replay.java describes the data.

const TRAIL_TICKS = 25;
const element = (id) => document.getElementById(id);

async function unpack(base64) {
  const bytes = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).json();
}

function rows(flat, width) {
  return Array.from({ length: flat.length / width }, (_, row) => flat.slice(row * width, (row + 1) * width));
}

function bodies(flat) {
  return new Map(rows(flat, 5).map(([id, x, y, kind, heading]) => [id, { id, at: [x, y], kind, heading }]));
}

const run = await unpack(element("data").textContent);
const frames = new Map(run.frames.map((frame) => [frame.tick, frame]));
const frameAt = (tick) => frames.get(tick) ?? { truth: [], tracks: [], interest: [], points: [] };
const places = [...run.doors, ...run.exhibits].map(({ corners }) => middle(corners));
const still = rows(run.still, 2);
const slider = element("time");
const drawing = new Drawing(element("floor"), extent());

function extent() {
  if (run.outline.length > 0) return run.outline;
  const tracked = run.frames.flatMap((frame) => rows(frame.tracks, 5).map(([, x, y]) => [x, y]));
  const scanners = run.scanners.map(({ x, y }) => [100 * x, 100 * y]);
  return [...tracked, ...still, ...scanners];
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

const any = (key) => run.frames.some((frame) => frame[key].length > 0);
const layers = {
  points: layer("scan points", COLOURS.points, still.length > 0 || any("points")),
  truth: layer("true bodies", COLOURS.truth, any("truth")),
  tracks: layer("tracks", COLOURS.tracks, any("tracks")),
  sideBySide: layer("side by side", COLOURS.sideBySide, true),
  tandem: layer("tandem", COLOURS.tandem, true),
  interest: layer("interest", COLOURS.interest, any("interest")),
};

function draw() {
  const tick = Number(slider.value);
  const frame = frameAt(tick);
  const truth = bodies(frame.truth);
  const tracks = bodies(frame.tracks);
  const linked = run.on_truth ? truth : tracks;
  element("clock").textContent = `${(tick / 10).toFixed(1)} s`;
  drawing.clear();
  drawing.site(run);
  if (layers.truth.checked) truth.forEach((body) => drawing.body(body));
  if (layers.points.checked) {
    drawing.points(still, "#94a3b8");
    drawing.points(rows(frame.points, 2), COLOURS.points);
  }
  if (layers.interest.checked) drawInterest(frame, linked);
  drawPairs(linked);
  if (layers.tracks.checked) {
    const past = Array.from({ length: TRAIL_TICKS }, (_, age) => bodies(frameAt(tick - age).tracks));
    tracks.forEach((track, id) =>
      drawing.track(
        track,
        past.flatMap((then) => (then.has(id) ? [then.get(id).at] : [])),
      ),
    );
  }
}

function drawInterest(frame, linked) {
  for (const [id, isTrack, target, percent] of rows(frame.interest, 4)) {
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

let animation = null;

function play(previous, tick) {
  animation = requestAnimationFrame((now) => {
    const next = tick + ((now - (previous ?? now)) / 100) * element("speed").value;
    slider.value = Math.floor(next);
    draw();
    if (next < Number(slider.max)) play(now, next);
    else setPlaying(false);
  });
}

function setPlaying(playing) {
  cancelAnimationFrame(animation);
  animation = null;
  element("play").textContent = playing ? "Pause" : "Play";
  if (playing) play(null, Number(slider.value === slider.max ? slider.min : slider.value));
}

// The page opens on the busiest moment, since the first is often empty.
const load = (frame) => (frame.truth.length + frame.tracks.length) * (frame.points.length > 0 ? 10 : 1);
slider.min = run.frames.at(0)?.tick ?? 0;
slider.max = run.frames.at(-1)?.tick ?? 0;
slider.value = run.frames.reduce((best, frame) => (load(frame) > load(best) ? frame : best), frameAt(NaN)).tick ?? 0;
slider.oninput = () => {
  setPlaying(animation !== null && slider.value !== slider.max);
  draw();
};
element("play").onclick = () => setPlaying(animation === null);
addEventListener("resize", draw);
draw();
