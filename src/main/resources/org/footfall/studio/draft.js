// The scenario being edited, as the tree of its file, with its history. Keys that have no form are simply carried along.

const MOST_STEPS = 200;

class Draft extends EventTarget {
  scenario = {};
  /** The key of the selected item. */
  selected = null;
  #past = [];
  #future = [];
  #committed;
  #saved;

  /** Events are "open" for another document, "move" for any change, "commit" for a finished one, and "select". */
  on(events, listener) {
    events.split(" ").forEach((event) => this.addEventListener(event, () => listener()));
  }

  #tell(...events) {
    events.forEach((event) => this.dispatchEvent(new Event(event)));
  }

  /** A document with no version is not on disk. One with text but no version is still worth saving. */
  open({ file, version, text, scenario }) {
    Object.assign(this, { file, version, text, scenario, selected: null });
    this.#past = [];
    this.#future = [];
    this.#committed = JSON.stringify(scenario);
    this.#saved = version || !text ? this.#committed : null;
    this.#tell("open", "move", "commit");
  }

  /** `scenario` is the tree that was sent, since editing may have gone on. */
  wasSaved({ file, version, text }, scenario) {
    Object.assign(this, { file, version, text });
    this.#saved = JSON.stringify(scenario);
    this.#tell("commit");
  }

  get request() {
    return { file: this.file, scenario: this.scenario };
  }

  get isChanged() {
    return this.#committed !== this.#saved;
  }

  get canUndo() {
    return this.#past.length > 0;
  }

  get canRedo() {
    return this.#future.length > 0;
  }

  select(key) {
    this.selected = key;
    this.#tell("select");
  }

  /** A change in the middle of a drag, which is no step of its own. */
  move(change) {
    change(this.scenario);
    this.#tell("move");
  }

  commit() {
    const now = JSON.stringify(this.scenario);
    if (now === this.#committed) return;
    this.#past = [...this.#past.slice(-MOST_STEPS), this.#committed];
    this.#future = [];
    this.#committed = now;
    this.#tell("commit");
  }

  edit(change) {
    this.move(change);
    this.commit();
  }

  /** Drops a change that was not committed. */
  revert() {
    this.scenario = JSON.parse(this.#committed);
    this.#tell("move", "commit");
  }

  undo() {
    this.#travel(this.#past, this.#future);
  }

  redo() {
    this.#travel(this.#future, this.#past);
  }

  #travel(from, to) {
    if (from.length === 0) return;
    to.push(this.#committed);
    this.#committed = from.pop();
    this.revert();
  }
}

export const draft = new Draft();
