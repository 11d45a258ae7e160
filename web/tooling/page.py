"""Fills in static/index.html."""

import base64
import hashlib
import html
import json
from string import Template

from tooling.project import STATIC


def embed_json(value: object) -> str:
    return json.dumps(value, separators=(",", ":")).replace("<", "\\u003c")


def content_hash(text: str) -> str:
    return f"'sha256-{base64.b64encode(hashlib.sha256(text.encode()).digest()).decode()}'"


def policy(*, scripts: list[str], css: str, files: str) -> str:
    """The Content-Security-Policy: these inline `scripts` and `css`, and `files` as a source."""
    directives = {
        "default-src": ["'none'"],
        "script-src": [files, "'wasm-unsafe-eval'", *map(content_hash, scripts)],
        "style-src": [files, content_hash(css)],
        # The screen drawn before Python starts places its marker and bars with style attributes.
        "style-src-attr": ["'unsafe-inline'"],
        "img-src": [files, "data:"],
        "manifest-src": [files],
        # The GM chooses the relay, so its host cannot be named here.
        "connect-src": [files, "ws:", "wss:"],
        "base-uri": ["'none'"],
        "form-action": ["'none'"],
    }
    return "; ".join(f"{name} {' '.join(sources)}" for name, sources in directives.items())


def preload(path: str) -> str:
    if path.endswith((".js", ".mjs")):
        return f'<link rel="modulepreload" href="{path}">'
    return f'<link rel="preload" href="{path}" as="fetch" crossorigin>'


def python_script(script_type: str, interpreter: str, first_wheel: str) -> str:
    config = {"interpreter": interpreter, "files": {first_wheel: "./first.whl"}}
    return (
        f'<script type="{script_type}" config="{html.escape(json.dumps(config))}">'
        "from app.main import start; start()</script>"
    )


def fill(**parts: str) -> bytes:
    return Template((STATIC / "index.html").read_text("utf-8")).substitute(parts).encode()
