"""home.json: the secret key by which other homes know this one again."""

import secrets
from typing import Annotated

from msgspec import Meta, Struct
from nacl.exceptions import BadSignatureError
from nacl.signing import SigningKey, VerifyKey

from blockbuddies.storage.document import Document

FORMAT = 1


class _File(Struct):
    format: int
    key: Annotated[str, Meta(pattern=r"\A([0-9a-f]{64})?\Z")] = ""


class Identity:
    """A home's id comes from its public key, so only the home that has the secret one can claim it."""

    def __init__(self, key: str = "") -> None:
        """With no key, it is a new one that lasts only as long as this object."""
        self._key = SigningKey(bytes.fromhex(key)) if key else SigningKey.generate()
        self.public = bytes(self._key.verify_key)
        self.id = id_of(self.public)

    def sign(self, data: bytes) -> bytes:
        return self._key.sign(data).signature


def id_of(public: bytes) -> str:
    return public[:8].hex()


def load() -> tuple[Identity, str | None]:
    """This home's own, which is made the first time, and a notice if the file was damaged.

    One that cannot be saved lasts the evening. That loses no work, so it is not worth a notice.
    """
    document, fresh = Document("home.json", _File(FORMAT), FORMAT), secrets.token_hex(32)
    notice = document.load()
    if not document.content.key:
        document.change(lambda file: setattr(file, "key", file.key or fresh))
        document.load()  # another copy of the game may have been quicker
    return Identity(document.content.key), notice


def is_signed_by(public: bytes, data: bytes, signature: bytes) -> bool:
    try:
        VerifyKey(public).verify(data, signature)
    except BadSignatureError:
        return False
    return True
