"""Brings the catalogs up to date with the source: `python -m tools.languages`. See docs/languages.md."""

import re
from collections.abc import Iterator
from io import BytesIO
from pathlib import Path

from babel.messages import Catalog, Message
from babel.messages.extract import extract_from_dir
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

from blockbuddies.assets import asset
from blockbuddies.core.language import ENGLISH, LANGUAGES

ROOT = Path(__file__).parent.parent
SOURCE, TRANSLATIONS = ROOT / "src" / "blockbuddies", ROOT / "translations"
TRANSLATED = [code for code in LANGUAGES if code != ENGLISH]
PLACEHOLDER = re.compile(r"\{[^{}]*\}|[{}]")
METHODS = [("**.py", "python"), ("assets/phone/**.js", "javascript")]
KEYWORDS = {"N_": None, "NC_": ((1, "c"), 2), "counted": (1, 2), "plural": (1, 2), "say": None}
HEADING = "# Machine-translated. Corrections are welcome: see docs/languages.md."


def template() -> Catalog:
    """Every marked text. A place is a file without a line, so that most edits change no catalog."""
    found = Catalog(project="Block Buddies")
    marked = extract_from_dir(SOURCE, METHODS, keywords=KEYWORDS, comment_tags=["Translators:"])
    for file, _, english, comments, context in marked:
        found.add(english, locations=[(Path(file).as_posix(), 0)], auto_comments=comments, context=context)
    return found


def read(language: str) -> Catalog:
    path = TRANSLATIONS / f"{language}.po"
    if not path.exists():
        return Catalog(language, header_comment=HEADING, project="Block Buddies", fuzzy=False)
    with path.open("rb") as file:
        return read_po(file, language, abort_invalid=True)


def compiled(catalog: Catalog) -> bytes:
    write_mo(file := BytesIO(), catalog)
    return file.getvalue()


def forms(text: str | tuple[str, ...] | list[str] | None) -> tuple[str, ...]:
    return (text,) if isinstance(text, str) else tuple(text or ("",))


def faults(catalog: Catalog) -> Iterator[str]:
    for message in catalog:
        if message.id and (fault := _fault(message, catalog.num_plurals)):
            yield f"{catalog.locale}: {forms(message.id)[0]!r} {fault}"


def _fault(message: Message, plurals: int) -> str:
    wanted, said = set(PLACEHOLDER.findall(forms(message.id)[-1])), forms(message.string)
    if not all(said) or message.fuzzy:
        return "is not translated"
    if message.pluralizable and len(said) != plurals:
        return f"needs {plurals} forms"
    if any(set(PLACEHOLDER.findall(form)) != wanted for form in said):
        return f"needs just these placeholders: {' '.join(sorted(wanted)) or 'none'}"
    return ""


def main() -> int:
    english, found = template(), list[str]()
    for language in TRANSLATED:
        catalog = read(language)
        catalog.update(english, no_fuzzy_matching=True, update_creation_date=False)
        with (TRANSLATIONS / f"{language}.po").open("wb") as file:
            write_po(file, catalog, width=110, sort_by_file=True, ignore_obsolete=True, include_lineno=False)
        asset("languages", f"{language}.mo").write_bytes(compiled(read(language)))
        found += faults(catalog)
    print(*found or ["Every catalog is whole."], sep="\n")
    return bool(found)


if __name__ == "__main__":
    raise SystemExit(main())
