"""The HTTP side: the page's files and the way to the socket, all behind one secret."""

import base64
import re
import secrets
from http import HTTPStatus
from pathlib import Path
from urllib.parse import parse_qs

from websockets.asyncio.server import ServerConnection
from websockets.datastructures import Headers
from websockets.http11 import Request, Response

from blockbuddies.assets import asset
from blockbuddies.controls.phone import words

LETTERS = "abcdefghjkmnpqrstuvwxyz23456789"  # none that look alike, for those who type the address
SECRET_LENGTH = 10
SOCKET = re.compile(r"socket/[0-9a-f]{32}")
TYPES = {
    ".html": "text/html; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".svg": "image/svg+xml",
    ".woff": "font/woff",
}
CATALOG = "catalog.js"
WRONG_ADDRESS_POLICY = "default-src 'none'; style-src 'unsafe-inline'; frame-ancestors 'none'"


class Site:
    def __init__(self, host: str, port: int) -> None:
        self._secret = "".join(secrets.choice(LETTERS) for _ in range(SECRET_LENGTH))
        place = host if port == 80 else f"{host}:{port}"
        self._origin = f"http://{place}"
        self.url = f"{self._origin}/{self._secret}/"
        # Safari does not count a socket as 'self'.
        self._policy = (
            f"default-src 'self'; connect-src 'self' ws://{place}; media-src data:; frame-ancestors 'none'"
        )
        # A request only ever picks from this table, and never names a path on the disk.
        self._files = _files()

    def answer(self, connection: ServerConnection, request: Request) -> Response | None:
        """None lets the request go on to open a socket."""
        secret, slash, name = request.path.partition("?")[0].removeprefix("/").partition("/")
        if not (secret.isascii() and secrets.compare_digest(secret, self._secret)):
            return self._serve(request, "wrong-address.html", HTTPStatus.FORBIDDEN, WRONG_ADDRESS_POLICY)
        if not slash:
            moved = connection.respond(HTTPStatus.FOUND, "")
            moved.headers["Location"] = self.url
            return moved
        if SOCKET.fullmatch(name):
            if request.headers.get_all("Origin") == [self._origin]:
                return None
            return connection.respond(HTTPStatus.FORBIDDEN, "Only the game's own page may connect.\n")
        if (name or "index.html") in (*self._files, CATALOG):
            return self._serve(request, name or "index.html", HTTPStatus.OK, self._policy)
        return connection.respond(HTTPStatus.NOT_FOUND, "There is no such file.\n")

    def _serve(self, request: Request, name: str, status: HTTPStatus, policy: str) -> Response:
        language = words.language_of(request.headers.get_all("Accept-Language"))
        if name == CATALOG:
            scripts = (data.decode() for each, data in self._files.items() if each.endswith(".js"))
            body = words.catalog_script(scripts, language).encode()
        elif name.endswith(".html"):
            body = words.filled(self._files[name].decode(), language).encode()
        else:
            body = self._files[name]
        return _respond(status, policy, TYPES[Path(name).suffix], body)


def _files() -> dict[str, bytes]:
    """The page's own, its video, and two that gather the scripts and style sheets in its folder for games."""
    files = {
        path.relative_to(folder).as_posix(): path.read_bytes()
        for folder in (asset("phone"), asset("fonts"))
        for path in sorted(folder.rglob("*"))
        if path.suffix in TYPES
    }
    scripts = [path.parent.name for path in sorted(asset("phone", "games").glob("*/main.js"))]
    imports = (f'import * as {name} from "./games/{name}/main.js";\n' for name in scripts)
    gathered = f"{''.join(imports)}export const SCRIPTS = {{ {', '.join(scripts)} }};\n"
    sheets = (files[f"games/{name}/style.css"] for name in scripts)
    # In a script, because Safari plays a video file only from a server that answers range requests.
    video = base64.b64encode(asset("phone", "awake.mp4").read_bytes())
    return files | {
        "games.js": gathered.encode(),
        "games.css": b"".join(sheets),
        "video.js": b'export const VIDEO = "data:video/mp4;base64,%s";\n' % video,
    }


def _respond(status: HTTPStatus, policy: str, kind: str, body: bytes) -> Response:
    headers = {
        "Content-Type": kind,
        "Content-Length": str(len(body)),
        "Content-Security-Policy": policy,
        "Cache-Control": "no-store",
        "Connection": "close",
        "X-Content-Type-Options": "nosniff",
    }
    return Response(status, status.phrase, Headers(headers), body)


def token_of(connection: ServerConnection) -> str:
    """The name that a phone keeps across reloads, from the path of a socket that `answer` let in."""
    path = connection.request.path if connection.request else ""
    return path.partition("?")[0].rpartition("/")[2]


def language_of(connection: ServerConnection) -> str:
    """The one that a socket asks for. A program that asks for none gets English."""
    path = connection.request.path if connection.request else ""
    return words.language_of(parse_qs(path.partition("?")[2]).get("language", ()))
