"""Keys, and sealing: authenticated encryption of datagrams, all by libsodium's own constructions.

The code is stretched into the room's key, which seals the offers in the mailbox and each side's greeting. The
greetings swap fresh public keys, so each pair of homes has keys of its own for all that follows.
"""

import struct
from contextlib import suppress

from nacl import bindings, exceptions, pwhash
from nacl.secret import SecretBox

from blockbuddies import __version__

# A datagram's first byte. STUN's are all under 4, so the two can share a path.
HELLO, WELCOME, DATA = b"\xb0", b"\xb1", b"\xb2"
SALT = b"block buddies v1"
STRETCH_PASSES, STRETCH_BYTES = 2, 64 * 2**20
KEY_BYTES = 32
VERSION = __version__.encode()  # homes play together only if theirs are the same
REORDERING = 256  # a datagram this many behind the newest is dropped

_COUNTER = struct.Struct(">I")


class RoomKey:
    def __init__(self, code: str) -> None:
        stretched = pwhash.argon2id.kdf(KEY_BYTES + 16, code.encode(), SALT, STRETCH_PASSES, STRETCH_BYTES)
        self._box = SecretBox(stretched[:KEY_BYTES])
        self.mailbox = f"bb{stretched[KEY_BYTES:].hex()}"

    def seal(self, kind: bytes, data: bytes) -> bytes:
        """The kind is sealed in too, so that nothing can be sent back as something else."""
        return kind + self._box.encrypt(kind + data)

    def open(self, kind: bytes, sealed: bytes) -> bytes | None:
        with suppress(exceptions.CryptoError):
            if sealed.startswith(kind) and (data := self._box.decrypt(sealed[1:])).startswith(kind):
                return data[1:]
        return None


class Seal:
    """One side's keys for one other home."""

    def __init__(self) -> None:
        self.public, self._secret = bindings.crypto_kx_keypair()
        self.both_keys = b""  # the host's public one and the guest's, which no other line has
        self._boxes: tuple[SecretBox, ...] = ()  # for opening and for sealing
        self._sent = self._newest = 0
        self._seen = 0  # a bit for each counter up to the newest

    @property
    def agreed(self) -> bool:
        return bool(self._boxes)

    def agree(self, theirs: bytes, as_host: bool) -> None:
        self.both_keys = self.public + theirs if as_host else theirs + self.public
        derive = bindings.crypto_kx_server_session_keys if as_host else bindings.crypto_kx_client_session_keys
        with suppress(exceptions.CryptoError):
            self._boxes = tuple(map(SecretBox, derive(self.public, self._secret, theirs)))

    def seal(self, data: bytes) -> bytes:
        self._sent += 1
        counter = _COUNTER.pack(self._sent)
        return DATA + counter + self._boxes[1].encrypt(data, _nonce(counter)).ciphertext

    def open(self, sealed: bytes) -> bytes | None:
        """None for a datagram that is forged, too old or has been opened before."""
        counter, body = sealed[1 : 1 + _COUNTER.size], sealed[1 + _COUNTER.size :]
        if not (self._boxes and sealed.startswith(DATA) and body):
            return None
        age = self._newest - _COUNTER.unpack(counter)[0]
        if age >= REORDERING or (age >= 0 and self._seen >> age & 1):
            return None
        try:
            data = self._boxes[0].decrypt(body, _nonce(counter))
        except exceptions.CryptoError:
            return None
        if age < 0:
            self._newest, self._seen = self._newest - age, self._seen << min(-age, REORDERING)
        self._seen = (self._seen | 1 << max(age, 0)) & (1 << REORDERING) - 1
        return data


def _nonce(counter: bytes) -> bytes:
    return counter.rjust(SecretBox.NONCE_SIZE, b"\0")
