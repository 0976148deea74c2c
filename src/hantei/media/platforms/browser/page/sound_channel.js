// One sound in the speaker: a source, then a gain that fades, then a gain for each side.

const SIDE_GLIDE = 0.01; // seconds

export class SoundChannel {
  #context;
  #ended;
  #pitch;
  #gain;
  #sides;
  #output;
  #track = null; // Until it has been decoded.
  #source = null;
  #fade; // { from, to, began, seconds }
  #anchor = { time: 0, frame: 0 }; // The source was at this frame of the track at this time.
  #pausedAt = null; // The time at which it falls, or fell, silent.
  #pauseTimer;

  constructor(context, { pitch = 1, gain, sides }, ended) {
    this.#context = context;
    this.#ended = ended;
    this.#pitch = pitch;
    this.#fade = { from: gain, to: gain, began: 0, seconds: 0 };
    // Mono and surround become stereo here. A panner node would change the loudness.
    this.#gain = new GainNode(context, { gain, channelCount: 2, channelCountMode: "explicit" });
    const splitter = this.#gain.connect(new ChannelSplitterNode(context, { numberOfOutputs: 2 }));
    this.#output = new ChannelMergerNode(context, { numberOfInputs: 2 });
    this.#sides = sides.map((level, side) => {
      const node = splitter.connect(new GainNode(context, { gain: level }), side);
      node.connect(this.#output, 0, side);
      return node;
    });
    this.#output.connect(context.destination);
  }

  /** The track has been decoded. A fade that was asked for meanwhile starts now. */
  begin(track) {
    this.#track = track;
    if (this.#pausedAt !== null) return;
    this.#ramp(this.#fade.from, this.#fade.to, this.#fade.seconds);
    this.#play(0);
  }

  setSides({ sides }) {
    const now = this.#context.currentTime;
    sides.forEach((level, side) => this.#sides[side].gain.setTargetAtTime(level, now, SIDE_GLIDE));
  }

  fadeTo({ gain, seconds }) {
    if (this.#pausedAt === null && gain === this.#fade.to) return;
    clearTimeout(this.#pauseTimer);
    this.#pausedAt = null;
    this.#ramp(this.#level, gain, seconds);
    if (this.#track && !this.#source) this.#play(this.#anchor.frame);
  }

  pause({ seconds }) {
    if (this.#pausedAt !== null) return;
    this.#pausedAt = this.#context.currentTime + seconds;
    this.#ramp(this.#level, 0, seconds);
    // A source cannot pause, so it is dropped once it is silent, and another starts from there.
    const drop = () => {
      this.#anchor.frame = this.#frameAt(Math.min(this.#pausedAt, this.#context.currentTime));
      this.#dropSource();
    };
    if (this.#source) this.#pauseTimer = setTimeout(drop, seconds * 1000 + 50);
  }

  stop({ seconds }) {
    clearTimeout(this.#pauseTimer);
    if (!this.#source || !seconds || this.#context.state !== "running") return this.#end();
    this.#ramp(this.#level, 0, seconds);
    this.#source.stop(this.#context.currentTime + seconds);
  }

  get #level() {
    const { from, to, began, seconds } = this.#fade;
    if (!this.#track) return from;
    const share = seconds ? Math.min(1, (this.#context.currentTime - began) / seconds) : 1;
    return from + (to - from) * share;
  }

  #ramp(from, to, seconds) {
    const began = this.#context.currentTime;
    this.#fade = { from, to, began, seconds };
    const { gain } = this.#gain;
    gain.cancelScheduledValues(0).setValueAtTime(seconds ? from : to, began);
    if (seconds) gain.linearRampToValueAtTime(to, began + seconds);
  }

  #play(frame) {
    const { buffer, loop, loopStart, loopEnd } = this.#track;
    const rate = buffer.sampleRate;
    const source = new AudioBufferSourceNode(this.#context, {
      buffer,
      loop,
      loopStart: loopStart / rate,
      loopEnd: loopEnd / rate,
      playbackRate: this.#pitch,
    });
    source.onended = () => this.#source === source && this.#end();
    source.connect(this.#gain);
    source.start(0, frame / rate);
    this.#source = source;
    this.#anchor = { time: this.#context.currentTime, frame };
  }

  #frameAt(time) {
    const { buffer, loop, loopStart, loopEnd } = this.#track;
    const played = (time - this.#anchor.time) * buffer.sampleRate * this.#pitch;
    const frame = this.#anchor.frame + Math.round(played);
    if (!loop || frame < loopEnd) return Math.min(frame, buffer.length);
    return loopStart + ((frame - loopStart) % (loopEnd - loopStart));
  }

  #dropSource() {
    this.#source?.stop();
    this.#source = null;
  }

  #end() {
    this.#dropSource();
    this.#output.disconnect();
    this.#ended();
  }
}
