// Draws a site and one moment of a run on a canvas. Lengths are centimetres, and y points up.

export const COLOURS = {
  points: "#e11d48",
  truth: "#b6c2d2",
  tracks: "#2563eb",
  sideBySide: "#059669",
  tandem: "#ea580c",
  interest: "#9333ea",
  floor: "#f8fafc",
  wall: "#334155",
  door: "#0891b2",
  exhibit: "#b45309",
};

// Half length and half width by kind. The files hold no sizes, so these are typical ones.
const SIZES = [
  [15, 23],
  [43, 27],
  [52, 33],
];
const KINDS = ["", " cart", " wheelchair"];
const MARGIN = 36;

export class Drawing {
  /** `corners` are points that must be in view. */
  constructor(canvas, corners) {
    this.canvas = canvas;
    this.pen = canvas.getContext("2d");
    this.box = bounds(corners);
  }

  clear() {
    const { clientWidth: width, clientHeight: height } = this.canvas;
    const [left, bottom, right, top] = this.box;
    const [across, down] = [width, height].map((length) => Math.round(length * devicePixelRatio));
    if (this.canvas.width === across && this.canvas.height === down) this.pen.reset();
    else Object.assign(this.canvas, { width: across, height: down });
    this.pen.scale(devicePixelRatio, devicePixelRatio);
    this.pen.font = "12px system-ui, sans-serif";
    this.pen.lineJoin = "round";
    this.scale = Math.min(
      (width - 2 * MARGIN) / Math.max(right - left, 200),
      (height - 2 * MARGIN) / Math.max(top - bottom, 200),
    );
    this.origin = [width / 2 - (this.scale * (left + right)) / 2, height / 2 + (this.scale * (bottom + top)) / 2];
  }

  /** A bar that shows the scale. */
  ruler() {
    const metres = 10 ** Math.floor(Math.log10(1.5 / this.scale));
    const bottom = this.canvas.clientHeight;
    Object.assign(this.pen, { textAlign: "left", fillStyle: COLOURS.wall });
    this.pen.fillRect(10, bottom - 10, 100 * metres * this.scale, 2);
    this.pen.fillText(`${metres} m`, 10, bottom - 14);
  }

  pixel([x, y]) {
    return [this.origin[0] + this.scale * x, this.origin[1] - this.scale * y];
  }

  path(corners, { stroke, fill, width = 2, closed = false, dash = [], alpha = 1 }) {
    this.pen.beginPath();
    corners.forEach((corner) => this.pen.lineTo(...this.pixel(corner)));
    if (closed) this.pen.closePath();
    this.paint({ stroke, fill: closed && fill, width, dash, alpha });
  }

  paint({ stroke, fill, width = 2, dash = [], alpha = 1 }) {
    const { pen } = this;
    pen.save();
    Object.assign(pen, { strokeStyle: stroke, fillStyle: fill, lineWidth: width, globalAlpha: alpha });
    pen.setLineDash(dash);
    if (fill) pen.fill();
    if (stroke) pen.stroke();
    pen.restore();
  }

  dot(at, radius, fill) {
    this.pen.beginPath();
    this.pen.arc(...this.pixel(at), radius, 0, 2 * Math.PI);
    this.paint({ fill });
  }

  label(text, at, colour, rise = 10) {
    const [x, y] = this.pixel(at);
    Object.assign(this.pen, { textAlign: "center", fillStyle: colour, strokeStyle: "#fff", lineWidth: 3 });
    this.pen.strokeText(text, x, y - rise);
    this.pen.fillText(text, x, y - rise);
  }

  /** `underlay` draws between the floor and what stands on it. */
  site({ outline, obstacles, doors, exhibits, scanners }, underlay = () => {}) {
    this.path(outline, { fill: COLOURS.floor, closed: true });
    underlay();
    this.path(outline, { stroke: COLOURS.wall, width: 3, closed: true });
    obstacles.forEach(({ corners, closed }) => this.path(corners, { stroke: COLOURS.wall, fill: "#cbd5e1", closed }));
    for (const { id, corners } of doors) {
      this.path(corners, { stroke: "#fff", width: 5 });
      this.path(corners, { stroke: COLOURS.door, dash: [5, 5] });
      this.label(id, middle(corners), COLOURS.door);
    }
    for (const { id, corners, closed } of exhibits) {
      if (closed) this.path(corners, { stroke: COLOURS.exhibit, fill: "#fde68a", closed });
      else this.dot(corners[0], 5, COLOURS.exhibit);
      const [left, bottom, right, top] = bounds(corners).map((edge) => edge * this.scale);
      const fitsInside = right - left > this.pen.measureText(id).width && top - bottom > 14;
      this.label(id, middle(corners), COLOURS.exhibit, !closed ? 10 : fitsInside ? -4 : (top - bottom) / 2 + 5);
    }
    for (const { x, y, heading } of scanners) {
      const [px, py] = this.pixel([100 * x, 100 * y]);
      const facing = (-heading * Math.PI) / 180;
      this.pen.beginPath();
      this.pen.moveTo(px, py);
      this.pen.arc(px, py, 16, facing - 0.6, facing + 0.6);
      this.paint({ fill: COLOURS.points, alpha: 0.35 });
      this.dot([100 * x, 100 * y], 4, COLOURS.points);
    }
    this.ruler();
  }

  points(points, colour) {
    this.pen.fillStyle = colour;
    for (const point of points) {
      const [x, y] = this.pixel(point);
      this.pen.fillRect(x - 1.25, y - 1.25, 2.5, 2.5);
    }
  }

  body({ at, kind, heading }) {
    const [length, width] = SIZES[kind].map((size) => Math.max(1.5, size * this.scale));
    const { pen } = this;
    pen.save();
    pen.translate(...this.pixel(at));
    pen.rotate((-heading * Math.PI) / 180);
    pen.beginPath();
    if (kind === 0) pen.ellipse(0, 0, length, width, 0, 0, 2 * Math.PI);
    else pen.roundRect(-length, -width, 2 * length, 2 * width, width / 2);
    pen.restore();
    this.paint({ fill: COLOURS.truth });
  }

  track({ id, at, kind }, trail, isNamed = true) {
    this.path(trail, { stroke: COLOURS.tracks, width: 1.5, alpha: 0.4 });
    this.dot(at, Math.max(2, Math.min(4.5, 12 * this.scale)), COLOURS.tracks);
    if (isNamed && this.scale > 0.2) this.label(id + KINDS[kind], at, COLOURS.tracks, 4 + 30 * this.scale);
  }

  pair(one, other, tandem) {
    this.path([one, other], { stroke: tandem ? COLOURS.tandem : COLOURS.sideBySide, width: 4 });
  }

  interest(person, target, probability) {
    this.path([person, target], { stroke: COLOURS.interest, width: 1.2, dash: [4, 4], alpha: probability / 1.1 });
  }
}

/** Left, bottom, right and top. */
export function bounds(corners) {
  return corners.reduce(
    ([left, bottom, right, top], [x, y]) => [
      Math.min(left, x),
      Math.min(bottom, y),
      Math.max(right, x),
      Math.max(top, y),
    ],
    [Infinity, Infinity, -Infinity, -Infinity],
  );
}

export function middle(corners) {
  return [0, 1].map((axis) => corners.reduce((sum, corner) => sum + corner[axis], 0) / corners.length);
}
