// The on-screen pad. A thumb can slide from one button to the next, and over the directions.

const DEAD_ZONE = 0.2; // Of the direction pad's radius.
// A direction is held within 60 degrees of it, so a straight is wider than a diagonal.
const DIRECTION_COSINE = 0.5;

export class TouchPad {
  #element;
  #directions;
  #send;
  #fingers = new Map(); // What each is holding.
  #held = new Set();

  constructor(element, send) {
    this.#element = element;
    this.#directions = element.querySelector("#dpad");
    this.#send = send;
    element.addEventListener("pointerdown", (event) => {
      event.preventDefault();
      event.target.setPointerCapture(event.pointerId);
      this.#move(event);
    });
    element.addEventListener("pointermove", (event) => {
      if (this.#fingers.has(event.pointerId)) this.#move(event);
    });
    for (const type of ["pointerup", "pointercancel"]) {
      element.addEventListener(type, (event) => {
        this.#fingers.delete(event.pointerId);
        this.#update();
      });
    }
    element.addEventListener("contextmenu", (event) => event.preventDefault());
  }

  /** Show only these buttons. */
  show(names) {
    for (const button of this.#element.querySelectorAll("[data-button]")) {
      button.hidden = !names.includes(button.dataset.button);
    }
    this.#directions.hidden = !["left", "up", "right", "down"].some((name) => names.includes(name));
  }

  #move(event) {
    const steering = event.target === this.#directions;
    this.#fingers.set(event.pointerId, steering ? this.#directionsAt(event) : buttonAt(event));
    this.#update();
  }

  #directionsAt({ clientX, clientY }) {
    const box = this.#directions.getBoundingClientRect();
    const x = ((clientX - box.left) / box.width) * 2 - 1;
    const y = ((clientY - box.top) / box.height) * 2 - 1;
    const length = Math.hypot(x, y);
    if (length < DEAD_ZONE) return [];
    const toward = Object.entries({ left: -x, right: x, up: -y, down: y });
    return toward.filter(([, along]) => along / length > DIRECTION_COSINE).map(([name]) => name);
  }

  #update() {
    const before = this.#held;
    this.#held = new Set([...this.#fingers.values()].flat());
    for (const name of new Set([...before, ...this.#held])) {
      const value = Number(this.#held.has(name));
      if (before.has(name) === this.#held.has(name)) continue;
      this.#send({ kind: name === "escape" ? "key" : "button", name, value });
      const drawn = this.#element.querySelector(`[data-button="${name}"], [data-side="${name}"]`);
      drawn.classList.toggle("held", Boolean(value));
    }
  }
}

function buttonAt({ clientX, clientY }) {
  const name = document.elementFromPoint(clientX, clientY)?.dataset.button;
  return name ? [name] : [];
}
