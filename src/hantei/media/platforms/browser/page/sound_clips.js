// Decodes sounds, and lays out a track's intro and loop.
//
// An <audio> element would stream, but leaves a gap when it loops. So a file is decoded whole, which
// the browser does on a thread of its own, at 21 MB for a minute of stereo.

const MAX_MINUTES = 20;
// The header is not asked about a file smaller than this, because that would delay an effect.
const SURELY_SHORT_BYTES = 20_000;
const SURELY_SHORT_WAV_BYTES = 9_000_000;
const PROBE_MS = 8000;

/** A clip is { name, buffer }. It throws an error that is fit for the player to read. */
export async function decodeClip(context, name, data) {
  const tooLong = new Error(`${name} is over ${MAX_MINUTES} minutes long, a browser's limit.`);
  const isWav = String.fromCharCode(...data.subarray(0, 4)) === "RIFF";
  const mayBeLong = data.length > (isWav ? SURELY_SHORT_WAV_BYTES : SURELY_SHORT_BYTES);
  if (mayBeLong && (await claimedSeconds(data)) > MAX_MINUTES * 60) throw tooLong;
  const buffer = await context.decodeAudioData(data.buffer).catch(() => {
    throw new Error(`This browser cannot play ${name}.`);
  });
  if (buffer.duration > MAX_MINUTES * 60) throw tooLong;
  return { name, buffer };
}

/** One buffer with the intro in front, so that nothing has to be timed. Places are in frames. */
export function trackOf({ loop, loopStart = 0, loopEnd }, { name, buffer }, intro) {
  const frames = (seconds) => Math.round(seconds * buffer.sampleRate);
  const start = frames(loopStart);
  if (start >= buffer.length) {
    throw new Error(`loop_start is in seconds, and ${loopStart} is past the end of ${name}.`);
  }
  const end = Math.min(Math.max(start + 1, frames(loopEnd ?? Infinity)), buffer.length);
  const lead = intro?.buffer.length ?? 0;
  const whole = intro ? joined(intro.buffer, buffer) : buffer;
  return { buffer: whole, loop, loopStart: lead + start, loopEnd: lead + end };
}

/** What the file's header says, or 0 if the browser will not tell without playing it. */
function claimedSeconds(data) {
  const address = URL.createObjectURL(new Blob([data]));
  const probe = Object.assign(new Audio(), { preload: "metadata", src: address });
  return new Promise((resolve) => {
    probe.onloadedmetadata = () => resolve(Number.isFinite(probe.duration) ? probe.duration : 0);
    probe.onerror = () => resolve(0);
    setTimeout(resolve, PROBE_MS, 0);
  }).finally(() => {
    probe.removeAttribute("src");
    URL.revokeObjectURL(address);
  });
}

function joined(first, second) {
  const numberOfChannels = Math.max(first.numberOfChannels, second.numberOfChannels);
  const length = first.length + second.length;
  const whole = new AudioBuffer({ numberOfChannels, length, sampleRate: second.sampleRate });
  for (const [part, offset] of [
    [first, 0],
    [second, first.length],
  ]) {
    for (let channel = 0; channel < numberOfChannels; channel++) {
      const source = part.numberOfChannels === 1 && channel === 1 ? 0 : channel;
      if (source < part.numberOfChannels) {
        whole.copyToChannel(part.getChannelData(source), channel, offset);
      }
    }
  }
  return whole;
}
