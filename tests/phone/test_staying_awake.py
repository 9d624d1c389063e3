"""The page keeps a phone awake by playing a video.

No test here has a screen that locks. The stand-in is the rule by which each engine's source holds it on.
"""

from contextlib import closing

import pytest

from tests.phone.handset import Handset, show_on
from tests.phone.pages import ISLAND

pytestmark = pytest.mark.xdist_group("the phone page")

PLAYING = "video && !video.paused && video.videoWidth > 0 && video.webkitAudioDecodedByteCount > 0"
# Chromium asks that it covers a fifth of the page, and Firefox that it has a sound track.
ON_ANDROID = f"{PLAYING} && video.offsetWidth * video.offsetHeight > innerWidth * innerHeight / 5"
ON_AN_IPHONE = f"{PLAYING} && !video.muted && !video.loop && video.playsInline"
# Safari plays a video with sound only if a touch starts it.
AS_SAFARI = """
Object.defineProperty(navigator, "vendor", { value: "Apple Computer, Inc." });
const play = HTMLMediaElement.prototype.play;
HTMLMediaElement.prototype.play = function () {
    return this.muted || window.event?.type === "touchend" ? play.call(this) : Promise.reject(new Error());
};
"""


def until(phone, condition):
    for _ in range(400):
        if phone.tab.evaluate(f"{{ const video = document.querySelector('video'); {condition} }}"):
            return
        phone.tab.wait_for_timeout(25)
    pytest.fail(f"never {condition}")


def test_an_untouched_android_stays_awake_until_the_game_closes(server, phone, show):
    show(ISLAND)
    until(phone, ON_ANDROID)
    until(phone, "video.muted")  # or the phone's music would stop
    server.close()
    until(phone, "video.paused")


def test_an_iphone_stays_awake_from_its_first_touch_and_past_the_videos_end(browser, server, heard):
    with closing(Handset(browser, server.url, script=AS_SAFARI)) as phone:
        heard()
        show_on(server, phone, ISLAND)
        phone.tap("stick 1")
        until(phone, ON_AN_IPHONE)
        until(phone, "video.currentTime = video.duration - 1.5")
        until(phone, f"video.currentTime < 1 && {ON_AN_IPHONE}")
