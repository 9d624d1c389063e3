"""Reads what the manual says of a format, so that tests hold it to real output and the two cannot drift.

A key is a word in backticks, or a key of an example in backticks. To document a new one, name it in its row.
"""

import json
import re
from pathlib import Path

DOCS = Path(__file__).parents[1] / "docs"
KEY = r"[a-z][a-z0-9_]*"  # any other key is data, such as a player's name or a level's number


def section(heading, page="reference.md"):
    """As far as the next heading of any level."""
    [text] = re.findall(
        rf"(?ms)^#+ {re.escape(heading)}\n(.*?)(?=^##+ |\Z)", (DOCS / page).read_text("utf-8")
    )
    return text


def table(text, *headings):
    """The rows, as lists of cells, of the one table whose first columns have these headings."""
    top = re.escape(f"| {' | '.join(headings)} |".replace("  ", " "))
    [body] = re.findall(rf"(?m)^{top}.*\n.*\n((?:\|.*\n)+)", text)
    return [[cell.strip() for cell in re.split(r"(?<!\\)\|", row)[1:-1]] for row in body.splitlines()]


def paragraph(text, opening):
    [found] = (each for each in text.split("\n\n") if each.strip().startswith(opening))
    return found


def code_block(text):
    [found] = re.findall(r"(?s)```\w+\n(.*?)```", text)
    return found


def quoted(text):
    return re.findall(r"`([^`]+)`", text)


def words(text):
    return {each for each in quoted(text) if re.fullmatch(KEY, each)}


def example(text):
    """JSON as the manual writes it, with `...` for more of the same, and a bare word for a number."""
    bare_word = r'("[^"]*")|\b(?!true|false|null)[a-z]+\b'
    return json.loads(re.sub(bare_word, lambda found: found[1] or "0", text.replace(", ...", "")))


def examples(text):
    return [example(each) for each in quoted(text) if each[0] in "[{"]


def parts(value):
    """A JSON value and all that is in it, at any depth."""
    yield value
    if isinstance(value, dict | list):
        for each in value.values() if isinstance(value, dict) else value:
            yield from parts(each)


def keys_in(value):
    return {key for each in parts(value) if isinstance(each, dict) for key in each if re.fullmatch(KEY, key)}


def shape(value):
    """Its keys and types. A list has each shape once, unless it mixes numbers and text, as a row does."""
    if isinstance(value, dict):
        return frozenset((key if re.fullmatch(KEY, key) else "", shape(each)) for key, each in value.items())
    if isinstance(value, list):
        shapes = tuple(map(shape, value))
        return shapes if {int, str} <= set(shapes) else ("list of", frozenset(shapes))
    return type(value)


def assert_inside_as_described(values, description, other_keys=()):
    """Every key in the values is in the description, and each of its words and examples is in the values."""
    found, named = list(parts(values)), words(description) | keys_in(examples(description))
    undocumented = keys_in(values) - named
    assert not undocumented, f"{undocumented} should be in: {description}"
    missing = named - keys_in(values) - {each for each in found if isinstance(each, str)} - set(other_keys)
    assert not missing, f"{missing} is only in the manual, in: {description}"
    # An example may be of a single item, since the others can have a null or an optional key.
    found += [[item] for each in found if isinstance(each, list) for item in each]
    found += [{key: item} for each in found if isinstance(each, dict) for key, item in each.items()]
    for each in examples(description):
        assert shape(each) in set(map(shape, found)), f"nothing has the shape of {each}"


def assert_as_in_the_table(document, rows, besides=()):
    """Each row names keys of a JSON object, and describes their values. The prose gives those `besides`."""
    named = {key for keys, _ in rows for key in words(keys)} | set(besides)
    assert document.keys() == named, f"in only the manual or only the output: {document.keys() ^ named}"
    for keys, description in rows:
        assert_inside_as_described([document[key] for key in words(keys)], description, document.keys())
