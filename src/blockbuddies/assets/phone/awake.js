// Keeps the screen on by playing an unseen, silent video, since plain HTTP has no wake lock.

import { element } from "./dom.js";
import { VIDEO } from "./video.js"; // the server makes it from awake.mp4

const REWIND_AT_SECONDS = 5;

const video = element("video", "awake");
let wanted = false;

function play() {
  // Safari refuses until a touch, which tries again.
  if (wanted && video.paused) video.play().catch(() => {});
}

export function stayAwake(awake) {
  wanted = awake;
  if (awake) play();
  else video.pause();
}

// Safari sleeps through a muted video. Elsewhere a muted one needs no touch, and leaves any music playing.
video.muted = !navigator.vendor.startsWith("Apple");
if (navigator.audioSession) navigator.audioSession.type = "ambient"; // so does this, in a newer Safari
// Safari also sleeps through one that has `loop` set.
video.ontimeupdate = () => {
  if (video.currentTime > REWIND_AT_SECONDS) video.currentTime = 0;
};
Object.assign(video, { playsInline: true, disableRemotePlayback: true, src: VIDEO });
video.setAttribute("aria-hidden", "true");
document.body.prepend(video);
for (const type of ["touchend", "click"]) addEventListener(type, play);
