"""Eight pages in Chromium run a whole evening of the real program. Nobody touches the computer."""

import json
import time
from contextlib import ExitStack, suppress

from tests.phone.handset import SIDEWAYS, Handset, chromium
from tests.window.program import wait_for
from tests.window.watched import Watched

NAMES = [f"<i>{letter}&ë" for letter in "ABCDEFGH"]
STRAY_TAP_SECONDS = 1.6


class Evening:
    def __init__(self, browser, folder, closing):
        self.folder, self._closing = folder, closing
        self.start(round_ticks=420)
        self.phones = [Handset(browser, self.url, SIDEWAYS) for _ in NAMES]

    def start(self, round_ticks):
        self.game = Watched(self.folder, "party", "--phones", "127.0.0.1", round_ticks=round_ticks)
        self._closing.callback(self.game.process.kill)
        self.url = self.game.printed()

    def stored(self, name):
        return json.loads((self.folder / f"{name}.json").read_text())

    def reaches(self, phase):
        wait_for(lambda: self.game.seen["phase"] == phase)

    def says(self, number, words):
        wait_for(lambda: words in self.phones[number].tab.inner_text("body"))

    def everyone_is_themselves(self):
        for number, name in enumerate(NAMES):
            self.is_shown_as(number, name)

    def is_shown_as(self, number, name):
        wait_for(lambda: self.phones[number].tab.locator(".mine .name").all_inner_texts() == [name])

    def scan_anew(self, number):
        """If the game has another port now, the browser has no token for it, and the page has to ask."""
        phone = self.phones[number]
        phone.tab.goto(self.url)
        wait_for(lambda: phone.has("My buddy") or phone.shows(".people"))
        if not phone.has("My buddy"):
            phone.tab.locator(".people").get_by_text(NAMES[number]).tap()
        self.is_shown_as(number, NAMES[number])

    def lose(self, number):
        self.phones[number].tab.goto("about:blank")
        wait_for(lambda: self.game.seen["away"] == [NAMES[number]])

    def find(self, number):
        self.phones[number].tab.goto(self.url)
        self.is_shown_as(number, NAMES[number])
        wait_for(lambda: not self.game.seen["away"])

    def lose_and_find(self, number):
        self.lose(number)
        self.find(number)

    def tap_if_shown(self, number, key):
        """The standings and the gates go on by themselves, so a key may go while the finger is on its way."""
        with suppress(TypeError):  # it has no place on the page
            if self.phones[number].has(key):
                self.phones[number].tap(key)

    def tap_until(self, condition, *keys, number=0):
        """As a person would: again after a rest, if a card was not yet listening."""
        for _ in range(40):
            for key in keys:
                self.tap_if_shown(number, key)
            rested = time.monotonic() + STRAY_TAP_SECONDS
            while time.monotonic() < rested:
                if condition():
                    return
                time.sleep(0.05)
        raise AssertionError(f"it never happened: {self.game.seen}")

    def start_until(self, phase, number=0):
        self.tap_until(lambda: self.game.seen["phase"] == phase, "Start", number=number)

    def steer_to(self, button):
        """By the phone's arrows, as the big screen shows the way."""
        while (seen := self.game.seen)["focus"] != button:
            (x, y, _), (goal_x, goal_y, _) = seen["buttons"][seen["focus"]], seen["buttons"][button]
            across, down = "right" if goal_x > x else "left", "down" if goal_y > y else "up"
            self.tap_until(
                lambda: self.game.seen["focus"] != seen["focus"], down if abs(goal_y - y) > 4 else across
            )

    def choose(self, button):
        self.steer_to(button)
        before = self.game.seen
        self.tap_until(lambda: self.game.seen != before, "OK")

    def get_ready(self, *numbers):
        for number in numbers:
            wait_for(lambda n=number: self.phones[n].has("Ready"))
            self.tap_until(lambda n=number: not self.phones[n].has("Ready"), "Ready", number=number)

    def vote(self, number):
        """By running straight ahead."""
        phone = self.phones[number]
        wait_for(lambda: phone.has(f"stick {number + 1}"))
        phone.hold(f"stick {number + 1}")
        phone.lean(f"stick {number + 1}", 0, -50)
        self.says(number, "You chose")
        phone.lift(f"stick {number + 1}")

    def pass_the_gates(self):
        """Nobody minds what comes next."""
        self.tap_until(lambda: self.game.seen["phase"] in ("Voting", "Practice"), "Start")
        for _ in range(120):
            if (seen := self.game.seen)["phase"] == "Practice":
                return
            for name in seen["awaited"]:
                self.tap_if_shown(NAMES.index(name), "Start")
            time.sleep(STRAY_TAP_SECONDS)
        raise AssertionError(f"it never happened: {self.game.seen}")

    def play(self):
        self.get_ready(*range(8))
        self.reaches("Result")


