// What Compare and Optimise share: a form, progress with Cancel, and two plans over their figures.

import { fileAddress, get, latest, pause, post } from "./api.js";
import { checks } from "./checks.js";
import { button, element, fill, make, note, toast } from "./dom.js";
import { draft } from "./draft.js";
import { plainly, scoreTable } from "./scores.js";
import { Stage } from "./stage.js";

const MILLIS_BETWEEN_LOOKS = 300;

export const planCard = (title, scenario, more) =>
  make("div", { className: "card" }, make("h2", {}, title), Stage.still(make("canvas"), scenario, more));

export class Study {
  #form = make("div");
  #state = make("div", { className: "stack" });
  #results = make("div", { className: "results" });
  #progress = make("progress");
  #count = make("output");
  #status = {};
  /** The draft that the latest start was given. */
  #basis;

  /** `request` gives what to start with, and `actions` the buttons that go with a result. */
  constructor(name, label, request, actions = () => []) {
    Object.assign(this, { name, request, actions });
    this.start = button(label, () => this.#start(), "primary");
    this.start.id = `start-${name}`;
    this.cancel = button("Cancel", () => post(`${name}/stop`));
    this.working = make("div", { className: "stack", hidden: true }, this.#progress, this.#count, this.cancel);
    fill(
      element(name),
      make("aside", {}, this.#form, make("section", { className: "sticky" }, this.start, this.working, this.#state)),
      this.#results,
    );
  }

  /** `preview` gives what stands in for the results until there are some. */
  enter(form, preview) {
    fill(this.#form, form);
    this.preview = preview;
    this.#form.onchange = () => this.#status.result || this.#showResults();
    this.#follow();
  }

  async #start() {
    if (checks.problem) return toast(checks.problem, "problem");
    await post(`${this.name}/start`, { draft: draft.request, ...this.request() });
    this.#basis = JSON.stringify(draft.scenario);
    this.#follow();
  }

  #follow = latest(async () => {
    for (let isFirst = true; ; isFirst = false) {
      this.#status = await get(this.name);
      const { phase, done, total, error } = this.#status;
      const isWorking = phase === "working";
      this.start.hidden = isWorking;
      this.working.hidden = !isWorking;
      this.#progress.value = total ? done / total : 0;
      this.#count.textContent = total ? `${done} of ${total} runs` : "Getting ready…";
      fill(this.#state, error && note(error, "problem"), phase === "stopped" && note("Cancelled."));
      if (isFirst || !isWorking) await this.#showResults();
      if (!isWorking) return;
      await pause(MILLIS_BETWEEN_LOOKS);
    }
  });

  async #showResults() {
    const { result } = this.#status;
    if (!result) return fill(this.#results, make("div", { className: "sides" }, await this.preview()));
    const { names, plans, passages, tables, about, report } = result;
    fill(
      this.#results,
      this.#basis !== JSON.stringify(draft.scenario) &&
        note(
          `These results are for ${result.file} as it was when you started. Start again for the plan as it is now.`,
          "notice",
        ),
      make(
        "div",
        { className: "sides" },
        plans.map((plan, index) => planCard(names[index], plan)),
      ),
      make(
        "div",
        { className: "card" },
        passages
          .flatMap(({ statements }) => statements)
          .filter(({ command }) => !command)
          .map(({ text }) => make("b", {}, plainly(text))),
        scoreTable(tables, names),
        note(about),
        make(
          "div",
          { className: "bar" },
          this.actions(result),
          make("a", { className: "button", href: fileAddress(report), target: "_blank" }, "Open the full report"),
        ),
      ),
    );
  }
}
