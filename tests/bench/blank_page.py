"""The floor to compare with: PyScript as published, on MicroPython, loading a one-line wheel.

Every file is preloaded from the HTML, which is the fastest such page.
"""

import json
import shutil

from tooling import wheels
from tooling.page import preload
from tooling.project import NODE_MODULES
from tooling.runtimes import MICROPYTHON

PYSCRIPT = NODE_MODULES / "@pyscript" / "core" / "dist"
LOADED = ["core.js", "core-*.js", "zip-*.js", "deprecations-*.js", "donkey-*.js", "error-*.js"]
LOADED += ["py-editor-*.js", "py-game-*.js", "py-terminal-*.js"]


def write(folder):
    scripts = [file for pattern in LOADED for file in PYSCRIPT.glob(pattern)]
    interpreter = [NODE_MODULES / MICROPYTHON / f"micropython.{kind}" for kind in ("mjs", "wasm")]
    for file in scripts + interpreter:
        shutil.copy(file, folder)
    wheel = wheels.pack("blank", {"blank/__init__.py": b"READY = 'brink:ready'"})
    (folder / wheel.file_name).write_bytes(wheel.content)
    links = "".join(preload(file.name) for file in sorted(folder.iterdir()))
    config = json.dumps({"interpreter": "./micropython.mjs", "files": {wheel.file_name: "./*"}})
    (folder / "index.html").write_text(
        f'<!doctype html><link rel="icon" href="data:,">{links}'
        '<script type="module" src="core.js"></script><body>'
        f"<script type=mpy config='{config}'>import blank, js; js.performance.mark(blank.READY)"
        "</script>"
    )
    return folder
