// Shows whichever layout the game's latest page calls for.
// A layout is `{node, update?, close?}`, built from a page and a way to send.

import { stayAwake } from "./awake.js";
import { CodeSheet } from "./codes.js";
import { controls } from "./controls.js";
import { tinted, write } from "./dom.js";
import { fitText } from "./fit.js";
import { SCRIPTS } from "./games.js"; // the server gathers it from the folders in games/
import { island } from "./island.js";
import { join } from "./join.js";
import { releaseKeys, watchFingers } from "./keys.js";
import { Link } from "./link.js";
import { menu, onlooker, sittingOut } from "./menu.js";
import { followMirror } from "./mirror.js";
import { freeSeats, ownSeats, showScores } from "./parts.js";
import { say } from "./say.js";
import { secrets } from "./secrets.js";
import { BuddySheet } from "./sheet.js";
import { ignoreStrayTaps } from "./stray-taps.js";

const NOTICES = {
  lost: [say("Reconnecting…"), say("Stay on the game's Wi-Fi.")],
  closed: [say("The game has closed"), say("Thanks for playing! When it is back, scan its new code.")],
  unreachable: [
    say("Can't reach the game"),
    say("Check that this phone is on the game's Wi-Fi. If the game was restarted, scan its new code."),
  ],
  restarted: [
    say("Scan the code again"),
    say("The game has a new address. If the big screen shows no code, choose “Phones” there."),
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

const MENUS = [menu, onlooker, sittingOut, join]; // the other layouts are played on

const main = document.querySelector("main");
const notice = document.querySelector("#notice");
const announcer = document.querySelector("#announcer");
const link = new Link(hear, explain);
const send = (...item) => link.send(...item);
const codes = new CodeSheet(link);
const sheet = new BuddySheet(send, () => codes.open());
const told = secrets();
main.append(told);
let layout = null;
let builtFor = "";
let fittedFor = "";

function builderOf(page) {
  const { party } = page;
  const seated = page.layout.shared || ownSeats(page).length > 0;
  if (party && !party.name) return join;
  if (party?.stage === "island") return island;
  if (party?.stage === "practice" && !seated) return sittingOut;
  if (!page.playing || !page.game) return menu;
  if (!seated) return party ? sittingOut : onlooker;
  return SCRIPTS[page.layout.script]?.build ?? controls;
}

/** What calls for new keys when it changes. Little does in play, since that lets go of the held ones. */
function signature(page, build) {
  if (build === island) return build.name;
  if (build === join) return JSON.stringify([page.buttons, freeSeats(page)]);
  const seats = (build === menu && !page.party) || build === onlooker ? page.seats : ownSeats(page);
  // A party's layouts follow their player's name and colour by themselves.
  const looks = seats.map(({ number, name, color, holder }) =>
    page.party ? number : [number, name, color, holder],
  );
  const tools = Boolean(seats[0]?.tools);
  return JSON.stringify([build.name, page.game, page.seating, Boolean(page.party), looks, tools]);
}

function show(page) {
  const build = builderOf(page);
  if (signature(page, build) !== builtFor) {
    clear();
    builtFor = signature(page, build);
    layout = build(page, send, sheet);
    layout.node.classList.toggle("play", !MENUS.includes(build));
    main.append(layout.node);
    document.documentElement.className = SCRIPTS[page.layout.script]?.skin ?? "";
  }
  const { party, prompt, buttons } = page;
  const seats = ownSeats(page);
  tinted(document.body, seats.length === 1 ? seats[0].color : (party?.color ?? ""));
  followMirror(page);
  layout.update?.(page);
  told.show(page);
  sheet.update(page);
  codes.update(page);
  showScores(main, page);
  for (const each of main.querySelectorAll(".starts")) each.disabled = party?.may_start === false;
  write(announcer, party?.hint ? [party.status, party.hint].filter(Boolean).join("\n") : prompt);
  notice.hidden = true;
  // Fitting is too slow for every page of a game that sends one each frame.
  const words = JSON.stringify([main.textContent, party, buttons]);
  if (words !== fittedFor) fitText();
  fittedFor = words;
  stayAwake(true);
}

function clear() {
  releaseKeys();
  layout?.close?.();
  layout?.node.remove();
  layout = null;
  builtFor = fittedFor = "";
}

function hear({ page, buzz, code }) {
  if (page) show(page);
  if (code) codes.receive(code);
  if (buzz) navigator.vibrate?.(buzz);
}

function explain(why) {
  clear();
  told.show({});
  sheet.reset();
  codes.suspend();
  write(announcer, "");
  [notice.firstElementChild.textContent, notice.lastElementChild.textContent] = NOTICES[why];
  notice.hidden = false;
  stayAwake(why === "lost" || why === "full"); // both pass by themselves
}

function fitToScreen() {
  document.body.style.setProperty("--height", `${document.body.clientHeight}px`);
  fitText();
}

notice.addEventListener("pointerdown", () => link.retryNow());
new ResizeObserver(fitToScreen).observe(document.body);
document.fonts.load("600 20px Fredoka").then(fitText, fitText);
watchFingers();
ignoreStrayTaps();
// A thumb near the screen's edge easily swipes Back. That closes the sheet, and only a second one leaves.
addEventListener("pointerup", () => history.state || history.pushState("playing", ""));
addEventListener("popstate", () => {
  sheet.close();
  codes.close();
});
