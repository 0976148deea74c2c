// The canvas's place and size on the page, and full screen.

export class Screen {
  canvas;
  #area;
  #picture;
  #fullscreenWanted = false;

  /** `changed` is told whenever full screen begins or ends. */
  constructor(area, picture, changed) {
    this.canvas = area.querySelector("canvas");
    this.#area = area;
    this.setPicture(picture);
    new ResizeObserver(() => this.#fit()).observe(area);
    document.addEventListener("fullscreenchange", () => {
      this.#fullscreenWanted = isFullscreen();
      changed(isFullscreen());
    });
    // A browser enters full screen only just after a gesture, so a saved choice waits for one.
    for (const gesture of ["keyup", "pointerup"]) {
      addEventListener(gesture, () => this.setFullscreen(this.#fullscreenWanted));
    }
  }

  /** A canvas can be handed over only once, so each worker gets a new one. */
  canvasForWorker() {
    const old = this.canvas;
    this.canvas = old.cloneNode();
    old.replaceWith(this.canvas);
    return this.canvas.transferControlToOffscreen();
  }

  /** `size` is the game's screen, and `pixels` the picture's, which the debugger enlarges. */
  setPicture({ size, pixels = size, pixelArt = false }) {
    this.#picture = { size, pixels, pixelArt };
    this.#fit();
  }

  setFullscreen(wanted) {
    this.#fullscreenWanted = wanted;
    if (wanted !== isFullscreen()) this.toggleFullscreen();
  }

  toggleFullscreen() {
    const change = isFullscreen()
      ? document.exitFullscreen()
      : document.documentElement.requestFullscreen?.();
    change?.catch(() => {}); // Refused: no gesture yet, or an iframe that does not allow it.
  }

  /** All in the display's own pixels, or a whole-number scale would not be even. */
  #fit() {
    const { size, pixels, pixelArt } = this.#picture;
    const box = this.#area.getBoundingClientRect();
    const room = [box.width, box.height].map((length) => Math.round(length * devicePixelRatio));
    let scale = Math.min(room[0] / size[0], room[1] / size[1]);
    if (pixelArt && scale >= 1) scale = Math.floor(scale);
    const [width, height] = size.map((length) => Math.max(1, Math.round(length * scale)));
    const place = { width, height, left: (room[0] - width) >> 1, top: (room[1] - height) >> 1 };
    for (const [name, length] of Object.entries(place)) {
      this.#area.style.setProperty(`--${name}`, `${length / devicePixelRatio}px`);
    }
    // Below twice the size, repeating every few pixels would make letters uneven.
    const sharp = width % pixels[0] === 0 || width > 2 * pixels[0];
    this.#area.style.imageRendering = sharp ? "pixelated" : "auto";
  }
}

function isFullscreen() {
  return Boolean(document.fullscreenElement);
}
