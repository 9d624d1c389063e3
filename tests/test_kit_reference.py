"""docs/kit-reference.md has every public name as the code has it. A failure prints the lines to paste."""

import re

import pytest

from blockbuddies import kit, testing
from tests.manual import DOCS
from tests.signatures import signature

PAGE = (DOCS / "kit-reference.md").read_text("utf-8")


def entries():
    """The signature that begins each item of a list, and each block of code as one line, by name."""
    blocks = [
        " ".join(re.sub("  #.*", "", block).split()).replace("( ", "(").replace(", )", ")")
        for block in re.findall(r"```python\n(.*?)```", PAGE, re.S)
    ]
    found = [*re.findall(r"(?m)^- `([^`]+)`", PAGE), *blocks]
    return {re.match(r"(?:class )?([\w.]+)", each)[1]: each for each in found}


def public_names():
    """Each with its module. Of the kit's classes, the members that are public are those on the page."""
    own = [
        name
        for name, value in vars(testing).items()
        if getattr(value, "__module__", "") == testing.__name__ and callable(value) and name[0] != "_"
    ]
    members = [f"Play.{name}" for name in vars(testing.Play) if name[0] != "_"]
    listed = [name for name in entries() if name.partition(".")[0] in kit.__all__]
    return dict.fromkeys([*kit.__all__, *listed], kit) | dict.fromkeys([*own, *members], testing)


def test_every_public_name_has_its_real_signature():
    on_the_page = entries()
    real = {name: signature(module, name) for name, module in public_names().items()}
    if missing := [f"- `{line}`" for name, line in real.items() if on_the_page.get(name) != line]:
        pytest.fail("\n".join(["docs/kit-reference.md lacks, or differs from:", *missing]), pytrace=False)


def test_it_lists_nothing_that_is_not_public():
    assert entries().keys() - public_names().keys() == set()
