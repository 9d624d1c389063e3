// Makes text smaller where a translation or a name is too long for its place.

const SMALLEST_TEXT = 9;
const MARGIN = 0.06; // of a key's width, which its words leave free on each side
const WIDEST_MARGIN = 8;

function overflows(node) {
  return node.scrollWidth > node.clientWidth + 1 || node.scrollHeight > node.clientHeight + 1;
}

/** Whether a key's words come too near its edges. */
function crowds(key) {
  const { width, left, right, top, bottom } = key.getBoundingClientRect();
  const margin = Math.min(MARGIN * width, WIDEST_MARGIN);
  const texts = document.createTreeWalker(key, NodeFilter.SHOW_TEXT);
  const range = document.createRange();
  while (texts.nextNode()) {
    range.selectNode(texts.currentNode);
    const text = range.getBoundingClientRect();
    const cutShort = getComputedStyle(texts.currentNode.parentNode).textOverflow === "ellipsis";
    if (!text.width || cutShort) continue;
    if (text.left < left + margin || text.right > right - margin) return true;
    if (text.top < top || text.bottom > bottom) return true;
  }
  return false;
}

export function fitText() {
  for (const node of document.querySelectorAll(".key, .fitted")) {
    node.style.fontSize = "";
    if (!node.offsetWidth || !node.textContent) continue;
    let size = Number.parseFloat(getComputedStyle(node).fontSize);
    while (size > SMALLEST_TEXT && (overflows(node) || (node.matches(".key") && crowds(node))))
      node.style.fontSize = `${--size}px`;
  }
}
