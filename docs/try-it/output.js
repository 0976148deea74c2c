// What the reader's code prints. A loop can print without end, so only the last lines are kept.

const KEPT_LINES = 200;

export class Output {
  #lines = [];
  #isQueued = false;

  constructor(element) {
    this.element = element;
  }

  print(line) {
    if (this.#lines.push(line) > KEPT_LINES) this.#lines.shift();
    if (!this.#isQueued) requestAnimationFrame(() => this.#show());
    this.#isQueued = true;
  }

  clear() {
    this.#lines = [];
    this.#show();
  }

  #show() {
    this.#isQueued = false;
    this.element.textContent = this.#lines.join("\n");
    this.element.scrollTop = this.element.scrollHeight;
  }
}
