"""The page's own words, in the language of a phone's browser."""

import html
import json
import re
from collections.abc import Iterable
from string import Template

from blockbuddies.core.language import ENGLISH, N_, catalog, closest, translated

MARKED = re.compile(r'\bsay\(\s*"([^"]+)"')  # in a script
ACCEPTED = re.compile(r"([\w-]+)(?:;q=([01](?:\.[0-9]*)?))?")  # a language, and how much it is wanted
IN_PAGES = {
    "connecting": N_("Connecting…"),
    "scan_again": N_("Scan the code again"),
    "out_of_date": N_("This address is wrong or out of date. The game makes a new one each time it starts."),
    "where": N_("Choose “Phones” on the big screen to see the code."),
}


def language_of(accepted: Iterable[str]) -> str:
    """From a request's Accept-Language headers, such as `nl, de;q=0.9`."""
    entries = (ACCEPTED.fullmatch(entry) for entry in ",".join(accepted).lower().replace(" ", "").split(","))
    weighed = [(entry[1], float(entry[2] or 1)) for entry in entries if entry]
    codes = [code for code, weight in sorted(weighed, key=lambda each: -each[1]) if weight]
    # To a browser, a bare `pt` stands for that of any country.
    return closest("pt_BR" if code == "pt" else code for code in codes) or ENGLISH


def catalog_script(scripts: Iterable[str], language: str) -> str:
    """What say.js looks words up in."""
    words = {each: catalog(language).gettext(each) for script in scripts for each in MARKED.findall(script)}
    return f"export const LANGUAGE = {json.dumps(language)};\nexport const WORDS = {json.dumps(words)};\n"


def filled(page: str, language: str) -> str:
    words = {name: html.escape(translated(text, language)) for name, text in IN_PAGES.items()}
    return Template(page).substitute(words, language=language.replace("_", "-"))
