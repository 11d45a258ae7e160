"""Monitors on the slow phone: each kind of tap in a small and a large fight."""


def _button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def _fight_of(bench, size):
    page = bench.page("#/monitors")
    left = size - 6
    while left:
        copies = min(left, 30)
        _button(page, "Add").click()
        page.get_by_label("Copies of an enemy", exact=True).fill(str(copies))
        page.keyboard.press("Tab")
        page.get_by_role("button", name=f"Tangleslime ×{copies}").click()
        _button(page, "Done").click()
        left -= copies
    page.locator(".fighter").nth(size - 1).wait_for()
    bench.throttle(page)
    return page


def _play(bench, page, turns):
    times = {"aim": [], "attack": [], "end turn": []}
    for turn in range(turns):
        targets = page.locator("button.fighter-body[aria-pressed=false]")
        if not targets.count():
            break
        times["aim"].append(bench.tap(targets.nth(7 * turn % targets.count())))
        for _ in range(2):
            if _button(page, "Attack").count():
                times["attack"].append(bench.tap(_button(page, "Attack")))
        times["end turn"].append(bench.tap(_button(page, "End turn")))
    return times


def bench_monitors_fight(bench):
    bench.time_the_floor()
    for size, turns, limit in ((30, 30, 50), (300, 8, None)):
        page = _fight_of(bench, size)
        for tap, times in _play(bench, page, turns).items():
            bench.report_taps(f"Monitors, {size} combatants: {tap}", times, limit)
        page.context.close()


def bench_monitors_rolls(bench):
    bench.time_the_floor()
    page = bench.phone("#/monitors")
    for part in ("Check", "Oppose"):
        page.get_by_role("link", name=part, exact=True).click()
        page.locator(".outlook" if part == "Check" else ".roll-off").first.wait_for()
        times = [bench.tap(_button(page, "Roll")) for _ in range(30)]
        bench.report_taps(f"Monitors {part.lower()}: a roll", times)
    page.context.close()


def bench_monitors_sheets(bench):
    bench.time_the_floor()
    page = bench.phone("#/monitors")
    _button(page, "Change Osk").click()
    steps = ("Raise Wounds lost, of 5", "Lower Wounds lost, of 5")
    times = [bench.tap(_button(page, steps[tap % 2])) for tap in range(20)]
    bench.report_taps("Monitors: a correction by hand", times)
    page.get_by_role("link", name="Sheet").click()
    page.get_by_role("link", name="Edit").click()
    times = [bench.tap(_button(page, "Raise Stealth")) for _ in range(20)]
    bench.report_taps("Monitors: editing a sheet", times)
    page.context.close()
