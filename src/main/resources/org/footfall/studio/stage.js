import { COLOURS, Drawing, bounds } from "../report/drawing.js";
import { fileAddress } from "./api.js";
import { fill, iconButton, toast } from "./dom.js";
import { clamp, minus } from "./geometry.js";
import { centimetres, outlineOf, points, siteOf } from "./items.js";

const EMPTY_VIEW = [
  [0, 0],
  [2000, 1400],
];
const images = new Map();

/** The shared drawing, with a view that moves and zooms, a grid and a scenario's background image. */
export class Stage extends Drawing {
  #asked = false;

  /** `render` draws one picture. */
  constructor(canvas, render) {
    super(canvas, EMPTY_VIEW);
    this.render = render;
    new ResizeObserver(() => this.redraw()).observe(canvas);
  }

  /** A picture of a scenario that does not move. */
  static still(canvas, scenario, more = () => {}) {
    const stage = new Stage(canvas, () => {
      stage.site(siteOf(scenario));
      stage.onFloor(scenario, () => more(stage));
    });
    stage.fit(scenario);
    return canvas;
  }

  redraw() {
    if (this.#asked) return;
    this.#asked = true;
    requestAnimationFrame((now) => {
      this.#asked = false;
      if (this.canvas.clientWidth === 0) return;
      this.clear();
      this.render(now);
    });
  }

  /** Zooms with the wheel and with buttons. `subject` gives the scenario to fit. */
  addControls(holder, subject) {
    const centre = () => [this.canvas.clientWidth / 2, this.canvas.clientHeight / 2];
    fill(
      holder,
      iconButton("minus", "Zoom out", () => this.zoom(1 / 1.4, centre())),
      iconButton("fit", "Fit the plan", () => this.fit(subject())),
      iconButton("plus", "Zoom in", () => this.zoom(1.4, centre())),
    );
    this.canvas.addEventListener(
      "wheel",
      (event) => {
        event.preventDefault();
        this.zoom(Math.exp(-clamp(event.deltaY, -100, 100) / 400), [event.offsetX, event.offsetY]);
      },
      { passive: false },
    );
  }

  fit(scenario) {
    const { outline } = siteOf(scenario);
    const [left, bottom, right, top] = bounds(outline.length > 0 ? outline : EMPTY_VIEW);
    const spare = 0.04 * (top - bottom);
    this.box = [left, bottom - spare, right, top + spare];
    this.redraw();
  }

  /** The point of the plan at a pixel, in metres. */
  metres([x, y]) {
    return [(x - this.origin[0]) / this.scale / 100, (this.origin[1] - y) / this.scale / 100];
  }

  zoom(factor, pixel) {
    const fixed = centimetres(this.metres(pixel));
    const size = Math.max(this.box[2] - this.box[0], this.box[3] - this.box[1]);
    const shrink = clamp(1 / factor, 400 / size, 1e6 / size);
    this.box = this.box.map((edge, index) => fixed[index % 2] + (edge - fixed[index % 2]) * shrink);
    this.redraw();
  }

  /** Gives a function that drags the plan with the pointer. */
  panner(start) {
    const { box } = this;
    return (event) => {
      const [x, y] = minus([event.offsetX, event.offsetY], [start.offsetX, start.offsetY]);
      this.box = box.map((edge, index) => edge + (index % 2 ? y : -x) / this.scale);
      this.redraw();
    };
  }

  /** The site, over its image and whatever `underlay` draws. `file` is the scenario's own. */
  plan(site, background, file, underlay) {
    this.site(site, () => {
      this.#background(background, file);
      underlay?.();
      for (const { shape, corners } of site.exhibits) {
        if (shape === "path") this.path([...corners, corners[0]], { stroke: COLOURS.exhibit, width: 1, dash: [2, 4] });
      }
    });
  }

  #background(background, file) {
    if (typeof background?.image !== "string") return;
    const name = file.replace(/[^/]*$/, "") + background.image;
    if (!images.has(name)) {
      images.set(
        name,
        Object.assign(new Image(), {
          src: fileAddress(name),
          onerror: () => toast(`The background ${name} cannot be shown.`, "problem"),
        }),
      );
    }
    const image = images.get(name);
    if (!image.complete) image.addEventListener("load", () => this.redraw(), { once: true });
    if (!image.naturalWidth) return;
    const [x, y] = this.pixel(centimetres(points([background.at])[0] ?? [0, 0]));
    const width = 100 * Number(background.width ?? 20) * this.scale;
    const height = (width * image.naturalHeight) / image.naturalWidth;
    this.pen.globalAlpha = Number(background.opacity ?? 0.5);
    this.pen.drawImage(image, x, y - height, width, height);
    this.pen.globalAlpha = 1;
  }

  /** Lines a metre apart, or ten times that and so on when they would crowd. */
  grid() {
    const { clientWidth: width, clientHeight: height } = this.canvas;
    const gap = 100 * this.scale * 10 ** Math.max(0, Math.ceil(Math.log10(0.12 / this.scale)));
    this.pen.fillStyle = "#0f172a0d";
    for (let x = this.origin[0] % gap; x < width; x += gap) this.pen.fillRect(Math.round(x), 0, 1, height);
    for (let y = this.origin[1] % gap; y < height; y += gap) this.pen.fillRect(0, Math.round(y), width, 1);
  }

  /** Cuts off what `draw` puts outside the outer walls. */
  onFloor(scenario, draw) {
    this.pen.save();
    this.path(outlineOf(scenario).corners.map(centimetres), { closed: true });
    this.pen.clip();
    draw();
    this.pen.restore();
  }

  ring(at, radius, stroke, fill) {
    this.pen.beginPath();
    this.pen.arc(...this.pixel(at), radius, 0, 2 * Math.PI);
    this.paint({ stroke, fill });
  }
}
