// A copy of each save file, in localStorage. One host may serve many games, hence the prefix.

export class Saves {
  #prefix;
  #files = {}; // They outlive a worker even where the browser keeps nothing.

  constructor(name) {
    this.#prefix = `hantei/${name}/`;
    try {
      for (const [key, text] of Object.entries(localStorage)) {
        if (key.startsWith(this.#prefix)) this.#files[key.slice(this.#prefix.length)] = text;
      }
    } catch {
      // Storage is blocked. The player hears of it once there is something to save.
    }
  }

  get files() {
    return this.#files;
  }

  /** Null text removes the file. False if the browser would not keep it. */
  store(name, text) {
    if (text === null) delete this.#files[name];
    else this.#files[name] = text;
    try {
      if (text === null) localStorage.removeItem(this.#prefix + name);
      else localStorage.setItem(this.#prefix + name, text);
      return true;
    } catch {
      return false;
    }
  }
}
