"""What Chromium downloads, shifts and takes to paint."""

from random import Random
from statistics import median

from playwright.sync_api import Browser, Page, sync_playwright

from games.engine import Game, random_mines
from tests.support.chromium import DESKTOP, PHONE, find_chromium
from tests.support.server import Server

from .rig import finish, report, site_and_floor

ROUNDS = 7
SLOWDOWN = 4  # about a mid-range phone

# A message posted from a frame's callback runs once that frame is painted.
PAINTED = """const painted = () => new Promise(done => requestAnimationFrame(() => {
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = () => done(performance.now());
  port2.postMessage(0);
}));"""
# From the arrival of a click's answer to its paint.
MOVE = f"""id => new Promise(done => {{ {PAINTED}
  addEventListener("htmx:beforeOnLoad", async () => {{
    const began = performance.now();
    done(await painted() - began);
  }}, {{ once: true }});
  document.getElementById(id).click();
}})"""
REPLACE = f"""async html => {{ {PAINTED}
  const began = performance.now();
  htmx.swap("#s-grid", html, {{ swapStyle: "outerHTML" }});
  return await painted() - began;
}}"""
SHIFT = """() => new Promise(done => {
  let total = 0;
  new PerformanceObserver(list => list.getEntries().forEach(entry => (total += entry.value)))
    .observe({ type: "layout-shift", buffered: true });
  setTimeout(() => done(total), 500);
})"""


def first_visit(browser: Browser, site: Server, device: dict[str, object]) -> tuple[int, float]:
    """Bytes on the wire, comments included, and the layout's shift."""
    page = browser.new_page(**device)
    devtools, sizes = page.context.new_cdp_session(page), []
    devtools.send("Network.enable")
    devtools.on("Network.loadingFinished", lambda done: sizes.append(done["encodedDataLength"]))
    page.goto(site.url)
    page.wait_for_timeout(500)
    page.locator("#comments").scroll_into_view_if_needed()
    page.wait_for_selector("#comment-form")
    shift = page.evaluate(SHIFT)
    page.close()
    return sum(sizes), shift


def show(page: Page, site: Server, game: object) -> None:
    """Open `/` on a `Game` or a `Play`."""
    from tests.support.games import session_with

    page.context.add_cookies([{"name": "sessionid", "value": session_with(game), "url": site.url}])
    page.goto(site.url)
    page.wait_for_timeout(300)


def shift_on_return(browser: Browser, site: Server, device: dict[str, object]) -> float:
    """With its style cached, a slow device can paint Expert before it has read the whole board."""
    from tests.support.games import laid

    page, shifts = slow_page(browser, device), []
    for _ in range(ROUNDS):
        show(page, site, laid("expert"))
        shifts.append(page.evaluate(SHIFT))
    page.close()
    return max(shifts)


def slow_page(browser: Browser, device: dict[str, object]) -> Page:
    page = browser.new_page(**device)
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
    return page


def big_flood() -> Game:
    """An Expert-sized board whose first tap opens over 400 squares and does not win."""
    boards = (
        Game.from_mines(16, 30, random_mines(16, 30, 20, (8, 15), Random(n))) for n in range(999)
    )
    return next(b for b in boards if 400 < b.open(8, 15).uncovered_count < b.safe_count - 5)


def main() -> None:
    with site_and_floor() as (site, _), sync_playwright() as playwright:
        from games.markup import grid
        from tests.support.boards import safe_squares

        # Without the frame clock, or every time would be rounded up to a sixtieth of a second.
        flags = ["--disable-frame-rate-limit", "--disable-gpu-vsync"]
        browser = playwright.chromium.launch(executable_path=find_chromium(), args=flags)
        visits = [first_visit(browser, site, device) for device in (PHONE, DESKTOP)]
        report("A first visit", max(size for size, _ in visits), 70_000, "bytes")
        report("Its layout shift", max(shift for _, shift in visits), 0, "")
        shifts = [shift_on_return(browser, site, device) for device in (PHONE, DESKTOP)]
        report("Layout shift on returning to Expert", max(shifts), 0, "")

        page = slow_page(browser, DESKTOP)
        board = big_flood()
        flooded = board.open(8, 15)
        whole, flood, ordinary = [], [], []
        for _ in range(ROUNDS):
            show(page, site, board)
            whole.append(page.evaluate(REPLACE, grid(flooded.view())))
            show(page, site, board)
            flood.append(page.evaluate(MOVE, "s8-15"))
            page.wait_for_timeout(700)
            ordinary.append(page.evaluate(MOVE, "s{}-{}".format(*safe_squares(flooded)[0])))
    report("Replacing the whole board", median(whole), unit="ms")
    report(
        f"A flood of {flooded.uncovered_count} squares, to that", median(flood) / median(whole), 1.5
    )
    report("An ordinary move, to that", median(ordinary) / median(whole))


if __name__ == "__main__":
    main()
    finish()