def type_names_at_once(phones):
    for phone in phones:
        wait_for(lambda each=phone: each.has("My buddy"))
        phone.tap("My buddy")
        phone.tab.tap("input")
    for part in (slice(4), slice(4, None)):  # and each hears of the others' names as it types
        for phone, name in zip(phones, NAMES, strict=True):
            phone.tab.keyboard.type(name[part])
            if part.start:
                phone.tap("Done")


def test_they_join_lose_one_in_every_phase_resume_after_a_kill_and_reach_the_podium(display, tmp_path):
    with chromium() as browser, ExitStack() as closing:
        evening = Evening(browser, tmp_path / "data", closing)
        phones = evening.phones
        type_names_at_once(phones)
        evening.everyone_is_themselves()
        evening.says(0, "Tap Start when everyone is here")
        evening.lose_and_find(1)
        evening.tap_until(lambda: "short" in evening.game.seen["buttons"], "Start")
        evening.choose("short")
        evening.start_until("Voting")
        evening.says(1, "Run into a gate to vote")
        evening.lose_and_find(1)
        evening.vote(0)
        evening.reaches("Practice")

        evening.lose(2)
        evening.get_ready(0, 1, 3, 4, 5, 6, 7)
        evening.says(0, f"Waiting for {NAMES[2]}")
        evening.find(2)
        evening.get_ready(2)
        evening.reaches("Playing")
        evening.lose(3)
        evening.says(0, f"Waiting for {NAMES[3]}")
        evening.find(3)
        evening.tap_until(lambda: not evening.game.seen["buttons"], "Start")
        evening.reaches("Result")
        evening.lose_and_find(4)
        evening.says(4, ": +")
        evening.start_until("Standings")
        evening.lose_and_find(5)
        evening.says(5, "point")

        before = evening.stored("cup")
        evening.game.kill()
        # So that there is a bonus award to pay, whichever games come.
        (evening.folder / "cup.json").write_text(
            json.dumps(before | {"feats": {before["aims"][0]: {"0": 1}}})
        )
        evening.start(round_ticks=6)
        for number in range(8):
            evening.scan_anew(number)
        evening.lose_and_find(6)
        evening.says(0, "Tap Start to resume the cup")
        evening.pass_the_gates()
        while len(evening.stored("cup")["results"]) < len(before["fixtures"]) - 1:
            evening.play()
            evening.pass_the_gates()
        evening.play()
        evening.start_until("Surprises")
        evening.lose_and_find(7)
        evening.start_until("Podium")
        evening.lose_and_find(0)

        cup, records = evening.stored("cup"), evening.stored("records")["names"]
        assert (cup["players"], cup["results"][:1]) == (before["players"], before["results"])
        assert not any(fixture["absent"] for fixture in cup["fixtures"])
        for number, name in enumerate(NAMES):
            record = records.pop(name)
            evening.says(number, "You won" if record["cup_wins"] else f"with {record['best_points']} point")
        assert records == {}
        evening.game.kill()
        for phone in phones:
            phone.close()
