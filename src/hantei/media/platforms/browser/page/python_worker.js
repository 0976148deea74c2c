// The page's end of worker.js.

export class PythonWorker {
  #worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  #waiting = new Map();
  #nextId = 0;

  /** When it last showed that it is not stuck. */
  lastHeard = performance.now();

  /** `handlers` has a function for each kind of message, and `crash` for a fault outside Python. */
  constructor(handlers) {
    this.#worker.onmessage = ({ data: message }) => {
      if (message.kind === "heartbeat") this.lastHeard = performance.now();
      else if (message.kind === "answer") this.#settle(message);
      else handlers[message.kind](message);
    };
    this.#worker.onerror = (event) => handlers.crash(event.message ?? "Cannot load worker.js.");
  }

  tell(kind, fields) {
    this.#worker.postMessage({ kind, ...fields });
  }

  ask(kind, fields, transfer) {
    const id = this.#nextId++;
    this.#worker.postMessage({ kind, id, ...fields }, transfer);
    return new Promise((resolve, reject) => this.#waiting.set(id, { resolve, reject }));
  }

  terminate() {
    this.#worker.onmessage = this.#worker.onerror = null;
    this.#worker.terminate();
    for (const id of this.#waiting.keys()) this.#settle({ id, error: "Python was stopped." });
  }

  #settle({ id, value, error }) {
    const { resolve, reject } = this.#waiting.get(id);
    this.#waiting.delete(id);
    if (error === undefined) resolve(value);
    else reject(new Error(error));
  }
}
