// The reader's code, kept in the browser: one draft for each step that they have changed.

const PREFIX = "hantei-try-it:";
const LAST_STEP = "last step";

export class Drafts {
  // Holds them until the page closes, where the browser's storage is off or full.
  #unsaved = new Map();

  get(step) {
    try {
      return this.#unsaved.has(step) ? this.#unsaved.get(step) : localStorage.getItem(PREFIX + step);
    } catch {
      return null;
    }
  }

  /** Keep the code, or with null forget it. Returns whether it will outlast the page. */
  set(step, code) {
    try {
      if (code === null) localStorage.removeItem(PREFIX + step);
      else localStorage.setItem(PREFIX + step, code);
      this.#unsaved.delete(step);
      return true;
    } catch {
      this.#unsaved.set(step, code);
      return false;
    }
  }

  get lastStep() {
    return this.get(LAST_STEP);
  }

  set lastStep(step) {
    this.set(LAST_STEP, step);
  }

  /** Call `listener` with the step whose draft another tab has changed. */
  onChangeElsewhere(listener) {
    addEventListener("storage", ({ key }) => {
      if (key?.startsWith(PREFIX)) listener(key.slice(PREFIX.length));
    });
  }
}
