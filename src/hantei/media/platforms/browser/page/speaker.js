// Web Audio, for browser/speaker.py.

import { SoundChannel } from "./sound_channel.js";
import { decodeClip, trackOf } from "./sound_clips.js";

// The desktop's. Most files then need no resampling, which would blur the seam of a loop.
const SAMPLE_RATE = 44100;

export class Speaker {
  #context;
  #clips = new Map(); // Promises of decoded sounds.
  #channels = new Map();
  #started = 0;
  #ended;
  #warn;

  constructor(ended, warn) {
    this.#context = new AudioContext({ latencyHint: "interactive", sampleRate: SAMPLE_RATE });
    this.#ended = ended;
    this.#warn = warn;
    // A browser lets sound begin only from something that the player does.
    for (const gesture of ["keydown", "pointerdown", "pointerup", "touchend"]) {
      addEventListener(gesture, () => this.wake(), true);
    }
    document.addEventListener("visibilitychange", () =>
      document.hidden ? this.#context.suspend() : this.wake(),
    );
  }

  get status() {
    return { state: this.#context.state, started: this.#started, playing: this.#channels.size };
  }

  wake() {
    if (this.#context.state !== "running" && !document.hidden) this.#context.resume();
  }

  /** A message from Python. */
  handle(message) {
    const { action, clip, name, data, channel } = message;
    if (action === "load") {
      const failed = (error) => this.#warn(error.message);
      this.#clips.set(clip, decodeClip(this.#context, name, data).catch(failed));
    } else if (action === "forget") this.#clips.delete(clip);
    else if (action === "start") this.#start(message);
    else this.#channels.get(channel)?.[action](message);
  }

  stopAll() {
    for (const channel of this.#channels.values()) channel.stop({ seconds: 0 });
  }

  async #start(message) {
    const { channel: id, music, loop } = message;
    const ended = () => this.#channels.delete(id) && this.#ended(id);
    const channel = new SoundChannel(this.#context, message, ended);
    this.#channels.set(id, channel);
    // Before the first gesture, effects would pile up and sound at once, so they are dropped.
    if (!music && !loop && this.#context.state !== "running") return channel.stop({ seconds: 0 });
    const clips = [message.clip, message.intro].filter((clip) => clip != null);
    const decoded = await Promise.all(clips.map((clip) => this.#clips.get(clip)));
    if (!this.#channels.has(id)) return;
    try {
      if (decoded.includes(undefined)) return channel.stop({ seconds: 0 });
      channel.begin(trackOf(message, ...decoded));
      this.#started++;
    } catch (error) {
      this.#warn(error.message);
      channel.stop({ seconds: 0 });
    }
  }
}
