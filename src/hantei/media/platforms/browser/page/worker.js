// Runs Python, away from the page: however busy the game is, the page answers and can end it.
// The Python side is hantei/cli/page.py and hantei/media/platforms/browser.

import { fetchBundle } from "./bundles.js";
import { textPixels, textWidth } from "./fonts.js";

const HEARTBEAT_MS = 250;
// The progress bar: the downloads, then starting Python, unpacking, importing, and the game itself.
const DOWNLOAD_SHARE = 0.7;
const STAGES = 4;
const nextFrame = self.requestAnimationFrame ?? ((call) => setTimeout(call, 16, performance.now()));

let pyodide, python, context, image, gameFolder;
let events = [];
let hidden = false;
let keyboardLayout = {};
let loop = null; // While a game wants frames: { finish, lastTime }.
let running = Promise.resolve();
const gamepads = new Set();

/** What Python imports as _hantei_worker. */
const forPython = {
  channels: new Set(),
  textWidth,
  textPixels,
  languages: () => navigator.languages.join(" "),

  post(json, attachment) {
    const data = attachment?.toJs();
    postMessage({ ...JSON.parse(json), data }, data ? [data.buffer] : []);
  },

  takeEvents: () => JSON.stringify(events.splice(0)),
  layout: () => JSON.stringify(keyboardLayout),
  gamepads: () => JSON.stringify([...gamepads]),

  /** Rows of 0xXXRRGGBB, `stride` pixels apart. */
  show(picture, width, height, stride) {
    if (image?.width !== width || image.height !== height) {
      image = new ImageData(width, height);
      Object.assign(context.canvas, { width, height });
    }
    const buffer = picture.getBuffer("u32");
    swapRedAndBlue(buffer.data, new Uint32Array(image.data.buffer), width, height, stride);
    buffer.release();
    context.putImageData(image, 0, 0);
  },

  /** Call page.frame until it returns false. */
  runFrames: () =>
    new Promise((finish) => {
      const own = (loop = { finish, lastTime: null });
      nextFrame(function tick(time) {
        if (loop !== own) return;
        nextFrame(tick);
        if (hidden) return;
        const seconds = (time - (own.lastTime ?? time)) / 1000;
        own.lastTime = time;
        if (!python.frame(seconds)) endFrames();
      });
    }),
};

function swapRedAndBlue(source, target, width, height, stride) {
  for (let y = 0, to = 0; y < height; y++) {
    for (let from = y * stride, end = from + width; from < end; from++) {
      const pixel = source[from];
      target[to++] = 0xff000000 | (pixel << 16) | (pixel & 0xff00) | ((pixel >> 16) & 0xff);
    }
  }
}

function endFrames() {
  loop?.finish();
  loop = null;
}

function writeFiles(folder, files) {
  const made = new Set();
  for (const [name, content] of files) {
    const path = `${folder}/${name}`;
    const parent = path.slice(0, path.lastIndexOf("/"));
    if (!made.has(parent)) pyodide.FS.mkdirTree(parent);
    made.add(parent);
    pyodide.FS.writeFile(path, content, { canOwn: true });
  }
}

async function startPyodide(files) {
  const wasm = files.get("pyodide.asm.wasm");
  // Pyodide would wait for ever on WebAssembly that the browser cannot run.
  if (!self.WebAssembly?.validate(wasm)) {
    throw new Error("This browser cannot run the game's WebAssembly. Try a newer one.");
  }
  const address = (name, type) => URL.createObjectURL(new Blob([files.get(name)], { type }));
  const { loadPyodide } = await import(address("pyodide.mjs", "text/javascript"));
  const module = await import(address("pyodide.asm.mjs", "text/javascript"));
  // Pyodide has no setting for WebAssembly that is already here, so its one request is answered.
  const realFetch = self.fetch;
  self.fetch = async (url, options) =>
    String(url).endsWith("pyodide.asm.wasm")
      ? new Response(wasm, { headers: { "Content-Type": "application/wasm" } })
      : realFetch(url, options);
  const print = (stream) => (text) => postMessage({ kind: "output", stream, text });
  try {
    const here = new URL(".", import.meta.url).href;
    return await loadPyodide({
      indexURL: here,
      packageBaseUrl: here,
      createPyodideModule: module.default,
      stdLibURL: address("python_stdlib.zip"),
      lockFileContents: new TextDecoder().decode(files.get("pyodide-lock.json")),
      env: { PYTHONDONTWRITEBYTECODE: "1" },
      stdin: () => null,
      stdout: print("stdout"),
      stderr: print("stderr"),
    });
  } finally {
    self.fetch = realFetch;
  }
}

