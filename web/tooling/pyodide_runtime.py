"""The page on full CPython: Pyodide, with its library and the wheels compiled by pyodide-build."""

import os
import shutil
import tempfile
from pathlib import Path

from tooling import wheels
from tooling.modules import Plan
from tooling.project import CACHE, LIBRARIES, NODE_MODULES, BuildError, digest, run
from tooling.runtimes import Runtime

PYTHON = "3.14"  # bytecode must come from the Python version that Pyodide is
PYODIDE_BUILD = "pyodide-build==0.39.2"
PYODIDE = NODE_MODULES / "pyodide"
STANDARD_LIBRARY = "python_stdlib.zip"
AS_THEY_ARE = ["pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "pyodide-lock.json"]


def pyodide(plan: Plan) -> Runtime:
    files = {name: (PYODIDE / name).read_bytes() for name in AS_THEY_ARE}
    files[STANDARD_LIBRARY] = _standard_library()
    folder = f"assets/pyodide-{digest(*files.values())}"
    files = {f"{folder}/{name}": content for name, content in files.items()}
    libraries = [wheels.Wheel(file.name, file.read_bytes()) for file in LIBRARIES.glob("*.whl")]
    files |= {library.path: library.content for library in libraries}

    sources = [
        wheels.pack(name, {module.path: module.source for module in modules})
        for name, modules in plan.wheels.items()
    ]
    compiled = _py_compile({wheel.file_name: wheel.content for wheel in sources})
    packed = {}
    for name, source in zip(plan.wheels, sources, strict=True):
        file_name = source.file_name.replace("-py3-", f"-cp{PYTHON.replace('.', '')}-")
        packed[name] = wheels.Wheel(file_name, compiled[file_name])
    paths = [library.path for library in libraries]
    return Runtime("py", "pyodide", f"{folder}/pyodide.mjs", files, packed, paths)


def _standard_library() -> bytes:
    source = (PYODIDE / STANDARD_LIBRARY).read_bytes()
    compiled = CACHE / f"stdlib-{digest(source)}.zip"
    if not compiled.exists():
        compiled.write_bytes(_py_compile({STANDARD_LIBRARY: source})[STANDARD_LIBRARY])
    return compiled.read_bytes()


def _py_compile(archives: dict[str, bytes]) -> dict[str, bytes]:
    command = _install_pyodide_build()
    with tempfile.TemporaryDirectory() as folder:
        for name, content in archives.items():
            Path(folder, name).write_bytes(content)
        run([command, "py-compile", "--silent", folder], "pyodide py-compile failed.")
        return {file.name: file.read_bytes() for file in Path(folder).iterdir()}


def _install_pyodide_build() -> Path:
    venv = CACHE / PYODIDE_BUILD.replace("==", "-")
    programs = venv / ("Scripts" if os.name == "nt" else "bin")
    if not shutil.which("pyodide", path=programs):
        run([find_python(), "-m", "venv", "--clear", venv], f"Could not create {venv}.")
        print("Installing pyodide-build…", flush=True)
        pip: list[str | Path] = [programs / "python", "-m", "pip", "install", "--no-compile"]
        run([*pip, PYODIDE_BUILD], "pip could not install pyodide-build.")
    return programs / "pyodide"


def can_find_python() -> bool:
    return any(map(shutil.which, [f"python{PYTHON}", "uv", "micromamba"]))


def find_python() -> str:
    if not can_find_python():
        raise BuildError(
            f"The Pyodide build needs python{PYTHON} on PATH, or uv or micromamba to fetch it."
        )
    if found := shutil.which(f"python{PYTHON}"):
        return found
    print(f"Fetching Python {PYTHON}…", flush=True)
    failure = f"Could not fetch Python {PYTHON}; put python{PYTHON} on PATH."
    ask = ["python", "-c", "import sys; print(sys.executable)"]
    if shutil.which("micromamba"):
        prefix = ["--prefix", str(CACHE / f"python{PYTHON}")]
        create = ["micromamba", "create", "--yes", *prefix, "--channel", "conda-forge"]
        run([*create, f"python={PYTHON}"], failure)
        return run(["micromamba", "run", *prefix, *ask], failure).strip()
    return run(["uv", "run", "--no-project", "--python", PYTHON, *ask], failure).strip()
