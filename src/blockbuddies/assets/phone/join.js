// What a phone with no player shows in a party.

import { box, element, icon, tinted } from "./dom.js";
import { key } from "./keys.js";
import { freeSeats } from "./parts.js";
import { say } from "./say.js";

function title(words) {
  return element("h1", "fitted", words);
}

export function join(page, send) {
  const joinKeys = (classes, ...content) =>
    page.buttons.includes("join") ? [key("Join", classes, content, () => send("choose", "join"))] : [];
  const people = freeSeats(page).map(({ number, name, color }) =>
    tinted(
      key(`Seat ${number}`, "bright", [name], () => send("sit", number)),
      color,
    ),
  );
  if (people.length) {
    const parts = [
      title(say("Who are you?")),
      box("people", ...people),
      ...joinKeys("", icon("plus"), say("Someone new")),
    ];
    return { node: box("join choosing", ...parts) };
  }
  const parts = page.buttons.includes("join")
    ? [title(say("Join the party")), ...joinKeys("go", say("Join"))]
    : [title(say("The party is full")), element("p", "", say("You will get in as soon as someone leaves."))];
  return { node: box("join", box("logo"), ...parts) };
}
