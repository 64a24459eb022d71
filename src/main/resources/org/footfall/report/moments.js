// Gives any moment of the run that is packed into the page. Replay.java describes the data.

const TRAIL_TICKS = 25;
// A body faces the way that it came over this many centimetres.
const HEADING_BASE = 15;
// Scan points stay in view for at most this many ticks, since their bodies walk on.
const POINT_TICKS = 4;

function rows(flat, width) {
  return Array.from({ length: flat.length / width }, (_, row) => flat.slice(row * width, (row + 1) * width));
}

/** Turns rows of differences into rows of values. */
function summed(flat, width) {
  for (let k = width; k < flat.length; k++) flat[k] += flat[k - width];
  return rows(flat, width);
}

/** The index of the last item whose key is at most a value, or -1. */
function lastUpTo(items, key, value) {
  let [low, high] = [-1, items.length];
  while (high - low > 1) {
    const half = (low + high) >> 1;
    if (key(items[half]) <= value) low = half;
    else high = half;
  }
  return low;
}

class Stretch {
  constructor({ id, kind, start, steps }) {
    const corners = summed(steps, 3);
    Object.assign(this, { id, kind, start, corners, end: start + corners.at(-1)[0] });
  }

  cornerBefore(tick) {
    return lastUpTo(this.corners, ([ticks]) => ticks, tick - this.start);
  }

  at(tick) {
    const index = this.cornerBefore(tick);
    const [from, x, y] = this.corners[index];
    const [to, nextX, nextY] = this.corners[index + 1] ?? [Infinity, x, y];
    const share = (tick - this.start - from) / (to - from);
    return [x + share * (nextX - x), y + share * (nextY - y)];
  }

  heading(tick) {
    const [x, y] = this.at(tick);
    for (let index = this.cornerBefore(tick); index >= 0; index--) {
      const [dx, dy] = [x - this.corners[index][1], y - this.corners[index][2]];
      if (Math.hypot(dx, dy) >= HEADING_BASE) return (Math.atan2(dy, dx) * 180) / Math.PI;
    }
    return 0;
  }

  trail(tick) {
    return Array.from({ length: TRAIL_TICKS }, (_, age) => this.at(Math.max(this.start, tick - age)));
  }
}

export class Moments {
  constructor(run) {
    this.truth = run.truth.map((stretch) => new Stretch(stretch));
    this.tracks = run.tracks.map((stretch) => new Stretch(stretch));
    this.still = summed(run.still, 2);
    this.scans = run.points.map(({ tick, points }) => ({ tick, points: summed(points, 2) }));
    this.pointStep = run.point_step;
    this.interest = rows(run.interest, 6);
    this.gaps = run.gaps;
    const ticks = [...run.span, ...[...this.truth, ...this.tracks].flatMap(({ start, end }) => [start, end])];
    this.first = ticks.reduce((one, other) => Math.min(one, other), ticks[0] ?? 0);
    this.last = ticks.reduce((one, other) => Math.max(one, other), this.first);
  }

  /** The tick need not be whole. */
  at(tick) {
    const whole = Math.floor(tick);
    const present = (stretches) =>
      new Map(
        stretches
          .filter(({ start, end }) => start <= whole && whole <= end)
          .map((stretch) => [stretch.id, { id: stretch.id, kind: stretch.kind, at: stretch.at(tick), stretch }]),
      );
    const scan = this.scans[lastUpTo(this.scans, (each) => each.tick, whole)];
    return {
      truth: present(this.truth),
      tracks: present(this.tracks),
      points: scan && whole - scan.tick < Math.min(this.pointStep, POINT_TICKS) ? scan.points : [],
      interest: this.interest.filter(([, start, ticks]) => start <= whole && whole < start + ticks),
      gaps: this.gaps.filter(({ start, end }) => Math.round(10 * start) <= whole && whole <= Math.round(10 * end)),
    };
  }

  /** The nearest tick that has scan points, if it is within one of their steps; and else the tick itself. */
  withPoints(tick) {
    const scan = this.scans[lastUpTo(this.scans, (each) => each.tick, tick + this.pointStep / 2)];
    return scan && Math.abs(scan.tick - tick) < this.pointStep ? scan.tick : tick;
  }

  /** How many bodies are present, at some ticks spread evenly over the run. */
  counts(most) {
    const step = Math.max(1, (this.last - this.first) / most);
    const ticks = Array.from({ length: (this.last - this.first) / step + 1 }, (_, k) => this.first + k * step);
    const stretches = this.truth.length > 0 ? this.truth : this.tracks;
    const [starts, ends] = ["start", "end"].map((key) => Float64Array.from(stretches, (each) => each[key]).sort());
    return ticks.map(Math.round).map((tick) => ({
      tick,
      count: lastUpTo(starts, Number, tick) - lastUpTo(ends, Number, tick - 1),
    }));
  }
}
