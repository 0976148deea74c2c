// Typing. An unseen <input> lies at the game's caret, so that the browser gives it an input method,
// the clipboard and a phone's keyboard. What happens to it is sent on as edits: see text_input.py.

// A phone's Backspace sends no key, and is seen only if there is something to delete.
const PADDING = " ".repeat(8);
const EDITING_KEYS = /^(Arrow\w+|Backspace|Delete|End|Enter|Home|Tab)$/;
const MAC = /Mac|iPhone|iPad/.test(navigator.platform);
const MAX_TEXT = 1000;

// Safari ends a composition before it reports the Enter that ended it, but marks that key with 229.
const isComposing = (event) => event.isComposing || event.keyCode === 229;

export class TextInput {
  #input;
  #canvas;
  #send;
  #field = null;
  #composing = false;
  #skippingRepeats = false;
  #copied = "";

  constructor(input, area, canvas, send) {
    this.#input = input;
    this.#canvas = canvas;
    this.#send = send;
    const on = (target, type, listener) =>
      target.addEventListener(type, (event) => this.#field && listener(event));
    on(input, "keydown", (event) => this.#keyDown(event));
    on(input, "compositionstart", () => (this.#composing = true));
    on(input, "compositionend", () => {
      if (!this.#composing) return;
      this.#composing = false;
      this.#edit("compose");
      this.#takeText();
    });
    on(input, "input", () => (this.#composing ? this.#showComposition() : this.#takeText()));
    // Some phones move the caret by a slide along the space bar, which would put it in the padding.
    on(document, "selectionchange", () => {
      const strayed = input.selectionStart < PADDING.length && input.value === PADDING;
      if (strayed && !this.#composing && document.activeElement === input) this.#reset();
    });
    on(input, "paste", (event) => {
      event.preventDefault();
      this.#edit("insert", event.clipboardData.getData("text/plain"));
    });
    for (const type of ["copy", "cut"]) {
      on(input, `before${type}`, (event) => event.preventDefault()); // Else Safari sends none.
      on(input, type, (event) => {
        event.preventDefault();
        this.#copied = this.#field.selected;
        if (this.#copied) event.clipboardData.setData("text/plain", this.#copied);
        this.#edit(type);
      });
    }
    // A phone composes every word, and a tap on the game's OK button must not lose the last one.
    const finishComposing = () => this.#field && this.#composing && this.#refocus();
    addEventListener("pointerdown", finishComposing, true);
    on(area, "mousedown", (event) => {
      event.preventDefault(); // It would take the focus away.
      this.#focus();
    });
    // A phone opens its keyboard only for a focus that a finger has just caused.
    on(area, "pointerup", (event) => {
      if (event.pointerType !== "mouse" && this.#isInField(event)) this.#refocus();
    });
    on(window, "focus", () => this.#focus());
    on(window, "resize", () => requestAnimationFrame(() => this.#field && this.#place()));
    // After a click on one of the page's own buttons.
    on(window, "keydown", (event) => event.target === document.body && this.#focus());
  }

  /** The field that has the focus, in shares of the canvas, or null. */
  setField(field) {
    const moved = field?.focusCount !== this.#field?.focusCount;
    this.#field = field;
    if (moved) this.#composing = false; // What is unfinished was for the last field.
    if (moved && this.#input.value !== PADDING) this.#input.blur();
    this.#input.hidden = !field;
    if (!field) return this.#input.blur();
    this.#place();
    if (!moved) return;
    // The key that led to the field may still be held.
    this.#skippingRepeats = true;
    this.#reset();
    if (document.hasFocus()) this.#focus();
  }

  /** Whether a key that was pressed in an <input> is for the game too. */
  passesOn(event) {
    const wanted = /^(Escape|Shift|F\d+)$/.test(event.key);
    return event.target === this.#input && wanted && !isComposing(event);
  }

  /** What the game has copied. It differs only if the selection changed just before the key. */
  copy(text) {
    if (text !== this.#copied) navigator.clipboard?.writeText(text).catch(() => {});
  }

  #edit(kind, text = "", start = 0, end = 0) {
    const cut = [...text.slice(0, 2 * MAX_TEXT)].slice(0, MAX_TEXT).join("");
    this.#send({ kind: "edit", edit: [kind, cut, start, end] });
  }

  #keyDown(event) {
    if (isComposing(event)) return;
    const { key, shiftKey: shift, ctrlKey: ctrl, altKey: alt, metaKey: meta } = event;
    this.#skippingRepeats &&= event.repeat;
    if (this.#skippingRepeats || (event.repeat && key === "Enter")) return event.preventDefault();
    const selectsAll = (MAC ? meta : ctrl && !alt) && event.keyCode === 65;
    const cuts = key === "Delete" && shift && !MAC;
    if (cuts || !(selectsAll || EDITING_KEYS.test(key))) return;
    event.preventDefault();
    // By its meaning and not its place: a phone's keys have none, and the keypad's have two uses.
    const modifiers = { shift, ctrl, alt, meta, mac: MAC };
    this.#send({ kind: "editing key", key: selectsAll ? "a" : key, modifiers });
  }

  #paddingLeft() {
    return Math.min(PADDING.length, this.#input.value.search(/[^ ]|$/));
  }

  #showComposition() {
    const { value, selectionStart, selectionEnd } = this.#input;
    const from = this.#paddingLeft();
    const characters = (end) => [...value.slice(from, Math.max(from, end))].length;
    this.#edit("compose", value.slice(from), characters(selectionStart), characters(selectionEnd));
  }

  #takeText() {
    const kept = this.#paddingLeft();
    const text = this.#input.value.slice(kept);
    // A phone may delete all the spaces as one word.
    if (kept < PADDING.length) this.#edit("erase", "left");
    if (text) this.#edit("insert", text);
    this.#reset();
  }

  #reset() {
    this.#input.value = PADDING;
    this.#input.setSelectionRange(PADDING.length, PADDING.length);
  }

  #focus() {
    this.#input.focus({ preventScroll: true });
  }

  #refocus() {
    this.#input.blur();
    this.#focus();
  }

  #onPage() {
    const canvas = this.#canvas().getBoundingClientRect();
    const [x, y, w, h] = this.#field.box;
    const [left, top] = [canvas.left + x * canvas.width, canvas.top + y * canvas.height];
    const caret = canvas.left + this.#field.caret * canvas.width;
    return { left, top, right: left + w * canvas.width, bottom: top + h * canvas.height, caret };
  }

  #isInField({ clientX, clientY }) {
    const { left, top, right, bottom } = this.#onPage();
    return left <= clientX && clientX <= right && top <= clientY && clientY <= bottom;
  }

  #place() {
    const { top, right, bottom, caret } = this.#onPage();
    const area = this.#input.parentElement.getBoundingClientRect();
    const place = {
      left: caret - area.left,
      top: top - area.top,
      width: Math.max(1, right - caret),
      height: bottom - top,
    };
    for (const [name, length] of Object.entries(place)) this.#input.style[name] = `${length}px`;
  }
}
