"""Assembles the site from the rules, the page's Python, static/ and the npm packages."""

import json
import shutil
from pathlib import Path
from typing import Any
from urllib.parse import quote

from tooling import page, runtimes
from tooling.modules import FIRST_WHEEL, Plan, read_modules
from tooling.project import CACHE, ROOT, STATIC, WEB, digest, run


def build(out: Path, runtime_name: str = "micropython") -> None:
    """Write the site to `out`, unless it is already there and nothing has changed."""
    stamp = CACHE / "built" / digest(bytes(out))
    state = digest(runtime_name.encode(), *_sources())
    if stamp.exists() and stamp.read_text() == state and (out / "index.html").exists():
        return
    files = assemble(runtime_name)
    stamp.unlink(missing_ok=True)
    shutil.rmtree(out, ignore_errors=True)
    for path, content in files.items():
        (out / path).parent.mkdir(parents=True, exist_ok=True)
        (out / path).write_bytes(content)
    stamp.parent.mkdir(parents=True, exist_ok=True)
    stamp.write_text(state)


def _sources() -> list[bytes]:
    folders = [ROOT / "rules", WEB / "app", WEB / "tooling", STATIC]
    files = [file for folder in folders for file in sorted(folder.rglob("*.*"))]
    files += [ROOT / "pyproject.toml", WEB / "package-lock.json", WEB / "brink" / "__init__.py"]
    return [bytes(file) + file.read_bytes() for file in files if file.suffix != ".pyc"]


def assemble(runtime_name: str) -> dict[str, bytes]:
    """Every file of the site, by path. Those under assets/ are named after their content."""
    plan = Plan(read_modules())
    features = {
        file.parent.name for name in ("index.js", "style.css") for file in STATIC.glob(f"*/{name}")
    }
    bundled = _bundle(features, imports_pyscript=plan.is_imported("pyscript"))
    runtime = runtimes.micropython(bundled["micropython"].encode())

    files = dict(runtime.files)
    files |= {path: text.encode() for path, text in bundled["scripts"]["files"].items()}
    wheels, styles = {}, {}
    for name, modules in plan.wheels.items():
        file_name, content = runtime.pack(name, modules)
        wheels[name] = f"assets/{file_name}"
        files[wheels[name]] = content
    for name, css in bundled["styles"].items():
        styles[name] = f"assets/{name}-{digest(css.encode())}.css"
        files[styles[name]] = css.encode()

    first_wheel = wheels.pop(FIRST_WHEEL)
    entry, *chunks = bundled["scripts"]["first"]
    parts = {
        "policy": page.policy(scripts=[bundled["early"]], css=bundled["css"], files="'self'"),
        "links": "".join(map(page.preload, [entry, *chunks, *runtime.files, first_wheel])),
        "icon": quote((STATIC / "icons" / "icon.svg").read_text().strip(), safe=" /=:'"),
        "css": bundled["css"],
        "screen": bundled["html"],
        "early": bundled["early"],
        "python": page.python_script(runtime.script_type, f"./{runtime.interpreter}", first_wheel),
        "boot": f'<script type="module" src="{entry}"></script>',
    }
    release = digest(page.fill(**parts, site=""), *files.values())
    site = {"release": release, "wheels": wheels, "styles": styles, "needs": plan.needs(features)}
    files["index.html"] = page.fill(**parts, site=page.embed_json(site))
    files[".nojekyll"] = b""
    return files


def _bundle(features: set[str], *, imports_pyscript: bool) -> Any:
    from app.shell import first_screen  # slow to import, and most builds have nothing to do

    request = {
        "features": sorted(features),
        "firstScreen": first_screen(),
        "importsPyScript": imports_pyscript,
        "micropython": runtimes.MICROPYTHON,
    }
    script = WEB / "tooling" / "bundle.js"
    return json.loads(run(["node", script], "Bundling failed.", stdin=json.dumps(request)))
