"""The page before Python has started, and when it cannot start."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.journeys import expect_position, roll_and_expect

ANY_DOWNLOAD_ERROR = ["."]


def hold(context, pattern):
    """Keep matching requests waiting; the function returned lets them go."""
    held = []
    context.route(pattern, lambda route: held.append(route))

    def release():
        for route in held:
            route.continue_()

    return release


@pytest.mark.parametrize("slow", ["**/boot-*.js", "**/*.wasm"])
def test_a_tap_before_python_starts_is_honoured_once(open_page, new_context, wait_ready, slow):
    context = new_context()
    release = hold(context, slow)
    page = open_page(context=context, wait=False, dice=[3, 9])
    expect_position(page, 0)
    if "wasm" in slow:
        page.wait_for_function("() => globalThis.brink")
    page.get_by_role("button", name="Roll", exact=True).click()
    expect(page.locator("html")).to_have_attribute("data-tapped", "")
    release()
    wait_ready(page)
    expect_position(page, 3)
    roll_and_expect(page, [1, 9], 4)
    expect(page.get_by_role("meter")).to_have_count(1)


def test_a_return_visit_shows_the_game_before_python_starts(open_page):
    page = open_page()
    roll_and_expect(page, [3, 9], 3)
    page.goto("about:blank")
    page.context.route("**/*.wasm", lambda route: None)
    expect_position(open_page(context=page.context, wait=False), 3)


def test_a_link_to_another_screen_never_shows_the_track(open_page, new_context):
    context = new_context()
    hold(context, "**/*.wasm")
    page = open_page("#/lab", context=context, wait=False)
    expect(page.get_by_role("link", name="Lab")).to_be_visible()
    expect(page.locator("[role=meter]")).to_be_hidden()


@pytest.mark.parametrize(
    ("lost", "reason"),
    [
        ("**/boot-*.js", "Could not download"),
        ("**/micropython-*.js", "micropython"),
        ("**/*.wasm", "wasm"),
        ("**/*.whl", "404|Not Found"),
    ],
)
def test_a_failed_start_says_why_and_can_be_retried(
    open_page, new_context, wait_ready, lost, reason
):
    context = new_context()
    context.route(lost, lambda route: route.fulfill(status=404))
    page = open_page(context=context, wait=False, allow=ANY_DOWNLOAD_ERROR)
    failure = page.get_by_role("alertdialog", name="Brink could not start")
    expect(failure).to_contain_text(re.compile(reason))
    context.unroute(lost)
    with page.expect_navigation():
        page.keyboard.press("Enter")
    wait_ready(page)
    roll_and_expect(page, [3, 9], 3)


def test_an_exception_in_python_is_shown(open_page, new_context, site_folder, assert_accessible):
    [other] = site_folder.glob("assets/brink_rules_odds-*.whl")
    context = new_context()
    context.route("**/*.whl", lambda route: route.fulfill(path=other))
    page = open_page(context=context, wait=False, allow=["ImportError"])
    expect(page.get_by_role("alertdialog")).to_contain_text("ImportError")
    assert_accessible(page)


def test_someone_elses_error_does_not_block_a_good_start(open_page, new_context):
    context = new_context()
    release = hold(context, "**/*.wasm")
    page = open_page(context=context, wait=False, allow=["an extension"])
    page.evaluate("setTimeout(() => { throw new Error('an extension') })")
    expect(page.get_by_role("alertdialog")).to_be_visible()
    release()
    roll_and_expect(page, [3, 9], 3)


def test_a_browser_without_webassembly_is_told_so(open_page):
    page = open_page(wait=False, init="delete globalThis.WebAssembly", allow=ANY_DOWNLOAD_ERROR)
    expect(page.get_by_role("alertdialog")).to_contain_text("WebAssembly turned off")


def test_a_screen_that_failed_to_download_opens_on_the_next_try(open_page):
    page = open_page(allow=["404"])
    page.route("**/*.whl", lambda route: route.fulfill(status=404))
    page.get_by_role("link", name="Lab").click()
    expect(page.get_by_role("alert")).to_contain_text("Could not download")
    page.unroute("**/*.whl")
    page.get_by_role("button", name="Try again").click()
    expect(page.get_by_text("This screen could not be shown")).to_have_count(0)


def test_the_policy_refuses_inline_scripts_and_eval(open_page):
    page = open_page(allow=["Content Security Policy"])
    ran = page.evaluate("""() => new Promise((resolve) => {
      const script = document.createElement("script");
      script.text = "ran.push('inline')";
      globalThis.ran = [];
      document.body.append(script);
      setTimeout("ran.push('eval')");
      setTimeout(() => resolve(ran), 20);
    })""")
    assert ran == []
