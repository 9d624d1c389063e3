// The socket to the game. It batches what is sent, beats while idle, reconnects by itself,
// and finds out why when it cannot.

import { LANGUAGE } from "./catalog.js";

const CHECK_MS = 100;
const HEARTBEAT_MS = 150;
const SILENCE_MS = 6000; // a quiet second, and longer than the game waits for a phone
const RETRY_MS = 500;
const PATIENCE_MS = 4000; // for an answer or an opening socket, and before a cause is named
const MOST_OPENING = 3;
const SHORTEST_FRAME_MS = 7; // keeps a 240 Hz screen under the game's 200 messages a second
const MOST_IN_A_BATCH = 24; // keeps a message under the game's 1 kB
const CLOSINGS = { 1001: "closed", 4001: "replaced", 4002: "full" };

/** The name by which the game knows this phone again, after a reload or a second scan of the code. */
function token() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  const fresh = Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
  try {
    localStorage.token ??= fresh;
    return localStorage.token;
  } catch {
    // With storage blocked, the tab's name still outlasts a reload.
    window.name ||= fresh;
    return window.name;
  }
}

const FOLDER = location.pathname.replace(/[^/]*$/, "");
const ADDRESS = `ws://${location.host}${FOLDER}socket/${token()}?language=${LANGUAGE}`;

/** Why there is no socket. A failed socket never says, but a plain request does. */
async function diagnose() {
  const request = new AbortController();
  setTimeout(() => request.abort(), PATIENCE_MS);
  try {
    const answer = await fetch("icon.svg", { signal: request.signal });
    return answer.status === 403 ? "restarted" : "blocked";
  } catch {
    return "unreachable";
  }
}

export class Link {
  #socket = null; // only ever one that has opened
  #opening = 0;
  #waiting = [];
  #held = new Map(); // the presses that have had no release yet
  #sentThisFrame = false;
  #sentAt = 0;
  #heardAt = 0;
  #lostAt = 0;
  #retryAt = 0;
  #diagnosing = false;
  #cause = "";
  #closed = false; // the game said that it was going, so nothing is wrong with the Wi-Fi
  #onNews;
  #onLost;

  constructor(onNews, onLost) {
    this.#onNews = onNews;
    this.#onLost = onLost;
    // A hidden page's timers are too slow for a heartbeat, so it leaves, and comes back when shown.
    document.addEventListener("visibilitychange", () => {
      this.#lostAt = performance.now();
      if (document.hidden) this.#lose("lost");
      else this.retryNow();
    });
    setInterval(() => this.#check(), CHECK_MS);
    this.#open();
  }

  retryNow() {
    if (!this.#opening || this.#retryAt === Infinity) this.#retryAt = 0;
  }

  send(...item) {
    const [kind, seat, action] = item;
    if (kind === "press" && action[0] === "+") this.#held.set(seat + action.slice(1), item);
    if (kind === "press" && action[0] === "-") this.#held.delete(seat + action.slice(1));
    if (kind === "lean") this.#held[item[2] || item[3] ? "set" : "delete"](seat + kind, item);
    if (!this.#connected) return;
    this.#waiting.push(item);
    if (!this.#sentThisFrame) this.#flush();
  }

  /** For an item that fills a message by itself. */
  sendAlone(...item) {
    if (this.#connected) this.#socket.send(JSON.stringify([item]));
  }

  get #connected() {
    return this.#socket?.readyState === WebSocket.OPEN;
  }

  // Closing a socket while it opens can break all of Safari's until it restarts. So a slow one is
  // left to finish, and another is tried beside it.
  #open() {
    this.#retryAt = performance.now() + PATIENCE_MS;
    if (this.#opening >= MOST_OPENING) return;
    const socket = new WebSocket(ADDRESS);
    this.#opening++;
    socket.onopen = () => {
      this.#opening--;
      this.#adopt(socket);
    };
    socket.onclose = () => {
      this.#opening--;
      if (this.#retryAt < Infinity) this.#retryAt = performance.now() + RETRY_MS;
    };
  }

  #adopt(socket) {
    this.#close(); // the game also keeps the newer of two
    this.#socket = socket;
    this.#heardAt = performance.now();
    this.#cause = "";
    socket.onmessage = ({ data }) => {
      this.#heardAt = performance.now();
      const news = JSON.parse(data);
      if (news.let_go) for (const item of this.#held.values()) this.send(...item);
      this.#onNews(news);
    };
    socket.onclose = ({ code }) => this.#lose(CLOSINGS[code] ?? "lost");
    if (document.hidden) this.#lose("lost");
  }

  async #retry() {
    this.#diagnosing = true;
    const cause = await diagnose();
    this.#diagnosing = false;
    if (this.#socket) return;
    const now = performance.now();
    const lasting = cause === this.#cause && now - this.#lostAt > PATIENCE_MS;
    if ((lasting && !this.#closed) || cause === "restarted") this.#onLost(cause);
    this.#cause = cause;
    if (cause === "blocked") this.#open();
    else this.#retryAt = cause === "restarted" ? Infinity : now + RETRY_MS;
  }

  #flush() {
    this.#socket.send(JSON.stringify(this.#waiting.splice(0, MOST_IN_A_BATCH)));
    this.#sentAt = performance.now();
    if (!this.#sentThisFrame) requestAnimationFrame(this.#nextFrame);
    this.#sentThisFrame = true;
  }

  #nextFrame = () => {
    if (performance.now() - this.#sentAt < SHORTEST_FRAME_MS) {
      requestAnimationFrame(this.#nextFrame);
      return;
    }
    this.#sentThisFrame = false;
    if (this.#connected && this.#waiting.length) this.#flush();
  };

  #check() {
    const now = performance.now();
    if (!this.#socket) {
      if (now >= this.#retryAt && !this.#diagnosing && !document.hidden) this.#retry();
    } else if (now - this.#heardAt > SILENCE_MS) {
      this.#lose("lost");
    } else if (this.#connected && now - this.#sentAt > HEARTBEAT_MS) {
      this.#flush();
    }
  }

  #lose(why) {
    if (!this.#socket) return;
    this.#close();
    this.#lostAt = performance.now();
    this.#closed = why === "closed";
    // Two tabs that both retried would take the seat from each other for ever.
    this.#retryAt = why === "replaced" ? Infinity : this.#lostAt + RETRY_MS;
    this.#onLost(why);
  }

  #close() {
    if (!this.#socket) return;
    this.#socket.onmessage = this.#socket.onclose = null;
    this.#socket.close();
    this.#socket = null;
    this.#waiting = [];
  }
}
