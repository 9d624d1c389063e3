// The page's own words, in the browser's language.

import { WORDS } from "./catalog.js"; // the server makes it

/** `english` must be one literal in double quotes, which is how the server and Babel find it. */
export function say(english, values = {}) {
  return (WORDS[english] ?? english).replace(/\{(\w+)\}/g, (_, name) => values[name]);
}
