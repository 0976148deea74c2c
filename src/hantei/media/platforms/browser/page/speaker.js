// Web Audio, for browser/speaker.py.

export class Speaker {
  #context = new AudioContext({ latencyHint: "interactive" });
  #clips = new Map(); // Promises of decoded sounds.
  #voices = new Map();
  #started = 0;
  #ended;
  #warn;

  constructor(ended, warn) {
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
    return { state: this.#context.state, started: this.#started, playing: this.#voices.size };
  }

  wake() {
    if (this.#context.state !== "running" && !document.hidden) this.#context.resume();
  }

  load({ clip, name, data }) {
    const failed = () => this.#warn(`This browser cannot play ${name}.`);
    this.#clips.set(clip, this.#context.decodeAudioData(data.buffer).catch(failed));
  }

  forget({ clip }) {
    this.#clips.delete(clip);
  }

  async start({ voice: id, clip, pitch, volume, sides, music, loop = false, fade }) {
    const context = this.#context;
    const voice = { volume: new GainNode(context, { gain: volume }), fade: new GainNode(context) };
    this.#voices.set(id, voice);
    // Music waits for the first gesture. Effects would all sound at once, so they are dropped.
    const buffer = (music || context.state === "running") && (await this.#clips.get(clip));
    if (this.#voices.get(id) !== voice) return;
    if (!buffer) return this.#end(id);
    voice.source = new AudioBufferSourceNode(context, { buffer, loop, playbackRate: pitch });
    voice.source.onended = () => this.#voices.get(id) === voice && this.#end(id);
    const mixed = voice.source.connect(voice.fade).connect(voice.volume);
    (sides ? this.#balanced(mixed, sides, buffer) : mixed).connect(context.destination);
    if (fade) {
      voice.fade.gain.setValueAtTime(0, context.currentTime);
      voice.fade.gain.linearRampToValueAtTime(1, context.currentTime + fade);
    }
    voice.source.start();
    this.#started++;
  }

  setVolume({ voice, volume }) {
    this.#voices.get(voice)?.volume.gain.setTargetAtTime(volume, this.#context.currentTime, 0.005);
  }

  stop({ voice: id, seconds }) {
    const voice = this.#voices.get(id);
    if (!voice?.source || !seconds || this.#context.state !== "running") return this.#end(id);
    const now = this.#context.currentTime;
    const { gain } = voice.fade;
    const level = gain.value;
    gain.cancelScheduledValues(now).setValueAtTime(level, now);
    gain.linearRampToValueAtTime(0, now + seconds);
    voice.source.stop(now + seconds);
  }

  stopAll() {
    for (const id of this.#voices.keys()) this.#end(id);
  }

  /** A gain for each side, as the desktop's mixer has. A panner node would change the loudness. */
  #balanced(input, sides, buffer) {
    const splitter = input.connect(new ChannelSplitterNode(this.#context, { numberOfOutputs: 2 }));
    const merger = new ChannelMergerNode(this.#context, { numberOfInputs: 2 });
    sides.forEach((gain, side) => {
      const channel = Math.min(side, buffer.numberOfChannels - 1);
      splitter.connect(new GainNode(this.#context, { gain }), channel).connect(merger, 0, side);
    });
    return merger;
  }

  #end(id) {
    this.#voices.get(id)?.source?.stop();
    if (this.#voices.delete(id)) this.#ended(id);
  }
}
