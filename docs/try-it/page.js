// The "Try it" page: joins the editor, the reader's drafts and the running game.

import { Drafts } from "./drafts.js";
import { Editor } from "./editor.js";
import { Output } from "./output.js";
import { Runner } from "./runner.js";

const byId = (name) => document.getElementById(`try-${name}`);
const STATUS = {
  loading: "Starting…",
  ready: "Press Run to play.",
  running: "Running.",
  stuck: "Your code is not answering. Press Stop.",
  ended: "Stopped. Press Run to play again.",
  failed: "Stopped by an error.",
};

const { steps, guard } = JSON.parse(byId("data").textContent);
const drafts = new Drafts();
const output = new Output(byId("output"));
const editor = new Editor(byId("editor"), { onChange: keepDraft, onRun: () => run(true) });
const runner = new Runner(byId("game"), guard, {
  onState: showState,
  onPrint: (line) => output.print(line),
  onError: showError,
  onRun: () => run(true),
});
let step = null;
let codeThatRan = null;

function showState(state) {
  byId("root").dataset.state = state;
  byId("status").textContent = STATUS[state];
  byId("stop").disabled = !["loading", "running", "stuck"].includes(state);
}

function showError({ message, line }) {
  // After an edit, the line's number may no longer be its own.
  if (line && editor.code === codeThatRan) editor.showError(line, message);
  byId("status").textContent = line ? `Line ${line}: ${message}` : message;
}

function keepDraft() {
  const isChanged = editor.code !== steps[step].code;
  byId("unsaved").hidden = drafts.set(step, isChanged ? editor.code : null);
  showDrafts();
}

function showDrafts() {
  byId("reset").disabled = editor.code === steps[step].code;
  for (const option of byId("step").options) {
    const mark = drafts.get(option.value) === null ? "" : " (changed)";
    option.textContent = steps[option.value].title + mark;
  }
}

function open(name) {
  step = drafts.lastStep = byId("step").value = name;
  history.replaceState(null, "", `#${step}`);
  byId("lesson").href = steps[step].page;
  const draft = drafts.get(step);
  editor.open(draft ?? steps[step].code);
  showDrafts();
  // Only our own code starts unasked, since a draft may be half written.
  if (draft === null) run(false);
  else runner.stop();
}

async function run(takeKeys) {
  editor.clearError();
  output.clear();
  codeThatRan = editor.code;
  const started = await runner.run(codeThatRan);
  if (started && takeKeys) runner.focus();
}

function download() {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([editor.code], { type: "text/x-python" }));
  link.download = `${step.split("/")[0]}.py`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

const isStep = (name) => Object.hasOwn(steps, name);

byId("step").addEventListener("change", (event) => open(event.target.value));
byId("run").addEventListener("click", () => run(true));
byId("stop").addEventListener("click", () => runner.stop());
byId("download").addEventListener("click", download);
byId("reset").addEventListener("click", () => {
  if (confirm("Replace your code with the tutorial's?")) editor.replace(steps[step].code);
});
addEventListener("hashchange", () => isStep(location.hash.slice(1)) && open(location.hash.slice(1)));
drafts.onChangeElsewhere((changed) => {
  if (changed === step) editor.open(drafts.get(step) ?? steps[step].code);
  showDrafts();
});
open([location.hash.slice(1), drafts.lastStep, byId("step").value].find(isStep));
