// The sheet on which a party's player changes their name and buddy, or leaves.

import { box, element, icon, write } from "./dom.js";
import { fitText } from "./fit.js";
import { key, releaseKeys, tapKey } from "./keys.js";
import { notMeKey } from "./party.js";
import { framed } from "./portrait.js";
import { say } from "./say.js";

const LONGEST_NAME = 12;
const ENTER = 13;
const READING_MS = 600;

function nameField(submit) {
  const field = element("input", "");
  Object.assign(field, { autocomplete: "off", enterKeyHint: "done", placeholder: say("Your name") });
  field.setAttribute("aria-label", say("Your name"));
  // `maxLength` would count an accent that is encoded apart from its letter.
  field.oninput = ({ isComposing }) => {
    const letters = [...field.value.normalize()];
    if (!isComposing && letters.length > LONGEST_NAME) field.value = letters.slice(0, LONGEST_NAME).join("");
  };
  field.onchange = () => submit(field.value);
  // The Enter that picks a kanji has another code. Safari's `isComposing` is already false by then.
  field.addEventListener("keydown", ({ keyCode }) => keyCode === ENTER && field.blur());
  return field;
}

/** It outlasts every layout, so that nothing that others do interrupts the typing. */
export class BuddySheet {
  #party = null; // the latest page's
  #asked = []; // what this page has sent and the game has yet to answer, oldest first
  #closing = false; // Done has been tapped, and waits to hear that the name was taken
  #askedToLeaveAt = null;

  constructor(send, openCodes) {
    const look = (id, name, words) => key(id, "", [words], () => this.#ask("choose", name));
    this.send = send;
    this.frame = framed();
    this.field = nameField((typed) => this.#name(typed));
    this.note = box("note fitted");
    this.note.setAttribute("aria-live", "assertive");
    this.names = box("names");
    this.boost = look("Boost", "boost", "");
    this.notMe = notMeKey(send);
    this.leave = tapKey("Leave the party", "quiet", [], () => this.#askToLeave());
    const done = tapKey("Done", "go", [icon("tick"), say("Done")], () => this.#done());
    const share = tapKey("Share", "", [say("Share")], () => {
      this.close();
      openCodes();
    });
    const looks = [look("Color", "color", say("Color")), look("Hat", "hat", say("Hat")), this.boost, share];
    const rows = [box("row looks", ...looks), box("row exits", this.leave, this.notMe, done)];
    this.node = box("sheet", this.frame, this.field, this.note, this.names, ...rows);
    this.node.hidden = true;
    document.body.append(this.node);
  }

  open() {
    this.#askedToLeaveAt = null;
    this.leave.textContent = say("Leave the party");
    const { names } = this.#party;
    this.#tell(
      names.length
        ? say("You are {name}. Played before? Tap your name.", this.#party)
        : say("You are {name}. A boost helps the young to win.", this.#party),
    );
    releaseKeys();
    this.#setOpen(true);
  }

  close() {
    this.#setOpen(false);
  }

  /** For when the player or the connection has gone, and no answer will come. */
  reset() {
    this.field.value = "";
    this.#setOpen(false);
    this.#asked = [];
  }

  update(page) {
    if (!page.buttons.includes("leave")) return this.reset();
    const [before, party] = [this.#party, page.party];
    this.#party = party;
    this.frame.show(party);
    this.notMe.show(page);
    write(this.boost, say("Boost {boost}", party));
    if (String(before?.names) !== String(party.names)) {
      const keys = party.names.map((name) => tapKey(name, "", [name], () => this.#name(name)));
      this.names.replaceChildren(...keys);
      this.node.classList.toggle("with-names", keys.length > 0);
    }
    // A page that was reloaded has asked nothing, so an old objection is no answer to it.
    const answered = this.#asked.splice(0, party.answers - before?.answers);
    if (answered.length) this.#answer(answered.pop());
  }

  #ask(kind, what) {
    this.#asked.push(kind === "name" ? kind : what);
    this.send(kind, what);
  }

  #name(typed) {
    if (typed.trim()) this.#ask("name", typed);
    this.field.value = "";
  }

  #answer(asked) {
    const party = this.#party;
    if (party.objection) {
      if (this.node.hidden) this.open();
      this.#closing = false;
      this.#tell(party.objection, "refused");
    } else if (this.#closing && !this.#asked.length) this.#setOpen(false);
    else if (asked === "name") this.#tell(say("You are {name} now.", party), "taken");
    else this.#tell(say("You are {name}. A boost helps the young to win.", party));
  }

  /** A new element each time, so that the same refusal flashes, and is read out, again. */
  #tell(words, kind = "") {
    this.note.replaceChildren(element("p", kind, words));
  }

  #done() {
    this.field.blur(); // which sends whatever was typed
    // A second tap does not wait for a game that is slow to answer.
    if (this.#asked.includes("name") && !this.#closing) this.#closing = true;
    else this.#setOpen(false);
  }

  #askToLeave() {
    // Each tap starts the wait anew, so that neither a double tap nor mashing is an answer.
    const now = performance.now();
    if (now - (this.#askedToLeaveAt ?? now) > READING_MS) this.send("choose", "leave");
    this.#askedToLeaveAt = now;
    this.leave.textContent = say("Tap again to leave");
    fitText();
  }

  #setOpen(open) {
    this.#closing = false;
    if (this.node.hidden !== open) return;
    this.field.blur();
    this.node.hidden = !open;
    document.body.classList.toggle("changing", open);
    fitText();
  }
}
