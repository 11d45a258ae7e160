"""Checks a screen with axe, and for small touch targets and sideways scrolling."""

from tooling.project import NODE_MODULES

SETTLE = """() => Promise.allSettled(document.getAnimations()
  .filter((each) => each.effect.getComputedTiming().endTime < 2000).map((each) => each.finished))"""
VIOLATIONS = """async () => (await axe.run({ resultTypes: ["violations"], preload: false }))
  .violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id}: ${node.html.slice(0, 160)}\\n${node.failureSummary}`))"""
# A field's label is part of its target, and a link inside a sentence is exempt, as in WCAG.
SMALL_TARGETS = """(exempt) => [...document.querySelectorAll(
    "a[href], button, input, select, textarea, summary, [role=button], [role=tab], [data-act]")]
  .filter((target) => target.checkVisibility({ visibilityProperty: true }))
  .filter((target) => !(exempt && target.matches(exempt)))
  .filter((link) => !(link.matches("p a, li a") && getComputedStyle(link).display === "inline"))
  .flatMap((target) => {
    const boxes = [target, ...(target.labels ?? [])].map((each) => each.getBoundingClientRect());
    if (boxes.some((box) => Math.min(box.width, box.height) >= 43.5)) return [];
    return `${boxes[0].width}x${boxes[0].height} px: ${target.outerHTML.slice(0, 160)}`;
  })"""
OVERFLOW = "document.documentElement.scrollWidth - document.documentElement.clientWidth"


def assert_accessible(page, small_targets=None):
    """`small_targets` selects controls that may be under 44 px, having a larger equivalent."""
    if page.evaluate("typeof axe") == "undefined":
        page.evaluate((NODE_MODULES / "axe-core" / "axe.min.js").read_text() + ";0")
    page.evaluate(SETTLE)
    problems = page.evaluate(VIOLATIONS) + page.evaluate(SMALL_TARGETS, small_targets)
    if (overflow := page.evaluate(OVERFLOW)) > 0:
        problems.append(f"the page scrolls sideways by {overflow} px")
    assert not problems, "\n".join(problems)
