"""No network, a new release, one file from disk, and plain http."""

import json
import shutil

import pytest
from playwright.sync_api import expect

from tests.support import browser, hosting
from tests.support.journeys import (
    SCREENS,
    expect_position,
    open_screen,
    play_a_conflict,
    roll_and_expect,
    wait_until_stored,
)

RUNNING = "JSON.parse(document.getElementById('site').textContent).release"
NEXT = "nextrelease"
LOOK_FOR_A_RELEASE = """async () => {
  const worker = (await (await navigator.serviceWorker.getRegistration()).update()).installing;
  await new Promise((resolve) => worker.addEventListener("statechange", resolve));
  return worker.state;
}"""


@pytest.fixture
def host(site_folder, tmp_path):
    with hosting.serving(shutil.copytree(site_folder, tmp_path / "site")) as server:
        yield server


@pytest.fixture
def visited(open_page, host):
    page = open_page(url=host.url, service_workers="allow")
    wait_until_stored(page)
    return page


def publish(folder, release, files=("index.html", "service-worker.js")):
    """Replace the release with one in which every wheel has a new name."""
    for wheel in folder.glob("assets/*.whl"):
        wheel.rename(wheel.with_suffix(".next.whl"))
    for name in files:
        text = (folder / name).read_text().replace(release, NEXT)
        (folder / name).write_text(text.replace("-any.whl", "-any.next.whl"))


def test_after_one_visit_every_screen_works_with_the_host_gone(visited, host, wait_ready):
    shutil.rmtree(host.folder)
    visited.context.new_cdp_session(visited).send("Network.clearBrowserCache")
    visited.context.set_offline(True)
    play_a_conflict(visited)
    for screen in SCREENS:
        open_screen(visited, screen)
    visited.goto(host.url + "index.html?from=home-screen")
    wait_ready(visited)
    expect_position(visited, 10)


def test_the_site_can_be_installed(visited, host):
    answer = visited.context.new_cdp_session(visited).send("Page.getAppManifest")
    assert answer["errors"] == []
    assert answer["manifest"]["startUrl"] == host.url
    assert answer["manifest"]["display"] == "kStandalone"
    icons = json.loads(answer["data"])["icons"]
    assert {"192x192", "512x512"} <= {icon["sizes"] for icon in icons}
    assert all((host.folder / icon["src"]).is_file() for icon in icons)


def test_a_release_is_offered_and_each_tab_keeps_its_own(visited, host, open_page, wait_ready):
    page, other = visited, open_page(url=host.url, context=visited.context)
    old = page.evaluate(RUNNING)
    roll_and_expect(page, [3, 9], 3)
    expect(page.get_by_role("button", name="Update")).to_have_count(0)
    publish(host.folder, old)
    assert page.evaluate(LOOK_FOR_A_RELEASE) == "installed"
    expect(page.get_by_role("button", name="Update")).to_be_visible()

    page.reload()  # not enough to change release, so the offer is made again
    wait_ready(page)
    assert page.evaluate(RUNNING) == old
    with page.expect_navigation():
        page.get_by_role("button", name="Update").click()
    wait_ready(page)
    assert page.evaluate(RUNNING) == NEXT
    expect_position(page, 3)

    page.wait_for_timeout(1500)  # time to drop the old release, were it going to
    expect(page.get_by_role("button", name="Update")).to_have_count(0)
    assert other.evaluate(RUNNING) == old
    open_screen(other, "#/lab")  # whose old wheels are no longer on the host
    expect(other.get_by_role("button", name="Update")).to_be_visible()

    other.close()
    page.reload()
    page.evaluate("""async () => {
      for (let tries = 0; tries < 150 && (await caches.keys()).length > 1; tries++) {
        await new Promise((resolve) => setTimeout(resolve, 100));
      }
    }""")
    [kept] = page.evaluate("caches.keys()")
    assert kept.endswith(NEXT)


@pytest.mark.parametrize("fault", ["old page", "missing wheel"])
def test_half_a_release_is_never_installed(visited, host, fault):
    old = visited.evaluate(RUNNING)
    if fault == "old page":
        publish(host.folder, old, ["service-worker.js"])
    else:
        publish(host.folder, old)
        next(host.folder.glob("assets/*.whl")).unlink()
    assert visited.evaluate(LOOK_FOR_A_RELEASE) == "redundant"
    play_a_conflict(visited)
    assert visited.evaluate(RUNNING) == old


def test_one_file_plays_from_disk(open_page, site_folder, tmp_path):
    file = tmp_path / "my game.html"
    shutil.copy(site_folder / "brink.html", file)
    page = open_page(url=file.as_uri(), offline=True)
    play_a_conflict(page)
    for screen in SCREENS:
        open_screen(page, screen)


def test_plain_http_on_a_lan_plays(open_page, site_url):
    page = open_page(url=site_url.replace("127.0.0.1", browser.LAN_HOST))
    assert page.evaluate("isSecureContext") is False
    play_a_conflict(page)
    for screen in SCREENS:
        open_screen(page, screen)
