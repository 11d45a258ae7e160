"""Assembles the site from the rules, the page's Python, static/ and the npm packages."""

import base64
import json
import shutil
import sys
from pathlib import Path
from typing import Any

from brink.webserver import CONTENT_TYPES
from tooling.modules import FIRST_WHEEL, Plan, read_modules
from tooling.notices import notices
from tooling.page import Page
from tooling.project import CACHE, LIBRARIES, NODE_MODULES, ROOT, STATIC, WEB, digest, run
from tooling.pyodide_runtime import pyodide
from tooling.runtimes import Runtime, micropython
lazy from app.shell import first_screen  # slow to import, and most builds have nothing to do


def build(out: Path, runtime_name: str = "micropython") -> None:
    """Write the site to `out`, unless it is already there and nothing has changed."""
    stamp = CACHE / "built" / digest(bytes(out))
    state = digest(runtime_name.encode(), *_sources())
    if stamp.exists() and stamp.read_text() == state and (out / "index.html").exists():
        return
    stamp.parent.mkdir(parents=True, exist_ok=True)
    files = assemble(runtime_name)
    stamp.unlink(missing_ok=True)
    shutil.rmtree(out, ignore_errors=True)
    for path, content in files.items():
        (out / path).parent.mkdir(parents=True, exist_ok=True)
        (out / path).write_bytes(content)
    stamp.write_text(state)


def _sources() -> list[bytes]:
    folders = [ROOT / "rules", WEB / "app", WEB / "tooling", STATIC, LIBRARIES]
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
    on_pyodide = runtime_name == "pyodide"
    runtime = pyodide(plan) if on_pyodide else micropython(plan, bundled["micropython"].encode())
    page = Page(bundled["css"], bundled["html"], bundled["early"], runtime.script_type)

    files = runtime.files | {wheel.path: wheel.content for wheel in runtime.wheels.values()}
    files |= {path: text.encode() for path, text in bundled["scripts"]["files"].items()}
    styles = {}
    for name, css in bundled["styles"].items():
        styles[name] = f"assets/{name}-{digest(css.encode())}.css"
        files[styles[name]] = css.encode()
    files["manifest.webmanifest"] = (STATIC / "manifest.webmanifest").read_bytes()
    files |= {f"icons/{icon.name}": icon.read_bytes() for icon in sorted(STATIC.glob("icons/*"))}
    packages = [ROOT / folder for folder in bundled["packages"]]
    files["notices.txt"] = notices([*packages, NODE_MODULES / runtime.package])

    wheels = {name: wheel.path for name, wheel in runtime.wheels.items()}
    first_wheel = wheels.pop(FIRST_WHEEL)
    config = _config(runtime, first_wheel)
    downloads = (bundled["scripts"]["first"], [*runtime.files, first_wheel])
    release = digest(page.linked(None, config, *downloads), *files.values())
    site = {"release": release, "needs": plan.needs(features), "wheels": wheels, "styles": styles}

    offline = json.dumps({"id": release, "files": sorted(files)})
    worker = (STATIC / "boot" / "service-worker.js").read_text()
    files["service-worker.js"] = f"const RELEASE = {offline};\n{worker}".encode()
    files["index.html"] = page.linked(site, config, *downloads)
    files[".nojekyll"] = b""
    if not on_pyodide:
        inside = {
            "wheels": {name: _data_url(files, path) for name, path in wheels.items()},
            "styles": {name: _data_url(files, path) for name, path in styles.items()},
            "wasm": _data_url(files, runtime.interpreter.removesuffix(".js") + ".wasm"),
        }
        config = _config(runtime, _data_url(files, first_wheel))
        files["brink.html"] = page.standalone(site | inside, config, bundled["standalone"])
        files["brink.html"] += b"<!--\n" + files["notices.txt"].replace(b"--", b"- -") + b"-->\n"
    return files


def _config(runtime: Runtime, first_wheel: str) -> dict[str, object]:
    """PyScript's configuration. It fetches the first wheel, which boot.js then unpacks."""
    files = {first_wheel: "./first.whl"} | dict.fromkeys(runtime.libraries, "./*")
    return {"interpreter": f"./{runtime.interpreter}", "files": files}


def _data_url(files: dict[str, bytes], path: str) -> str:
    kind = CONTENT_TYPES.get(Path(path).suffix, "application/zip").replace(" ", "")
    return f"data:{kind};base64,{base64.b64encode(files[path]).decode()}"


def _bundle(features: set[str], *, imports_pyscript: bool) -> Any:
    sys.path += map(str, LIBRARIES.glob("*.whl"))  # the first screen may import them
    request = {
        "features": sorted(features),
        "firstScreen": first_screen(),
        "importsPyScript": imports_pyscript,
    }
    script = WEB / "tooling" / "bundle.js"
    return json.loads(run(["node", script], "Bundling failed.", stdin=json.dumps(request)))
