"""The command line: `python -m tools.synth [NAME...]`."""

import argparse
import sys

from . import ogg
from .library import find_pieces
from .mixer import render
from .score import load_score
from .signals import SAMPLE_RATE, peak_db, rms_db
from .table import ScoreError


def main(arguments: list[str] | None = None) -> None:
    pieces = find_pieces()
    parser = argparse.ArgumentParser(prog="python -m tools.synth", description="Render scores to OGG Vorbis.")
    parser.add_argument("names", nargs="*", metavar="NAME", help="pieces to render (default: all)")
    names = parser.parse_args(arguments).names
    for name in names:
        if name not in pieces:
            parser.error(f"no piece is called {name!r}; choose from {', '.join(pieces)}")

    for name in names or pieces:
        piece = pieces[name]
        try:
            score = load_score(piece.source)
        except ScoreError as error:
            sys.exit(str(error))
        changed = ogg.save(piece.output, render(score), lofi=score.lofi is not None)
        # Encoding moves the peaks a little, so report what the game will play.
        heard = ogg.load(piece.output)
        print(
            f"{name:<12} {len(heard) / SAMPLE_RATE:6.2f} s  peak {peak_db(heard):5.1f} dB"
            f"  RMS {rms_db(heard):5.1f} dB  {piece.output.stat().st_size / 1000:4.0f} kB"
            f"  {'written' if changed else 'unchanged'}"
        )


if __name__ == "__main__":
    main()
