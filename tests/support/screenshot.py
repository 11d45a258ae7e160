"""Photographs a screen of the built site: python -m tests.support.screenshot OUT.png ['#/lab']"""

import argparse

from tests.support import browser, hosting


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("out")
    parser.add_argument("hash", nargs="?", default="#/")
    parser.add_argument("--size", default="360x640")
    parser.add_argument("--dark", action="store_true")
    parser.add_argument("--full", action="store_true", help="the whole page, not just the window")
    parser.add_argument("--dice", type=int, nargs="*", default=[], help="the next dice's faces")
    parser.add_argument("--click", nargs="*", default=[], help="names of buttons to press first")
    options = parser.parse_args()
    size = [int(side) for side in options.size.split("x")]
    problems = []
    with hosting.serving(hosting.built_site()) as server, browser.launch() as chromium:
        scheme = "dark" if options.dark else "light"
        scale = 2 if size[0] < 600 else 1
        page = browser.new_context(chromium, size, scheme, device_scale_factor=scale).new_page()
        browser.watch(page, server.url, problems)
        page.goto(server.url + options.hash)
        browser.wait_ready(page)
        browser.load_dice(page, options.dice)
        for name in options.click:
            page.get_by_role("button", name=name, exact=True).first.click()
        page.wait_for_timeout(700)
        page.screenshot(path=options.out, full_page=options.full)
    print(*problems, options.out, sep="\n")


if __name__ == "__main__":
    main()
