// The form for who comes in: a scenario's `arrivals`.

import { button, iconButton, make, note, section } from "./dom.js";
import { draft } from "./draft.js";
import { choice, number, numberField, put } from "./fields.js";
import { clamp } from "./geometry.js";
import { isMap, list } from "./items.js";

const USUAL_RATE = 6;
const USUAL_MIX = { single: 0.7, pair: 0.3 };
const PARTIES = {
  single: "Alone",
  pair: "Pairs",
  group: "Groups",
  cart: "With a pram or cart",
  wheelchair: "In a wheelchair",
};
const MOST_SHARES = 20;

const part = (title, content) => make("details", {}, make("summary", {}, title), content);

function mix(arrival) {
  const weights = isMap(arrival.mix) ? arrival.mix : arrival.tracks ? { single: 1 } : USUAL_MIX;
  return [...new Set([...Object.keys(PARTIES), ...Object.keys(weights)])].map((type) =>
    numberField(
      PARTIES[type] ?? type.replaceAll("_", " "),
      weights[type],
      (weight) => put((arrival.mix = { ...weights }), type, weight),
      { usual: 0 },
    ),
  );
}

/** A door that is named twice gets twice the share. */
function exits(arrival, doors) {
  const named = arrival.to ? [arrival.to].flat() : doors.filter((door) => door !== arrival.from || doors.length === 1);
  return doors.map((door) =>
    numberField(door, named.filter((exit) => exit === door).length, (shares = 0) => {
      const to = [
        ...named.filter((exit) => exit !== door),
        ...Array(clamp(Math.round(shares), 0, MOST_SHARES)).fill(door),
      ];
      put(arrival, "to", to.length > 0 ? to : undefined);
    }),
  );
}

function stream(arrival, index, doors) {
  const drop = () => draft.edit(({ arrivals }) => arrivals.splice(index, 1));
  return make(
    "div",
    { className: "stream" },
    make(
      "h2",
      {},
      arrival.area ? "There from the start" : arrival.tracks ? "From a recording" : `Stream ${index + 1}`,
      iconButton("close", "Remove this stream", drop),
    ),
    !arrival.area &&
      !arrival.tracks && [
        choice("Comes in by", arrival, "from", doors),
        number("Parties a minute", arrival, "per_minute", { usual: "count" in arrival ? 0 : USUAL_RATE }),
      ],
    "count" in arrival && number("Parties at once", arrival, "count"),
    part("Who comes, in shares", mix(arrival)),
    part("Where they leave, in shares", exits(arrival, doors)),
  );
}

export function visitors(scenario, doors) {
  const through = (from) => ({ from, per_minute: USUAL_RATE });
  if (scenario.replay) return section("Visitors", note("They follow recorded paths."));
  if (doors.length === 0 && !scenario.arrivals) return section("Visitors", note("Add a door for them to come in by."));
  if (!scenario.arrivals) {
    return section(
      "Visitors",
      note(`${USUAL_RATE} parties a minute come through each door.`),
      button("Change who comes", () => draft.edit(() => (scenario.arrivals = doors.map(through)))),
    );
  }
  return section(
    "Visitors",
    list(scenario.arrivals).map((arrival, index) => isMap(arrival) && stream(arrival, index, doors)),
    doors.length > 0 &&
      button("Add a stream", () =>
        draft.edit(() => (scenario.arrivals = [...list(scenario.arrivals), through(doors[0])])),
      ),
  );
}
