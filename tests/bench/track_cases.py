"""Taps on the Conflict Track screens."""

TAPS = 60


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def set_up(page, side, *presses):
    page.locator(f"button.side.{side}").click()
    for name in presses:
        button(page, name).click()
    button(page, "Done").click()


def rolls(bench, page):
    """Whole conflicts, one after another."""
    times = []
    for _ in range(TAPS):
        is_over = button(page, "Rematch").count()
        times.append(bench.tap(button(page, "Rematch" if is_over else "Roll")))
    return times


def bench_track_taps(bench):
    bench.time_the_floor()
    page = bench.phone()
    bench.report_taps("Conflict: Roll", rolls(bench, page))
    times = [bench.tap(button(page, name)) for name in ["Undo"] * 15 + ["Redo"] * 15]
    bench.report_taps("Conflict: Undo and Redo", times)
    button(page, "New").click()
    page.locator("button.side.pc").click()
    button(page, "Add a +1 modifier").click()
    steps = ["Lower Value of modifier 1"] * 8 + ["Raise Value of modifier 1"] * 12
    times = [bench.tap(button(page, name)) for name in steps]
    bench.report_taps("Conflict: a modifier, with new odds to find", times)


def bench_track_groups(bench):
    bench.time_the_floor()
    page = bench.page()
    for side in ("pc", "npc"):
        set_up(page, side, *["One more"] * 11)
    bench.throttle(page)
    bench.report_taps("Conflict, 12 a side: Roll", rolls(bench, page), limit=None)


def bench_track_checks(bench):
    bench.time_the_floor()
    page = bench.phone("#/check")
    times = [bench.tap(button(page, "Roll")) for _ in range(TAPS)]
    bench.report_taps("Check: Roll", times)
