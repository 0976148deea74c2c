// The on-screen pad. A thumb can slide from one button to the next, and over the directions.

const DEAD_ZONE = 0.2; // Of the direction pad's radius.
// A direction is held within 60 degrees of it, so a straight is wider than a diagonal.
const DIRECTION_COSINE = 0.5;
const FULL_TILT = 0.6; // Of the second stick's radius: there its knob meets the rim.

export class TouchPad {
  #element;
  #directions;
  #aim;
  #aimingFinger = null;
  #send;
  #fingers = new Map(); // What each is holding.
  #held = new Set();

  constructor(element, send) {
    this.#element = element;
    this.#directions = element.querySelector("#dpad");
    this.#aim = element.querySelector("#aim");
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
        if (event.pointerId === this.#aimingFinger) this.#tilt(null, 0, 0);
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
    this.#aim.hidden = !names.includes("aim");
  }

  #move(event) {
    if (event.target === this.#aim) {
      this.#fingers.set(event.pointerId, []);
      const [x, y] = fromCentre(this.#aim, event).map((share) => share / FULL_TILT);
      const length = Math.max(1, Math.hypot(x, y));
      return this.#tilt(event.pointerId, x / length, y / length);
    }
    const steering = event.target === this.#directions;
    this.#fingers.set(event.pointerId, steering ? this.#directionsAt(event) : buttonAt(event));
    this.#update();
  }

  #tilt(finger, x, y) {
    this.#aimingFinger = finger;
    this.#send({ kind: "stick", name: "aim_x", value: x });
    this.#send({ kind: "stick", name: "aim_y", value: y });
    const knob = this.#aim.firstElementChild;
    knob.style.translate = `${x * 75}% ${y * 75}%`;
    knob.classList.toggle("held", finger !== null);
  }

  #directionsAt(event) {
    const [x, y] = fromCentre(this.#directions, event);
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

/** Where a finger is, in radii of a round element. */
function fromCentre(element, { clientX, clientY }) {
  const box = element.getBoundingClientRect();
  return [((clientX - box.left) / box.width) * 2 - 1, ((clientY - box.top) / box.height) * 2 - 1];
}

function buttonAt({ clientX, clientY }) {
  const name = document.elementFromPoint(clientX, clientY)?.dataset.button;
  return name ? [name] : [];
}
