"""Both games beyond Chromium and MicroPython: in Firefox, in WebKit, and on Pyodide."""

import pytest
from evening import Evening

from tests.support import engines, hosting
from tooling import pyodide_runtime


@pytest.mark.parametrize("engine", [engines.firefox, engines.webkit])
def test_both_games_with_reload_and_restore(engine, site_folder, site_url, tmp_path):
    with engine() as window, hosting.serving(site_folder) as elsewhere:
        evening = Evening(window)
        evening.begin_both_games(site_url)
        evening.back_up(tmp_path / "backup.json")
        evening.finish_both_games(site_url)
        evening.look_at_every_screen()
        evening.until("navigator.serviceWorker.controller !== null")
        evening.restore(elsewhere.url, tmp_path / "backup.json")
        evening.finish_both_games(elsewhere.url)

        single_file = (site_folder / "brink.html").as_uri()
        evening.begin_both_games(single_file)
        evening.finish_both_games(single_file)


@pytest.mark.skipif(not pyodide_runtime.can_find_python(), reason="needs python3.14")
def test_a_game_moves_between_the_two_builds(open_page, site_folder, site_url, tmp_path):
    with hosting.serving(site_folder) as host:
        page = open_page(url=host.url)
        page.route("**", lambda route: route.continue_())  # which turns the browser's cache off
        evening = Evening(engines.PlaywrightWindow(page))
        evening.begin_both_games(host.url)

        host.folder = hosting.built_site("pyodide")  # the same address, so the same storage
        evening.finish_both_games(host.url)
        evening.until("performance.getEntries().some(({ name }) => name.endsWith('stdlib.zip'))")
        evening.look_at_every_screen()
        evening.back_up(tmp_path / "backup.json")

        evening.restore(site_url, tmp_path / "backup.json")
        evening.press("Track")
        evening.see("Rematch")
        evening.press("Monitors")
        evening.see("Raider 1 takes 1 Wound and is out of action.")
