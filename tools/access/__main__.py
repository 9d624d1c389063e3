"""Prints the figures of docs/access.md, and exits with 1 if one is beyond its limit.

Run `python -m tools.access flashing|contrast|motion [GAME...]` from the top of the repository, on a display.
`python -m tools.access phone` needs chromium instead.
"""

import argparse
import os
import sys
import tempfile

from msgspec.structs import replace

from blockbuddies.app.app import App
from blockbuddies.app.window import Window
from blockbuddies.catalog import GAMES
from blockbuddies.storage.files import HOME
from tools.access import contrast, flashing, phone, scenes

SIZES = {"flashing": (320, 180), "motion": (320, 180), "contrast": (1280, 720)}


def measure(app: App, what: str, recording: scenes.Recording, seconds: int) -> tuple[bool, str]:
    """Whether it is within the limit, and the figure in words."""
    if what == "flashing":
        share = scenes.flashing(app, recording, seconds)
        return share < flashing.LIMIT, f"{share:6.1%} of a patch flashes"
    if what == "motion":
        share = scenes.motion(app, recording)
        return share < scenes.MOST_MOTION, f"{share:6.1%} of the picture moves by itself"
    found = sorted(scenes.readings(app, recording))
    faint = {each.text: f"{each.contrast:.1f}" for each in reversed(found) if each.contrast < contrast.LEAST}
    return not faint, f"{found[0].contrast:5.1f} at least, of {len(found)} texts {faint or ''}"


def measure_phone(quick: bool) -> int:
    failures = 0
    for name, found in phone.rounds(quick):
        faint = sorted(each for each in found if each.contrast < contrast.LEAST)
        failures += len(faint)
        figure = f"{min(found).contrast:5.1f} at least, of {len(found)} texts"
        print(f"{'FAIL' if faint else 'ok  '} {name:40} {figure}", flush=True)
        for each in faint:
            print(f"     {each.contrast:4.1f} {each.text}")
    return 1 if failures else 0


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("what", choices=[*SIZES, "phone"])
    parser.add_argument("games", nargs="*", metavar="GAME")
    parser.add_argument("--seconds", type=int, default=4, help="of each match, for flashing")
    parser.add_argument("--graphics", choices=("low", "high", "best"), default="best")
    parser.add_argument("--quick", action="store_true", help="one arena of each mode, or one colour")
    parser.add_argument("--reduced-motion", action="store_true")
    options, failures = parser.parse_intermixed_args(), 0
    if options.what == "phone":
        return measure_phone(options.quick)
    with tempfile.TemporaryDirectory() as home:
        os.environ[HOME] = home
        window = Window(SIZES[options.what], vsync=False, sound=False)
        app = App(window, GAMES, personal=False, graphics=options.graphics)
        settings = app.ui.settings
        settings.current = replace(
            settings.current,
            reduced_motion=options.reduced_motion or options.what == "motion",
            touch_panel="off",
        )
        games = [GAMES[name] for name in options.games or GAMES]
        for scene in (each for game in games for each in scenes.scenes_of(game, not options.quick)):
            passed, figure = measure(app, options.what, scenes.record(scene.setup), options.seconds)
            failures += not passed
            print(f"{'ok  ' if passed else 'FAIL'} {scene.name:40} {figure}", flush=True)
        app.close()
    return 1 if failures else 0


if __name__ == "__main__":
    sys.exit(main())
