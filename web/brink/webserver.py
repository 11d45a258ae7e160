"""Serves the files of a built site over HTTP, compressed."""

import gzip
import socketserver
import sys
from functools import lru_cache
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler
from pathlib import Path
from typing import Any
from urllib.parse import unquote

# Named here because Windows takes these from its registry, where .js is often plain text.
CONTENT_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".mjs": "text/javascript; charset=utf-8",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".txt": "text/plain; charset=utf-8",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json",
}
ALREADY_COMPRESSED = {".png", ".zip"}


class SiteServer(socketserver.ThreadingTCPServer):
    """Answers for the files in `folder`, at the path `base`, and for nothing else."""

    allow_reuse_address = sys.platform != "win32"  # there it would share a port that is in use
    daemon_threads = True
    request_queue_size = 128

    def __init__(self, folder: Path, address: tuple[str, int], base: str = "/") -> None:
        self.folder = folder
        self.base = base
        self.more_headers: dict[str, str] = {}
        super().__init__(address, SiteHandler)

    @property
    def port(self) -> int:
        return int(self.server_address[1])

    def find(self, url_path: str) -> Path | None:
        path = unquote(url_path.partition("?")[0])
        if not path.startswith(self.base):
            return None
        folder = self.folder.resolve()
        try:
            file = (folder / (path.removeprefix(self.base) or "index.html")).resolve()
            return file if file.is_relative_to(folder) and file.is_file() else None
        except OSError, ValueError:  # a name that no file can have
            return None

    def cache_control(self, url_path: str) -> str:
        named_by_content = url_path.startswith(f"{self.base}assets/")
        return "max-age=31536000, immutable" if named_by_content else "no-cache"

    def handle_error(self, request: Any, client_address: Any) -> None:
        if not isinstance(sys.exception(), ConnectionError):  # phones leave without warning
            super().handle_error(request, client_address)


class SiteHandler(BaseHTTPRequestHandler):
    server: SiteServer
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    timeout = 60

    def do_GET(self) -> None:
        self.wfile.write(self.answer())

    def do_HEAD(self) -> None:
        self.answer()

    def answer(self) -> bytes:
        """Send the headers, and return the body."""
        file = self.server.find(self.path)
        if file is None:
            self.send_error(HTTPStatus.NOT_FOUND)
            return b""
        body = file.read_bytes()
        self.send_response(HTTPStatus.OK)
        if file.suffix not in ALREADY_COMPRESSED and "gzip" in self.headers.get(
            "Accept-Encoding", ""
        ):
            body = _compressed(body)
            self.send_header("Content-Encoding", "gzip")
        self.send_header("Content-Type", CONTENT_TYPES.get(file.suffix, "application/octet-stream"))
        self.send_header("Content-Length", str(len(body)))
        self.send_header("Cache-Control", self.server.cache_control(self.path))
        self.send_header("Vary", "Accept-Encoding")
        self.send_header("X-Content-Type-Options", "nosniff")
        for name, value in self.server.more_headers.items():
            self.send_header(name, value)
        self.end_headers()
        return body

    def log_message(self, format: str, *args: Any) -> None:
        """Keep the terminal for the address."""


@lru_cache(maxsize=128)
def _compressed(content: bytes) -> bytes:
    return gzip.compress(content, compresslevel=6)
