// Sends the keyboard, mouse, touch and gamepads to browser/devices.py, as fields of a DeviceEvent.

const MOUSE_BUTTONS = ["left", "middle", "right"];
const PIXELS_PER_NOTCH = 100;
// In the order of the Gamepad API's standard mapping.
const GAMEPAD_BUTTONS = "a b x y l r l2 r2 back start l3 r3 up down left right".split(" ");
const GAMEPAD_AXES = ["x", "y", "aim_x", "aim_y"];
const TRIGGER_PRESS = 0.4;

/** `wanted(event)` says whether a key is the game's, and not the page's or the browser's. */
export function listenToKeyboard(send, wanted) {
  const held = new Set();
  const forward = (event, value) => {
    const { code, key } = event;
    // Shift only makes a letter a capital, but gives other keys another character.
    const shifted = event.shiftKey && key.toLowerCase() === key.toUpperCase();
    const modified = shifted || event.altKey || event.getModifierState("AltGraph");
    send({ kind: "key", code, key, modified, value });
  };
  addEventListener("keydown", (event) => {
    if (!wanted(event)) return;
    // Ctrl can be a button, and its shortcuts still work. Only the keys that scroll are kept.
    const shortcut = (event.ctrlKey || event.altKey) && !/^(Arrow|Space)/.test(event.code);
    if (!shortcut && event.code !== "Tab") event.preventDefault();
    if (!event.repeat) forward(event, 1);
    held.add(event.code);
  });
  addEventListener("keyup", (event) => {
    if (!held.delete(event.code)) return;
    event.preventDefault(); // Else Alt opens the browser's menu.
    forward(event, 0);
  });
  addEventListener("blur", () => {
    held.clear();
    send({ kind: "blur" });
  });
}

/** The letter at each key's place. Only Chromium says, and not in an iframe from another site. */
export async function keyboardLayout() {
  try {
    return Object.fromEntries(await navigator.keyboard.getLayoutMap());
  } catch {
    return {};
  }
}

/** Positions are shares of the canvas. Round it, in `area`, they are below 0 or above 1. */
export function listenToPointers(send, area, canvas, active) {
  const fingers = new Set();
  let wheel = 0;
  const position = ({ clientX, clientY }) => {
    const box = canvas().getBoundingClientRect();
    return [(clientX - box.left) / box.width, (clientY - box.top) / box.height];
  };
  const touch = (event, value) =>
    send({ kind: "touch", value, device: event.pointerId, position: position(event) });
  const click = (event, value) => {
    const name = MOUSE_BUTTONS[event.button];
    if (name) send({ kind: "mouse", name, value, position: position(event) });
  };

  area.addEventListener("pointerdown", (event) => {
    window.focus(); // In an iframe, this is how the keyboard arrives.
    if (document.activeElement?.id !== "typing") document.activeElement?.blur();
    area.setPointerCapture(event.pointerId);
    if (event.pointerType === "mouse") return;
    event.preventDefault(); // Else the finger is repeated as a mouse.
    fingers.add(event.pointerId);
    touch(event, 1);
  });
  area.addEventListener("pointermove", (event) => {
    if (fingers.has(event.pointerId)) touch(event, 1);
    else if (event.pointerType === "mouse") send({ kind: "mouse", position: position(event) });
  });
  for (const type of ["pointerup", "pointercancel"]) {
    area.addEventListener(type, (event) => fingers.delete(event.pointerId) && touch(event, 0));
  }
  // Pointer events tell only of the first button down and the last one up.
  area.addEventListener("mousedown", (event) => {
    if (event.button === 1) event.preventDefault(); // It would start scrolling.
    click(event, 1);
  });
  addEventListener("mouseup", (event) => click(event, 0));
  area.addEventListener("contextmenu", (event) => event.preventDefault());
  const onWheel = (event) => {
    // A page that holds the game scrolls on past it, until the player has clicked in it.
    if (!active() || event.ctrlKey || !document.hasFocus()) return;
    event.preventDefault();
    const oneNotch = event.deltaMode !== 0 || Math.abs(event.deltaY) >= PIXELS_PER_NOTCH / 2;
    wheel -= oneNotch ? Math.sign(event.deltaY) : event.deltaY / PIXELS_PER_NOTCH;
    const value = Math.trunc(wheel);
    wheel -= value;
    if (value) send({ kind: "wheel", value });
  };
  area.addEventListener("wheel", onWheel, { passive: false });
}

/** Gamepads send no events of their own, so `poll` compares each with how it last was. */
export class Gamepads {
  #known = new Map();
  #send;

  constructor(send) {
    this.#send = send;
  }

  /** The next poll tells everything again, for a new worker. */
  forget() {
    this.#known.clear();
  }

  poll() {
    const present = new Map(connectedGamepads().map((gamepad) => [gamepad.index, gamepad]));
    for (const device of this.#known.keys()) {
      if (present.has(device)) continue;
      this.#known.delete(device);
      this.#send({ kind: "unplugged", device });
    }
    for (const [device, { buttons, axes }] of present) {
      if (!this.#known.has(device)) {
        this.#known.set(device, {});
        this.#send({ kind: "plugged", device });
      }
      GAMEPAD_BUTTONS.forEach((name, index) => {
        const { pressed = false, value = 0 } = buttons[index] ?? {};
        const down = name.endsWith("2") ? value > TRIGGER_PRESS : pressed;
        this.#report("gamepad", device, `pad ${name}`, Number(down));
      });
      GAMEPAD_AXES.forEach((name, index) => this.#report("axis", device, name, axes[index] ?? 0));
    }
  }

  #report(kind, device, name, value) {
    const last = this.#known.get(device);
    if ((last[name] ?? 0) !== value) this.#send({ kind, name, value, device });
    last[name] = value;
  }
}

function connectedGamepads() {
  try {
    return [...navigator.getGamepads()].filter(Boolean);
  } catch {
    return []; // An iframe may not be allowed to ask, nor may a page without HTTPS.
  }
}
