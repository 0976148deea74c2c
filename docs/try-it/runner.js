// Runs the reader's code in the frame that holds a packed game's page.

const PAGE = "play/try-it/index.html?wait";
const FILE = "main.py";

function listen(page, { onState, onPrint, onError, onRun }) {
  const on = (name, listener) =>
    page.addEventListener(`hantei-${name}`, ({ detail }) => listener(detail));
  on("state", ({ state }) => onState(state));
  on("output", ({ text }) => onPrint(text));
  on("error", ({ message, file, line }) => onError({ message, line: file === FILE && line }));

  // The frame's own buttons would run the old code again, and not what is in the editor now.
  const runInstead = (isWanted) => (event) => {
    if (!isWanted(event)) return;
    event.stopPropagation();
    onRun();
  };
  const isRunButton = ({ target }) => target.closest("#again, #retry");
  const isRunKey = ({ key, ctrlKey, metaKey }) => key === "Enter" && (ctrlKey || metaKey);
  page.addEventListener("click", runInstead(isRunButton), true);
  page.addEventListener("keydown", runInstead(isRunKey), true);
}

export class Runner {
  #loaded;
  #queue = Promise.resolve();
  #requests = 0;

  constructor(frame, guard, listeners) {
    Object.assign(this, { frame, guard });
    this.#loaded = new Promise((resolve) => frame.addEventListener("load", resolve, { once: true }));
    this.#loaded.then(() => listen(frame.contentWindow, listeners));
    frame.src = PAGE;
  }

  /** Resolves to whether the code was started: a later request takes the place of this one. */
  run(code) {
    return this.#request(async (hantei) => {
      await hantei.stop();
      // Stopping may have replaced Python, and the guard with it.
      await hantei.python(`exec(compile(${JSON.stringify(this.guard)}, "<guard>", "exec"), {})`);
      await hantei.run({ [FILE]: code });
    });
  }

  stop() {
    return this.#request((hantei) => hantei.stop());
  }

  focus() {
    this.frame.contentWindow.focus();
    this.frame.scrollIntoView({ block: "nearest" });
  }

  #request(action) {
    const number = ++this.#requests;
    const done = this.#queue.then(async () => {
      await this.#loaded;
      const { hantei } = this.frame.contentWindow;
      await hantei.ready;
      if (number === this.#requests) await action(hantei);
      return number === this.#requests;
    });
    this.#queue = done.catch(() => {});
    return done;
  }
}
