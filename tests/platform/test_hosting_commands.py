"""`brink serve` and `brink export`."""

import gzip
import socket
import sys
from http.client import HTTPConnection
from urllib.parse import urlsplit

import pytest

from tests.support import hosting
from tooling.project import environment


@pytest.fixture(scope="module")
def get(site_folder):
    command = [sys.executable, "-m", "brink", "serve", "--port", "0"]
    with hosting.running(command, env=environment()) as url:
        assert urlsplit(url).hostname == "127.0.0.1"

        def get(path, **headers):
            connection = HTTPConnection(urlsplit(url).netloc)
            connection.request("GET", path, headers=headers)
            response = connection.getresponse()
            response.body = response.read()
            connection.close()
            return response

        yield get


def test_serves_the_interpreter_compressed_and_for_keeps(get, site_folder):
    [wasm] = site_folder.glob("assets/*.wasm")
    response = get(f"/assets/{wasm.name}", **{"Accept-Encoding": "gzip"})
    assert gzip.decompress(response.body) == wasm.read_bytes()
    assert response.headers["Content-Type"] == "application/wasm"
    assert "immutable" in response.headers["Cache-Control"]


def test_the_page_itself_is_never_kept(get):
    response = get("/?from=a-link")
    assert b"<title>Brink</title>" in response.body
    assert response.headers["Cache-Control"] == "no-cache"


@pytest.mark.parametrize("path", ["/../LICENSE", "/%2e%2e/LICENSE", "/assets/", "/a%00b", "/none"])
def test_serves_nothing_but_the_site(get, path):
    assert get(path).status == 404


def test_a_port_in_use_is_explained(run_brink, site_folder):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        done = run_brink("serve", "--port", taken.getsockname()[1])
    assert done.returncode == 1
    [line] = done.stderr.splitlines()
    assert "--port" in line


@pytest.mark.parametrize("arguments", [("serve", "--port", "70000"), ("export",), ("sevre",)])
def test_bad_arguments_get_the_usage(run_brink, arguments):
    done = run_brink(*arguments)
    assert done.returncode == 2
    assert "usage: brink" in done.stderr


def contents(folder):
    files = [file for file in folder.rglob("*") if file.is_file()]
    return {file.relative_to(folder).as_posix(): file.read_bytes() for file in files}


def test_export_writes_the_site_and_updates_it_beside_other_files(run_brink, site_folder, tmp_path):
    folder = tmp_path / "my site" / "brink"
    assert run_brink("export", folder).returncode == 0
    (folder / "CNAME").write_text("mine")
    (folder / "service-worker.js").write_text("an older release")
    assert run_brink("export", folder).returncode == 0
    assert contents(folder) == contents(site_folder) | {"CNAME": b"mine"}
    assert {".nojekyll", "brink.html", "notices.txt"} < contents(folder).keys()


def test_export_never_replaces_another_site(run_brink, site_folder, tmp_path):
    (tmp_path / "index.html").write_text("my blog")
    done = run_brink("export", tmp_path)
    assert done.returncode == 1
    assert "index.html is not Brink's" in done.stderr
    assert contents(tmp_path) == {"index.html": b"my blog"}


def test_the_notices_cover_what_is_shipped(site_folder):
    notices = (site_folder / "notices.txt").read_text()
    for name in ("@pyscript/core", "polyscript", "@micropython/", "preact ", "idb ", "fflate "):
        assert f"\n{name}" in notices
    assert "Apache License" in notices
    assert "preact-render-to-string" not in notices
