"""Where scores live, and where their recordings go."""

from dataclasses import dataclass
from pathlib import Path

SCORES = Path(__file__).resolve().parent / "scores"
ASSETS = Path(__file__).resolve().parents[2] / "src" / "blockbuddies" / "assets"


@dataclass(frozen=True)
class Piece:
    source: Path
    output: Path


def find_pieces() -> dict[str, Piece]:
    """Every piece by name. scores/FOLDER/NAME.toml is rendered to assets/FOLDER/NAME.ogg."""
    return {
        source.stem: Piece(source, ASSETS / source.relative_to(SCORES).with_suffix(".ogg"))
        for source in sorted(SCORES.glob("*/*.toml"))
    }
