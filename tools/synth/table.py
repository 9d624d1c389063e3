"""Checked reading of TOML tables, with errors that say where the mistake is."""

from dataclasses import dataclass
from typing import Any


class ScoreError(ValueError):
    """A mistake in a score. The message says where it is."""


@dataclass(frozen=True)
class Table:
    entries: dict[str, Any]
    place: str  # such as "blocks.toml, track bass"

    def error(self, problem: str) -> ScoreError:
        return ScoreError(f"{self.place}: {problem}")

    def allow_only(self, *keys: str) -> None:
        """Refuse other keys, so that a misspelt one is not silently ignored."""
        for key in self.entries:
            if key not in keys:
                raise self.error(f"unknown key {key!r}; choose from {', '.join(keys)}")

    def number(self, key: str, low: float, high: float, default: float | None = None) -> float:
        value = self.entries.get(key, default)
        if isinstance(value, bool) or not isinstance(value, int | float) or not low <= value <= high:
            raise self.error(f"{key} must be a number from {low} to {high}")
        return float(value)

    def count(self, key: str, default: int) -> int:
        value = self.entries.get(key, default)
        if type(value) is not int or value < 1:
            raise self.error(f"{key} must be a whole number above 0")
        return value

    def text(self, key: str) -> str:
        value = self.entries.get(key)
        if not isinstance(value, str) or not value.strip():
            raise self.error(f"{key} must be a string with something in it")
        return value

    def table(self, key: str, place: str | None = None) -> "Table":
        """The table under `key`, which is empty if the key is absent."""
        value = self.entries.get(key, {})
        if not isinstance(value, dict):
            raise self.error(f"{key} must be a table")
        return Table(value, f"{self.place}, {place or key}")

    def tables(self, key: str, noun: str) -> dict[str, "Table"]:
        """The tables `[key.NAME]` by name. Errors call each one "`noun` NAME"."""
        group = Table(self.table(key).entries, self.place)
        return {name: group.table(name, f"{noun} {name}") for name in group.entries}
