// The picture of a run. Moments come ten times a second at most, and people glide from one to the next.

import { COLOURS, middle } from "../report/drawing.js";
import { element, fill, make, swatch } from "./dom.js";
import { along, clamp, distance, least } from "./geometry.js";
import { centimetres, siteOf } from "./items.js";
import { Stage } from "./stage.js";

const LAYERS = {
  points: ["Scans", COLOURS.points],
  truth: ["True people", COLOURS.truth],
  tracks: ["Tracks", COLOURS.tracks],
  pairs: ["Pairs", COLOURS.sideBySide],
  interest: ["Interest", COLOURS.interest],
};
const TRAIL_TICKS = 25;
const PICK_PIXELS = 24;
/** In a larger crowd, names and whole lines of interest would hide the people. Only the clicked one keeps them. */
const MOST_IN_FULL = 60;
const POINTER_CENTIMETRES = 90;
/** A glide outlasts the usual wait for the next moment, so that a late one causes no halt. */
const GLIDE_SLACK = 1.5;
const NOTHING = { tick: -1, truth: [], tracks: [], points: [], pairs: [], interest: [] };

export class Floor {
  /** The id of the person who was clicked. */
  person = null;
  #boxes = {};

  constructor(onPick) {
    const canvas = element("floor");
    this.stage = new Stage(canvas, (now) => this.#render(now));
    this.stage.addControls(element("floor-view"), () => this.scenario);
    fill(
      element("layers"),
      Object.entries(LAYERS).map(([key, [name, colour]]) => {
        this.#boxes[key] = make("input", { type: "checkbox", checked: true, onchange: () => this.stage.redraw() });
        return make("label", {}, this.#boxes[key], swatch(colour), name);
      }),
    );
    canvas.onpointerdown = (start) => {
      canvas.setPointerCapture(start.pointerId);
      canvas.onpointermove = this.stage.panner(start);
      canvas.onpointerup = (end) => {
        canvas.onpointermove = null;
        if (distance([start.offsetX, start.offsetY], [end.offsetX, end.offsetY]) > 4) return;
        this.#pick(end);
        onPick();
      };
    };
  }

  /** Shows a plan with nobody on it. A live run has no truth, and one without scanners has nothing else. */
  reset(scenario, file, isLive = false) {
    Object.assign(this, {
      scenario,
      file,
      site: siteOf(scenario),
      person: null,
      moment: NOTHING,
      earlier: NOTHING,
      arrived: 0,
      gap: 100,
    });
    this.isTracked = this.site.scanners.length > 0;
    this.places = new Map(
      [...this.site.doors, ...this.site.exhibits]
        .filter(({ shape }) => shape !== "path")
        .map(({ id, corners }) => [id, middle(corners)]),
    );
    this.shown = { truth: new Map(), tracks: new Map() };
    this.from = this.shown;
    this.trails = new Map();
    this.#boxes.truth.disabled = isLive;
    ["points", "tracks", "pairs"].forEach((key) => (this.#boxes[key].disabled = !this.isTracked));
    this.stage.fit(scenario);
  }

  show(moment) {
    const now = performance.now();
    this.gap = clamp(0.7 * this.gap + 0.3 * (now - this.arrived), 30, 300);
    this.trails = new Map(
      moment.tracks.map(({ id }) => {
        const before = this.shown.tracks.get(id);
        const trail = (this.trails.get(id) ?? []).filter(({ tick }) => tick > moment.tick - TRAIL_TICKS);
        return [id, before ? [...trail, { tick: this.moment.tick, at: before.at }] : trail];
      }),
    );
    Object.assign(this, { moment, earlier: this.moment, from: this.shown, arrived: now });
    this.stage.redraw();
  }

  get #people() {
    return this.isTracked ? this.shown.tracks : this.shown.truth;
  }

  #pick(event) {
    const people = [...this.#people.values()];
    const point = centimetres(this.stage.metres([event.offsetX, event.offsetY]));
    this.person = people[least(people, ({ at }) => distance(at, point), PICK_PIXELS / this.stage.scale)]?.id ?? null;
    this.stage.redraw();
  }

  #glide(layer, share) {
    return new Map(
      this.moment[layer].map((body) => {
        const before = this.from[layer].get(body.id);
        return [body.id, before ? { ...body, at: along([before.at, body.at], share) } : body];
      }),
    );
  }

  #render(now) {
    const { stage, moment } = this;
    const isOn = (layer) => this.#boxes[layer].checked;
    const share = clamp((now - this.arrived) / (GLIDE_SLACK * this.gap), 0, 1);
    this.shown = { truth: this.#glide("truth", share), tracks: this.#glide("tracks", share) };
    const people = this.#people;
    const isInFull = (id) => people.size <= MOST_IN_FULL || id === this.person;
    stage.plan(this.site, this.scenario.background, this.file);
    if (isOn("truth")) this.shown.truth.forEach((body) => stage.body(body));
    // Gliding people are about a moment behind.
    if (isOn("points")) stage.points((share < 1 ? this.earlier : moment).points, COLOURS.points);
    for (const { id, target, probability } of isOn("interest") ? moment.interest : []) {
      const to = target.startsWith("#") ? people.get(Number(target.slice(1)))?.at : this.places.get(target);
      const from = people.get(id)?.at;
      if (!from || !to) continue;
      const part = isInFull(id) ? 1 : Math.min(1, POINTER_CENTIMETRES / distance(from, to));
      stage.interest(from, along([from, to], part), probability);
    }
    for (const { a, b, tandem } of isOn("pairs") ? moment.pairs : []) {
      if (people.has(a) && people.has(b)) stage.pair(people.get(a).at, people.get(b).at, tandem);
    }
    if (isOn("tracks")) {
      this.shown.tracks.forEach((track, id) =>
        stage.track(track, [...this.trails.get(id).map(({ at }) => at), track.at], isInFull(id)),
      );
    }
    if (people.has(this.person)) stage.ring(people.get(this.person).at, 8 + 30 * stage.scale, COLOURS.interest);
    if (share < 1) stage.redraw();
  }
}
