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
    return bench.p95(times)


def bench_track_taps(bench):
    page = bench.phone()
    bench.report("Conflict: Roll, p95", rolls(bench, page), limit=50)
    times = [bench.tap(button(page, name)) for name in ["Undo"] * 15 + ["Redo"] * 15]
    bench.report("Conflict: Undo and Redo, p95", bench.p95(times), limit=50)
    button(page, "New").click()
    page.locator("button.side.pc").click()
    button(page, "Add a +1 modifier").click()
    steps = ["Lower Value of modifier 1"] * 8 + ["Raise Value of modifier 1"] * 12
    times = [bench.tap(button(page, name)) for name in steps]
    bench.report(
        "Conflict: change a modifier, with new odds to find, p95", bench.p95(times), limit=50
    )


def bench_track_groups(bench):
    page = bench.page()
    for side in ("pc", "npc"):
        set_up(page, side, *["One more"] * 11)
    bench.throttle(page)
    bench.report("Conflict, 12 a side: Roll, p95", rolls(bench, page))


def bench_track_checks(bench):
    page = bench.phone("#/check")
    times = [bench.tap(button(page, "Roll")) for _ in range(TAPS)]
    bench.report("Check: Roll, p95", bench.p95(times), limit=50)
