"""Fixtures for every test folder."""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings
from playwright.sync_api import expect

from tests.support import accessibility, hosting, on_micropython
from tests.support import browser as driver
from tooling.project import environment

settings.register_profile(
    "brink",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("brink")
expect.set_options(timeout=15_000)

# Helper modules sit beside the tests that use them, and are imported by their bare names.
TESTS = Path(__file__).parent
sys.path += sorted({str(file.parent) for file in TESTS.rglob("test_*.py")})


def pytest_collect_file(file_path, parent):
    if on_micropython.is_wanted(file_path):
        return on_micropython.MicroPythonFile.from_parent(parent, path=file_path)
    return None


@pytest.fixture
def run_brink():
    """Run the `brink` command as a process, and return it when it has ended."""

    def run(*arguments, **options):
        command = [sys.executable, "-m", "brink", *map(str, arguments)]
        options = {"capture_output": True, "text": True, "timeout": 60} | options
        return subprocess.run(command, env=environment(), **options)

    return run


@pytest.fixture(scope="session")
def site_folder():
    return hosting.built_site()


@pytest.fixture(scope="session")
def site_url(site_folder):
    with hosting.serving(site_folder) as server:
        yield server.url


@pytest.fixture(scope="session")
def browser():
    with driver.launch() as chromium:
        yield chromium


@pytest.fixture
def new_context(browser):
    """Make a device with its own storage: (size, scheme, **Playwright's options)."""
    contexts = []

    def make(*arguments, **options):
        contexts.append(driver.new_context(browser, *arguments, **options))
        return contexts[-1]

    yield make
    for context in contexts:
        context.close()


@pytest.fixture
def open_page(site_url, new_context):
    """Open the site, on a new device or in another tab of `context`.

    The test fails on any console error, uncaught error, policy violation or request to another
    host, unless it matches one of the `allow` patterns. `init` is a script to run first.
    """
    watched = []

    def open_(
        hash="#/",
        size=driver.PHONE,
        scheme="light",
        context=None,
        dice=None,
        *,
        url=site_url,
        wait=True,
        init=None,
        allow=(),
        **options,
    ):
        page = (context or new_context(size, scheme, **options)).new_page()
        problems = []
        watched.append((problems, allow))
        driver.watch(page, url, problems)
        if init:
            page.add_init_script(init)
        page.goto(url + hash, wait_until="commit")
        page.wait_for_selector("#site", state="attached")
        if dice:
            driver.load_dice(page, dice)
        if wait:
            driver.wait_ready(page)
        return page

    yield open_
    unexpected = [
        problem
        for problems, allow in watched
        for problem in problems
        if not any(re.search(pattern, problem) for pattern in allow)
    ]
    assert not unexpected, "\n".join(unexpected)


@pytest.fixture
def wait_ready():
    return driver.wait_ready


@pytest.fixture
def load_dice():
    return driver.load_dice


@pytest.fixture
def assert_accessible():
    return accessibility.assert_accessible


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    """In CI everything is installed, so a test that skips for want of a program has failed."""
    report = yield
    if report.skipped and os.environ.get("BRINK_NO_SKIPS") and not hasattr(report, "wasxfail"):
        report.outcome = "failed"
        report.longrepr = report.longrepr[-1]
    return report
