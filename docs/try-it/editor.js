// A CodeMirror editor for Python, which can mark an error on its line.

import { closeBrackets, closeBracketsKeymap } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { python } from "@codemirror/lang-python";
import {
  bracketMatching,
  indentOnInput,
  indentUnit,
  syntaxHighlighting,
} from "@codemirror/language";
import { searchKeymap } from "@codemirror/search";
import { EditorState, StateEffect, StateField } from "@codemirror/state";
import {
  Decoration,
  EditorView,
  WidgetType,
  highlightActiveLineGutter,
  keymap,
  lineNumbers,
} from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";

class Message extends WidgetType {
  constructor(text) {
    super();
    this.text = text;
  }

  toDOM() {
    const element = document.createElement("div");
    element.className = "try-error-message";
    element.textContent = this.text;
    return element;
  }
}

const setMarks = StateEffect.define();
const marks = StateField.define({
  create: () => Decoration.none,
  update: (old, change) =>
    change.effects.find((effect) => effect.is(setMarks))?.value ?? old.map(change.changes),
  provide: (field) => EditorView.decorations.from(field),
});

export class Editor {
  constructor(parent, { onChange, onRun }) {
    const run = () => (onRun(), true);
    this.extensions = [
      keymap.of([
        { key: "Mod-Enter", run },
        { key: "Mod-s", run },
        ...closeBracketsKeymap,
        ...defaultKeymap,
        ...historyKeymap,
        ...searchKeymap,
        indentWithTab,
      ]),
      python(),
      indentUnit.of("    "),
      indentOnInput(),
      closeBrackets(),
      bracketMatching(),
      history(),
      lineNumbers(),
      highlightActiveLineGutter(),
      syntaxHighlighting(classHighlighter),
      marks,
      EditorView.contentAttributes.of({ "aria-label": "Your game's code" }),
      EditorView.updateListener.of((update) => update.docChanged && onChange()),
    ];
    this.view = new EditorView({ parent });
  }

  get code() {
    return this.view.state.doc.toString();
  }

  /** Show another file, with nothing to undo. */
  open(code) {
    this.view.setState(EditorState.create({ doc: code, extensions: this.extensions }));
    this.view.scrollDOM.scrollTo(0, 0);
  }

  /** Replace all the code, as one edit that can be undone. */
  replace(code) {
    this.clearError();
    this.view.dispatch({ changes: { from: 0, to: this.view.state.doc.length, insert: code } });
  }

  showError(number, message) {
    const { doc } = this.view.state;
    const line = doc.line(Math.min(Math.max(number, 1), doc.lines));
    const decorations = Decoration.set([
      Decoration.line({ class: "try-error-line" }).range(line.from),
      Decoration.widget({ widget: new Message(message), block: true, side: 1 }).range(line.to),
    ]);
    this.view.dispatch({
      effects: [setMarks.of(decorations), EditorView.scrollIntoView(line.from, { yMargin: 90 })],
    });
  }

  clearError() {
    this.view.dispatch({ effects: setMarks.of(Decoration.none) });
  }
}
