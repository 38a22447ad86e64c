"""Helpers for tests of the game's screen."""

_SHIFT = """async () => {
  await Promise.allSettled(document.getAnimations()
    .filter(each => each.timeline == document.timeline).map(each => each.finished));
  await new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)));
  const watcher = new PerformanceObserver(() => {});
  watcher.observe({ type: "layout-shift", buffered: true });
  return watcher.takeRecords().reduce((sum, shift) => sum + shift.value, 0);
}"""


def layout_shift(page):
    """All that has moved since the page loaded, whether or not an input came just before."""
    return page.evaluate(_SHIFT)


def choose(page, **settings):
    """Change settings as a player does, and return to the game."""
    page.goto("/settings/")
    for name, value in settings.items():
        if isinstance(value, bool):
            page.set_checked(f"#settings [name={name}]", value)
        else:
            page.check(f"#settings [name={name}][value='{value}']")
    with page.expect_navigation():
        page.get_by_role("button", name="Save").click()
    page.goto("/")


def boxes(page, selector):
    """Where each visible element is on the page, as (left, top, right, bottom)."""
    return page.locator(f"{selector} >> visible=true").evaluate_all(
        """all => all.map(each => each.getBoundingClientRect())
          .map(box => [box.left, box.top + scrollY, box.right, box.bottom + scrollY])"""
    )


def overlap(a, b):
    """By more than the pixel that rounding can cause."""
    return min(a[2], b[2]) - max(a[0], b[0]) > 1 and min(a[3], b[3]) - max(a[1], b[1]) > 1
