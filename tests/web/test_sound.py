"""Sound in the browser, from a recording of what reaches the speakers."""

import base64

import numpy as np
import pytest
import soundfile

from tests.sound.listening import HIGH, LOW, RATE, envelope, hum, level, noise

GAME = "import hantei as ht\nht.run(ht.Scene, size=(400, 300))\n"

# It puts a recorder where the context's speakers were.
TAP = """
const RECORDER = `registerProcessor("recorder", class extends AudioWorkletProcessor {
  process([[left = new Float32Array(128), right = left]]) {
    this.port.postMessage([left, right]);
    return true;
  }
})`;
window.recording = [];
window.AudioContext = class extends AudioContext {
  constructor(options) {
    super(options);
    const tap = (this.tap = new GainNode(this));
    const address = URL.createObjectURL(new Blob([RECORDER], { type: "text/javascript" }));
    this.audioWorklet.addModule(address).then(() => {
      const recorder = tap.connect(new AudioWorkletNode(this, "recorder"));
      recorder.port.onmessage = ({ data }) => recording.push(data);
      recorder.connect(super.destination);
    });
  }
  get destination() { return this.tap; }
};
window.recorded = (from, to) => {
  const frames = new Float32Array((to - from) * 256);
  recording.slice(from, to).forEach((sides, block) => sides.forEach((side, channel) =>
    side.forEach((sample, frame) => (frames[block * 256 + frame * 2 + channel] = sample))));
  const bytes = new Uint8Array(frames.buffer);
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
};
"""


class Listener:
    def __init__(self, game):
        self.game = game

    def audio(self, call):
        """Returns the block of the recording at which it was asked."""
        start = self.position
        self.game.python(f"bool(session.game.audio.{call})")
        return start

    @property
    def position(self):
        return self.game.frame.evaluate("recording.length")

    def since(self, start, more_seconds):
        end = self.position + round(more_seconds * RATE / 128)
        self.game.frame.wait_for_function(f"recording.length >= {end}", polling=50)
        data = base64.b64decode(self.game.frame.evaluate(f"recorded({start}, {end})"))
        return np.frombuffer(data, np.float32).reshape(-1, 2)

    def until(self, hertz, sides):
        """Wait for that note to be this loud."""
        for _ in range(60):
            heard = level(self.since(self.position, 0.15)[:4410], hertz)
            if heard == pytest.approx(sides, abs=0.02):
                return
        pytest.fail(f"{hertz} Hz stayed at {heard}, not {sides}")

    def first_sound(self, start, frames):
        while not self.since(self.position, 0.05).any():
            pass
        heard = self.since(start, frames / RATE)
        return heard[np.flatnonzero(heard.any(axis=1))[0] :][:frames] * 32768


def test_what_the_browser_puts_out(tmp_path, pack, play):
    (tmp_path / "main.py").write_text(GAME)
    intro, loop = noise(20_011, 1), noise(13_337, 2)
    climb = (np.arange(5 * RATE) // 8 + 1000).astype(np.int16)
    for name, samples in ("intro.flac", intro), ("loop.wav", loop), ("climb.wav", climb):
        soundfile.write(tmp_path / name, samples, RATE)
    soundfile.write(tmp_path / "hour.flac", np.zeros(3600 * 8000, np.int16), 8000)
    (tmp_path / "bad.ogg").write_bytes(b"OggS" + bytes(99))
    hum(tmp_path, LOW), hum(tmp_path, HIGH)
    game = play(pack(tmp_path / "main.py", "sounds"), script=TAP)
    game.page.keyboard.press("x")
    game.frame.wait_for_function("hantei.sound().state === 'running' && recording.length")
    ear = Listener(game)
    ear.audio("__setattr__('music_volume', 1)")
    ear.audio("__setattr__('effects_volume', 1)")

    start = ear.audio(f"play_music('loop', intro='intro', loop_start={1009 / RATE}, loop_end=0.25)")
    expected = np.concatenate([intro, loop[:11_025], *[loop[1009:11_025]] * 4])
    assert np.abs(ear.first_sound(start, len(expected)) - expected).max() < 1

    ear.audio(f"play_music('hum{LOW}')")
    ear.until(LOW, [1, 1])
    heard = ear.since(ear.audio(f"play_music('hum{HIGH}', fade=1)"), 2)
    old, new = envelope(heard, LOW), envelope(heard, HIGH)
    assert (old[0], new[0], old[-1], new[-1]) == pytest.approx((1, 0, 0, 1), abs=0.03)
    assert np.minimum(old, new).max() > 0.3 and len(np.unique(np.round(new, 1))) == 11
    ear.audio("stop_music()")
    ear.until(HIGH, [0, 0])

    start = ear.audio("play_music('climb')")
    ear.first_sound(start, 100)
    ear.audio("pause_music()")
    ear.since(start, 0.6)
    assert not ear.since(ear.position, 0.6).any()
    ear.audio("resume_music()")
    heard = ear.since(start, 0.6)[:, 0] * 32768
    assert (heard[-1] - 1000) * 8 == pytest.approx(np.count_nonzero(heard), abs=0.1 * RATE)
    ear.audio("stop_music()")

    keep = "bool(setattr(session.game, 'hum', session.game.audio.play({})))"
    game.python(keep.format(f"'hum{LOW}', loop=True, at=(450, 150)"))
    ear.until(LOW, [0.2 * 2 / 3, 2 / 3])
    game.python("bool(session.game.scene.camera.teleport(450, 150))")
    game.python("bool(session.game.hum.fade_to(0.5, 0.2))")
    ear.until(LOW, [0.5, 0.5])
    game.python("bool(session.game.push(type(session.game.scene)))")
    ear.until(LOW, [0, 0])
    game.python("bool(session.game.pop())")
    ear.until(LOW, [0.5, 0.5])
    game.python("bool(session.game.restart())")
    ear.until(LOW, [0, 0])

    for name, notice in ("bad", "cannot play bad.ogg"), ("hour", "hour.flac is over 20 minutes"):
        ear.audio(f"play_music('{name}')")
        game.frame.locator("#notice", has_text=notice).wait_for()
    game.frame.wait_for_function("hantei.sound().playing === 0")
