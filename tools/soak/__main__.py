"""python -m tools.soak [--minutes M | --steps N] [--seed S] [--only WORD...]. It needs Linux and Xvfb."""

import argparse
import faulthandler
import random
import sys
import time
import traceback

from tools.soak.sandbox import sandbox


def main() -> int:
    parser = argparse.ArgumentParser(
        prog="python -m tools.soak", description=sys.modules["tools.soak"].__doc__
    )
    length = parser.add_mutually_exclusive_group()
    length.add_argument("--minutes", type=float, default=30, metavar="M", help="default: 30")
    length.add_argument("--steps", type=int, metavar="N", help="stop after the errand that passes N")
    parser.add_argument("--seed", type=int, default=random.randrange(10**6), metavar="S")
    parser.add_argument("--only", nargs="+", default=(), metavar="WORD", help="such as course, or homes")
    options = parser.parse_args()
    print(f"seed {options.seed}", flush=True)
    faulthandler.enable()
    with sandbox():
        from tools.soak.run import Soak

        soak, end = Soak(options.seed, options.only), time.monotonic() + options.minutes * 60
        try:
            soak.run(lambda: soak.monkey.steps >= options.steps if options.steps else time.monotonic() >= end)
        except Exception:
            print(*soak.monkey.diary, traceback.format_exc(), sep="\n")
            print(f"The soak failed with seed {options.seed}.")
            return 1
    print("The soak passed.")
    return 0


if __name__ == "__main__":
    sys.exit(main())