async function unzstd(blob) {
  const decompress = pyodide.runPython(
    "from compression import zstd; lambda data: zstd.decompress(data.to_bytes())",
  );
  const content = decompress(new Uint8Array(await blob.arrayBuffer()));
  try {
    return content.toJs();
  } finally {
    content.destroy();
  }
}

/** What page.js can ask for. Each answers with its result. */
const requests = {
  async load({ canvas, parts, name, saves }) {
    context = canvas.getContext("2d", { alpha: false });
    const total = parts.reduce((sum, part) => sum + part.size, 0);
    const received = parts.map(() => 0);
    let stagesDone = 0;
    let shown = 0;
    const report = () => {
      const downloaded = received.reduce((a, b) => a + b) / total;
      const share = DOWNLOAD_SHARE * downloaded + ((1 - DOWNLOAD_SHARE) * stagesDone) / STAGES;
      if (share - shown >= 0.02) postMessage({ kind: "progress", share: (shown = share) });
    };
    const finishStage = () => {
      stagesDone++;
      report();
    };
    const downloads = parts.map((part, index) => {
      const progress = (bytes) => {
        received[index] = Math.min(bytes, part.size);
        report();
      };
      return fetchBundle(part.url, progress, () => started.then(() => unzstd));
    });
    // Python comes first and the game last. Python starts while the rest is still arriving.
    const started = downloads[0].then(async (files) => {
      pyodide = await startPyodide(files);
      finishStage();
    });
    const [, ...rest] = await Promise.all([started, ...downloads.slice(1)]);
    gameFolder = `/games/${name}`;
    writeFiles(gameFolder, rest.pop());
    const libraries = pyodide.runPython("import site; site.getsitepackages()[0]");
    for (const files of rest) writeFiles(libraries, files);
    writeFiles("/data", Object.entries(saves));
    pyodide.registerJsModule("_hantei_worker", forPython);
    pyodide.runPython("import sys; sys.path_importer_cache.clear()");
    finishStage();
    // What is imported here stays for good, so the garbage collector need never look at it.
    pyodide.runPython("import gc; gc.disable(); import hantei.cli.page; gc.freeze(); gc.enable()");
    python = pyodide.pyimport("hantei.cli.page");
    finishStage();
  },

  async stop() {
    if (!python) return;
    python.stop();
    endFrames();
    await running.catch(() => {});
  },

  replay: () => python.replay_so_far()?.toJs(),
  python: ({ code }) => JSON.parse(python.evaluate(code)),
};

/** What page.js tells, with no answer. */
const notices = {
  run({ files = {}, main, flags, replay, layout }) {
    keyboardLayout = layout;
    writeFiles(gameFolder, Object.entries(files));
    if (replay) writeFiles("/tmp", [[replay.name, replay.data]]);
    const start = [`${gameFolder}/${main}`, JSON.stringify(flags), replay && `/tmp/${replay.name}`];
    // With JavaScript Promise Integration, ht.run can wait for its game, as it does on a desktop.
    const canWait = "Suspending" in WebAssembly;
    running = (async () =>
      canWait ? python.start.callPromising(...start) : python.start(...start))();
    running.catch(reportError);
  },

  event({ event }) {
    if (event.kind === "plugged") gamepads.add(event.device);
    if (event.kind === "unplugged") gamepads.delete(event.device);
    if (loop) events.push(event);
  },

  hidden(message) {
    hidden = message.hidden;
    if (!loop) return;
    loop.lastTime = null;
    if (hidden) python.store();
  },

  "sound-ended": ({ channel }) => forPython.channels.delete(channel),
};

onmessage = async ({ data: message }) => {
  if (message.id === undefined) return notices[message.kind](message);
  try {
    postMessage({ kind: "answer", id: message.id, value: await requests[message.kind](message) });
  } catch (error) {
    postMessage({ kind: "answer", id: message.id, error: String(error.message ?? error) });
  }
};

setInterval(() => postMessage({ kind: "heartbeat" }), HEARTBEAT_MS);
