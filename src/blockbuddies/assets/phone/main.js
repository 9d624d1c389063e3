// Shows whichever layout the game's latest page calls for.
// A layout is `{node, update?, close?}`, built from a page and a way to send.

import { stayAwake } from "./awake.js";
import { controls } from "./controls.js";
import { tinted } from "./dom.js";
import { SCRIPTS } from "./games.js"; // the server gathers it from the folders in games/
import { fitKeys, releaseKeys, watchFingers } from "./keys.js";
import { Link } from "./link.js";
import { menu, onlooker } from "./menu.js";
import { ownSeats, showScores } from "./parts.js";
import { BuddySheet, door, island, readyKey } from "./party.js";
import { say } from "./say.js";

const NOTICES = {
  lost: [say("Reconnecting…"), say("Stay on the game's Wi-Fi.")],
  closed: [say("The game has closed"), say("Thanks for playing! When it is back, scan its new code.")],
  unreachable: [
    say("Can't reach the game"),
    say("Check that this phone is on the game's Wi-Fi. If the game was restarted, scan its new code."),
  ],
  restarted: [
    say("Scan the code again"),
    say("The game has a new address. Choose “Phones” on the big screen to see it."),
  ],
  blocked: [
    say("This browser can't connect"),
    say(
      "Try another browser, and switch off any VPN. On an iPhone, switch off iCloud Private Relay, or “Limit IP Address Tracking” for this Wi-Fi, and restart Safari.",
    ),
  ],
  full: [say("The game is full"), say("Eight phones are here. You will get in as soon as one leaves.")],
  replaced: [say("Playing in another tab"), say("Tap to play here instead.")],
};

const main = document.querySelector("main");
const notice = document.querySelector("#notice");
const link = new Link(hear, explain);
const send = (...item) => link.send(...item);
const sheet = new BuddySheet(send);
const ready = readyKey(send);
let layout = null;
let builtFor = "";

function builderOf(page) {
  if (page.party && !page.party.picture.length) return door;
  if (page.party?.stage === "island") return island;
  if (!page.playing || !page.game) return menu;
  if (!page.layout.shared && !ownSeats(page).length) return onlooker;
  return SCRIPTS[page.layout.script]?.build ?? controls;
}

/** What calls for new keys when it changes. Little does in play, since that lets go of the held ones. */
function signature(page, build) {
  if (build === island) return build.name;
  if (build === door)
    return JSON.stringify([
      page.party.stage,
      page.buttons,
      page.seats.filter((seat) => seat.holder === "free"),
    ]);
  const seats = (build === menu && !page.party) || build === onlooker ? page.seats : ownSeats(page);
  const looks = seats.map(({ number, name, color, holder }) => [number, name, color, holder]);
  return JSON.stringify([build.name, page.game, page.seating, looks, Boolean(seats[0]?.tools)]);
}

function show(page) {
  const build = builderOf(page);
  const fresh = signature(page, build) !== builtFor;
  if (fresh) {
    clear();
    builtFor = signature(page, build);
    layout = build(page, send, sheet);
    main.append(layout.node);
    document.documentElement.className = SCRIPTS[page.layout.script]?.skin ?? "";
    ready.classList.toggle("below-bar", layout.node.matches(".controls"));
  }
  const seats = ownSeats(page);
  tinted(document.body, seats.length === 1 ? seats[0].color : "");
  layout.update?.(page);
  sheet.update(page);
  ready.show(page);
  showScores(main, page);
  if (fresh) fitKeys();
  notice.hidden = true;
  stayAwake(true);
}

function clear() {
  releaseKeys();
  layout?.close?.();
  layout?.node.remove();
  layout = null;
  builtFor = "";
}

function hear({ page, buzz }) {
  if (page) show(page);
  if (buzz) navigator.vibrate?.(buzz);
}

function explain(why) {
  clear();
  sheet.hide();
  ready.hidden = true;
  [notice.firstElementChild.textContent, notice.lastElementChild.textContent] = NOTICES[why];
  notice.hidden = false;
  stayAwake(why === "lost" || why === "full"); // both pass by themselves
}

function fitToScreen() {
  document.body.style.setProperty("--height", `${document.body.clientHeight}px`);
  fitKeys();
}

notice.addEventListener("pointerdown", () => link.retryNow());
new ResizeObserver(fitToScreen).observe(document.body);
document.fonts.load("600 20px Fredoka").then(fitKeys, fitKeys);
watchFingers();
