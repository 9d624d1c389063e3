"""Room codes and direct invites, as people read them out and type them."""

import re
import secrets
import unicodedata
from contextlib import suppress
from typing import NamedTuple, Self

from blockbuddies.core.errors import UserError
from blockbuddies.core.language import N_

LETTERS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"  # Crockford's, which are hard to mix up
LENGTH = 10  # which a message below spells out
USUAL_PORT = 47474
EVERY_ADAPTER = "0.0.0.0"  # as the address at which a host listens
_LOOKALIKES = str.maketrans("OIL", "011")
_AS_PRINTED = re.compile(rf"\b[{LETTERS}]{{5}}-[{LETTERS}]{{5}}\b(@[\w.-]*\w(:[0-9]+)?)?", re.ASCII)

Address = tuple[str, int]


def address_of(text: str, usual_port: int) -> Address:
    found = re.fullmatch(r"([A-Za-z0-9][A-Za-z0-9.-]{0,252})(?::([0-9]{1,5}))?", text.strip())
    if not found or int(found[2] or 0) > 65535 or not all(0 < len(part) < 64 for part in found[1].split(".")):
        raise UserError(
            N_(
                "{typed} is not an address such as 192.168.1.20 or 192.168.1.20:{port}",
                typed=repr(text[:60]),
                port=usual_port,
            )
        )
    return found[1].lower(), int(found[2] or usual_port)


def invite_within(message: str) -> str:
    """The invite that a pasted message is, or has in it as the game prints one. Empty if there is none."""
    found = _AS_PRINTED.search(message)
    with suppress(UserError):
        return str(Invite.typed(found[0] if found else message))
    return ""


class Invite(NamedTuple):
    code: str
    address: Address | None = None  # with none, the homes meet through the mailbox

    @classmethod
    def new(cls) -> Self:
        return cls("".join(secrets.choice(LETTERS) for _ in range(LENGTH)))

    @classmethod
    def typed(cls, text: str) -> Self:
        """Letter case, spaces and dashes make no difference."""
        spelled, direct, where = "".join(unicodedata.normalize("NFKC", text[:400]).split()).partition("@")
        code = re.sub(r"[\W_]", "", spelled.upper()).translate(_LOOKALIKES)
        if strange := [letter for letter in code if letter not in LETTERS]:
            raise UserError(N_("no code has the letter {letter}", letter=strange[0]))
        if len(code) != LENGTH:
            raise UserError(N_("a code has 10 letters and digits, and this has {number}", number=len(code)))
        return cls(code, address_of(where, USUAL_PORT) if direct else None)

    def __str__(self) -> str:
        where = "@{}:{}".format(*self.address) if self.address else ""
        return f"{self.code[: LENGTH // 2]}-{self.code[LENGTH // 2 :]}{where}"
