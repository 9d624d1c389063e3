"""Text for players, which is translated as it is shown. See docs/languages.md."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Mapping
from functools import cache, partial
from gettext import GNUTranslations, NullTranslations

from blockbuddies.assets import asset

ENGLISH = "en"
# Each in its own words.
LANGUAGES = {
    ENGLISH: "English",
    "de": "Deutsch",
    "es": "Español",
    "fr": "Français",
    "it": "Italiano",
    "pl": "Polski",
    "pt_BR": "Português",
    "ru": "Русский",
    "uk": "Українська",
    "ja": "日本語",
    "ko": "한국어",
    "zh_CN": "简体中文",
    "zh_TW": "繁體中文",
}

_TRADITIONAL_CHINESE = {"hant", "cht", "tw", "hk", "mo"}  # its script, Windows' name for that, and places

_shown = ENGLISH


class Text(str):
    """A string in English that can say itself in another language.

    Logs, reports and tests read it as the English. Any string operation gives plain English back, so make a
    longer text with `N_` or `joined`. A plain string, such as a player's name, is never translated.
    """

    template: Callable[[NullTranslations], str]
    values: Mapping[str, object]

    def __str__(self) -> str:
        """So that it comes out of an exception as it went in."""
        return self

    def __reduce__(self) -> tuple[type[str], tuple[str]]:
        """Another process gets the English."""
        return str, (english(self),)


def _text(template: Callable[[NullTranslations], str], values: Mapping[str, object]) -> Text:
    text = Text(template(catalog(ENGLISH)).format_map(values))
    text.template, text.values = template, values
    return text


def N_(english: str, /, **values: object) -> Text:  # noqa: N802, gettext's name for "translate it later"
    """One whole sentence or label, with a `{name}` in it for each value."""
    return _text(lambda words: words.gettext(english), values)


def NC_(context: str, english: str, /, **values: object) -> Text:  # noqa: N802
    """For English that has several meanings."""
    return _text(lambda words: words.pgettext(context, english), values)


def counted(one: str, several: str, count: int, /, **values: object) -> Text:
    """A text whose grammar depends on its `{count}`."""
    return _text(lambda words: words.ngettext(one, several, count), {"count": count, **values})


def plural(one: str, several: str, /) -> Callable[[int], Text]:
    """The same, for a count that is not known yet."""
    return partial(counted, one, several)


def recalled(english: str) -> str:
    """Stored English, which is translated if it is one of the game's own texts."""
    return english and N_(english.replace("{", "{{").replace("}", "}}"))


def joined(separator: str, parts: Iterable[object]) -> Text:
    """Texts that each stand alone, such as sentences or a list's items. Empty ones are left out."""
    values = {f"part{number}": part for number, part in enumerate(parts) if part != ""}
    template = "{separator}".join(f"{{{name}}}" for name in values)
    return _text(lambda words: template, {"separator": separator, **values})


def with_values(text: Text, change: Callable[[str], str]) -> Text:
    """The same text, with a change made to each string that is put into it."""
    values = {name: change(each) if isinstance(each, str) else each for name, each in text.values.items()}
    return _text(text.template, values)


def translated(text: str, language: str | None = None) -> str:
    """As a plain string, by default in the language of the screen. Widgets call this, so screens need not."""
    if not isinstance(text, Text):
        return text
    values = {
        name: translated(each, language) if isinstance(each, str) else each
        for name, each in text.values.items()
    }
    return text.template(catalog(language or _shown)).format(**values)


def english(text: str) -> str:
    """As a plain string, for a file or a report."""
    return translated(text, ENGLISH)


def shown_language() -> str:
    return _shown


def show_in(language: str) -> None:
    global _shown
    _shown = language


def closest(wanted: Iterable[str]) -> str | None:
    """The first that the game speaks, of codes as systems and browsers write them: `zh-Hans`, `de_AT.UTF-8`.

    As in gettext, `de_AT` is `de`, but `pt_PT` is not `pt_BR`. Such a near miss is the last resort.
    """
    spoken = {code.partition("_")[0]: code for code in LANGUAGES}
    near_misses: list[str] = []
    for code in wanted:
        language, *details = re.split("[-_.@]", code.strip().lower())
        if language == "zh":
            return _chinese(details)
        if ours := spoken.get(language):
            if "_" not in ours or ours.partition("_")[2].lower() in details:
                return ours
            near_misses.append(ours)
    return next(iter(near_misses), None)


def _chinese(details: list[str]) -> str:
    """`details` are the script, country and so on that are asked for. A script counts before a country."""
    return "zh_CN" if "hans" in details or _TRADITIONAL_CHINESE.isdisjoint(details) else "zh_TW"


@cache
def catalog(language: str) -> NullTranslations:
    if language == ENGLISH:
        return NullTranslations()
    with asset("languages", f"{language}.mo").open("rb") as file:
        return GNUTranslations(file)
