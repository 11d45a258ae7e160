"""Fills in static/index.html, for the site and for the single file."""

import base64
import hashlib
import html
import json
from collections.abc import Iterable
from dataclasses import dataclass
from string import Template
from urllib.parse import quote

from tooling.project import STATIC

INSTALLABLE = (
    '<link rel="manifest" href="manifest.webmanifest">'
    '<link rel="apple-touch-icon" href="icons/maskable-512.png">'
)


@dataclass(frozen=True)
class Page:
    """What both forms of the page show and run before anything is fetched."""

    css: str
    screen: str
    early_script: str
    script_type: str

    def linked(self, site: object, config: object, scripts: list[str], fetched: list[str]) -> bytes:
        """The page that loads `scripts`, the first its entry.

        All its downloads start at once; the big ones lead, as HTTP/1.1 runs only six at a time.
        """
        return self._fill(
            site,
            config,
            policy=self._policy("'self'", ["'self'"]),
            links="".join(map(preload, fetched + scripts)) + INSTALLABLE,
            boot=f'<script type="module" src="{scripts[0]}"></script>',
        )

    def standalone(self, site: object, config: object, script: str) -> bytes:
        """The page with `script` inside it, for a `site` and `config` made of data: URLs."""
        return self._fill(
            site,
            config,
            policy=self._policy("data:", [_hashed(script)]),
            links="",
            boot=f'<script type="module">{script}</script>',
        )

    def _fill(self, site: object, config: object, **parts: str) -> bytes:
        return (
            Template((STATIC / "index.html").read_text())
            .substitute(
                parts,
                css=self.css,
                screen=self.screen,
                early=self.early_script,
                icon=quote((STATIC / "icons" / "icon.svg").read_text().strip(), safe=" /="),
                site=json.dumps(site, separators=(",", ":")),
                script_type=self.script_type,
                config=html.escape(json.dumps(config)),
            )
            .encode()
        )

    def _policy(self, files: str, scripts: Iterable[str]) -> str:
        directives = {
            "default-src": ["'none'"],
            "script-src": [*scripts, _hashed(self.early_script), "'wasm-unsafe-eval'"],
            "style-src": [files, _hashed(self.css)],
            # The screen drawn before Python starts places its marker with a style attribute.
            "style-src-attr": ["'unsafe-inline'"],
            "img-src": sorted({files, "data:"}),
            "manifest-src": [files],
            # The GM chooses the relay, so its host cannot be named here.
            "connect-src": [files, "ws:", "wss:"],
            "base-uri": ["'none'"],
            "form-action": ["'none'"],
        }
        return "; ".join(f"{name} {' '.join(sources)}" for name, sources in directives.items())


def _hashed(text: str) -> str:
    return f"'sha256-{base64.b64encode(hashlib.sha256(text.encode()).digest()).decode()}'"


def preload(path: str) -> str:
    if path.endswith((".js", ".mjs")):
        return f'<link rel="modulepreload" href="{path}">'
    return f'<link rel="preload" href="{path}" as="fetch" crossorigin>'
