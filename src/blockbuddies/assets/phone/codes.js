// The sheet on which a party's player sends the game a code, or takes one away.
// The page is plain HTTP, so it has no `navigator.clipboard`, and a box stands in for that.

import { box, element, icon } from "./dom.js";
import { fitText } from "./fit.js";
import { tapKey } from "./keys.js";
import { say } from "./say.js";

const PIECE_LETTERS = 800;
const MOST_PIECES = 160;
const BROKEN = say("The connection broke. Try again.");
const INTRODUCTION = say("Send a build, a course or an arena, or take one home.");

/** The game words its reasons to follow a file's name. */
function sentence(words) {
  return words.charAt(0).toUpperCase() + words.slice(1);
}

/** It outlasts the connection too, since people leave the page to copy a code or to paste one. */
export class CodeSheet {
  #link;
  #wanted = false; // its player has opened it
  #possible = false; // the game is there, and this phone has a player
  #answer = null; // the latest page's
  #pieces = [];
  #taken = ""; // the code that the game has given

  constructor(link) {
    this.#link = link;
    this.field = element("textarea", "");
    Object.assign(this.field, { placeholder: say("Paste a code here"), spellcheck: false });
    this.field.setAttribute("aria-label", say("Paste a code here"));
    this.field.oninput = () => this.#refresh();
    this.field.onclick = () => this.#taken && this.#copy();
    this.note = box("note fitted");
    this.note.setAttribute("aria-live", "assertive");
    this.send = tapKey("Send", "bright", [icon("give"), say("Send")], () => this.#send());
    this.take = tapKey("Take a code", "", [icon("take"), say("Take a code")], () => this.#take());
    this.copy = tapKey("Copy", "bright", [icon("copy"), say("Copy")], () => this.#copy());
    const done = tapKey("Done", "go", [icon("tick"), say("Done")], () => this.close());
    const rows = [box("row looks", this.send, this.take, this.copy), box("row exits", done)];
    this.node = box("sheet codes", this.field, this.note, ...rows);
    this.node.hidden = true;
    document.body.append(this.node);
  }

  open() {
    this.#wanted = true;
    this.#tell(INTRODUCTION);
    if (this.#waiting) this.#tell(this.#answer.note);
    this.#refresh();
  }

  close() {
    if (!this.#wanted) return;
    if (this.#taken) this.field.value = "";
    [this.#wanted, this.#taken] = [false, ""];
    this.field.blur();
    this.#refresh();
  }

  suspend() {
    if (this.#pieces.length) this.#tell(BROKEN, "refused");
    [this.#possible, this.#pieces] = [false, []];
    this.#refresh();
  }

  update({ buttons, party }) {
    const [possible, answer] = [buttons.includes("take_code"), party?.code ?? null];
    const answered = JSON.stringify(answer) !== JSON.stringify(this.#answer);
    if (!answered && possible === this.#possible) return;
    // The game forgets a request when the socket ends.
    if (this.#waiting && !answer) this.#tell(BROKEN, "refused");
    [this.#possible, this.#answer] = [possible, answer];
    if (answered && answer) {
      this.#tell(sentence(answer.note), { done: "taken", refused: "refused" }[answer.state]);
      if (answer.state === "done" && !this.#taken) this.field.value = "";
    }
    this.#refresh();
  }

  receive([number, total, text]) {
    this.#pieces = number === 1 ? [text] : [...this.#pieces, text];
    if (this.#pieces.length < total) return;
    this.field.value = this.#taken = this.#pieces.splice(0).join("");
    this.#wanted = true;
    this.#refresh();
  }

  get #waiting() {
    return this.#answer?.state === "waiting";
  }

  #send() {
    const letters = this.field.value.replace(/[^0-9A-Za-z]/g, "");
    const total = Math.ceil(letters.length / PIECE_LETTERS) || 1;
    if (total > MOST_PIECES) return this.#tell(sentence(say("the code is too large")), "refused");
    for (let index = 0; index < total; index++) {
      const text = letters.slice(index * PIECE_LETTERS, (index + 1) * PIECE_LETTERS);
      this.#link.sendAlone("code", index + 1, total, text);
    }
    this.field.blur();
  }

  #take() {
    this.#link.send("choose", "take_code");
  }

  /** If the browser will not copy it, it is at least selected. */
  #copy() {
    this.field.focus();
    this.field.setSelectionRange(0, this.#taken.length);
    if (document.execCommand("copy")) this.#tell(say("The code is copied!"), "taken");
    else this.#tell(say("Hold the code, and choose Copy."));
  }

  #tell(words, kind = "") {
    this.note.replaceChildren(element("p", kind, words));
    fitText();
  }

  #refresh() {
    const [shown, taken] = [this.#wanted && this.#possible, Boolean(this.#taken)];
    this.node.hidden = !shown;
    document.body.classList.toggle("sharing", shown);
    this.field.readOnly = this.send.hidden = this.take.hidden = taken;
    this.copy.hidden = !taken;
    this.send.disabled = this.#waiting || !this.field.value.trim();
    this.take.disabled = this.#waiting;
    if (shown) fitText();
  }
}
