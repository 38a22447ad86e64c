"""How soon an uncover or a chord shows, when real games are played in Chromium over a slow link.

One page plays at a time, as on a player's own device. More are quicker, but fight for the cores.
"""

import argparse
import asyncio
import json
import time
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import pairwise
from random import Random
from statistics import median

from playwright.async_api import Browser, async_playwright

from games.engine import Game
from games.play.notation import Move, read_log
from tests.support.cases import CASES
from tests.support.chromium import find_chromium
from tests.support.relay import Relay
from tests.support.server import Server

from .rig import finish, report, site_and_floor

__all__ = ["main"]

AT_ONCE = 50  # milliseconds
STRETCH = 300  # moves; a longer game is shared among pages

# Times each release of the left button, to the painting of the last square that its move opens.
# A message posted from a frame's callback runs once that frame is painted.
WATCH = """() => {
  const square = (place) => document.querySelector(`#board [value="${place}"]`);
  let waiting = [], opens;
  window.delays = [];
  function check() {
    const drawn = waiting.filter(({ opens }) => opens.every(({ dataset }) => dataset.state < 9));
    waiting = waiting.filter((move) => !drawn.includes(move));
    for (const { timeStamp } of drawn) requestAnimationFrame(() => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => delays.push(performance.now() - timeStamp);
      port2.postMessage(0);
    });
  }
  // The game's own listener runs first, and may have drawn the move already.
  addEventListener("pointerup", ({ button, timeStamp }) => {
    if (!button) waiting.push({ opens, timeStamp });
    check();
  }, true);
  new MutationObserver(check)
    .observe(document.getElementById("board"), { subtree: true, attributeFilter: ["data-state"] });

  // Like a person, this cannot chord a number until it shows.
  window.aim = async ([place, chords, places]) => {
    const target = square(place);
    while (chords && !(target.dataset.state < 9)) await new Promise(requestAnimationFrame);
    opens = places.map(square);
    target.scrollIntoView({ block: "nearest", inline: "nearest", behavior: "instant" });
    const { x, y, width, height } = target.getBoundingClientRect();
    return [x + width / 2, y + height / 2];
  };
}"""


@dataclass
class Stretch:
    start: Game
    moves: list[Move]
    times: list[int] = field(default_factory=list)  # the player's own, in milliseconds


def stretches() -> Iterator[Stretch]:
    """Leaves out the moves that change nothing, and the one that hits a mine."""
    for case in json.loads((CASES / "real_games.json").read_text()):
        game = Game.from_mines(case["rows"], case["cols"], map(tuple, case["mines"]))
        stretch = Stretch(game, [])
        for move in map(Move._make, case["moves"]):
            if (after := game.move(*move)) == game or after.hit:
                continue
            if len(stretch.moves) == STRETCH:
                yield stretch
                stretch = Stretch(game, [])
            stretch.moves.append(move)
            game = after
        yield stretch


def recorded() -> Iterator[Stretch]:
    """The replays among the cases, which have times. One is very long, so each is cut short."""
    from games.replays.boards import BadBoard
    from games.replays.files import read_replay

    for path in sorted((CASES / "replays").iterdir()):
        try:
            recording = read_replay(path.read_bytes(), path.name)
        except BadBoard:
            continue  # one is in a format that the site refuses
        game = Game(recording.game.grid, recording.game.mine_count, recording.game.mines)
        stretch = Stretch(game, [])
        for move, milliseconds in read_log(recording.log)[:STRETCH]:
            if (after := game.move(*move)) != game and not after.hit:
                stretch.moves.append(move)
                stretch.times.append(milliseconds)
                game = after
        yield stretch


async def play(browser: Browser, relay: Relay, stretch: Stretch) -> list[float]:
    from tests.support.games import play_in, session_with

    game, rng, timed = stretch.start, Random(len(stretch.moves)), 0
    session = session_with(game)
    size = {"width": max(1366, 26 * game.cols + 500), "height": max(768, 26 * game.rows + 250)}
    page = await browser.new_page(viewport=size)
    await page.context.add_cookies([{"name": "sessionid", "value": session, "url": relay.url}])
    await page.goto(relay.url, wait_until="networkidle")
    await page.evaluate(WATCH)
    due = time.monotonic()
    gaps = [(later - at) / 1000 for at, later in pairwise(stretch.times)]
    for move in stretch.moves:
        before, game = game, game.move(*move)
        opens = list(game.grid.squares(game.uncovered & ~before.uncovered))
        timed += bool(opens)
        x, y = await page.evaluate("aim", [move.square, move.kind == "chord", opens])
        await asyncio.sleep(due - time.monotonic())
        due = time.monotonic() + (gaps.pop(0) if gaps else 1 / rng.uniform(3, 5))
        await page.mouse.click(x, y, button="left" if opens else "right")
    done = f"() => delays.length == {timed} && !document.querySelector('#game.htmx-request')"
    deadline = time.monotonic() + 30
    while not await page.evaluate(done):
        if time.monotonic() > deadline:
            raise RuntimeError("A move was never drawn.")
        await asyncio.sleep(0.2)
    delays: list[float] = await page.evaluate("delays")
    await page.close()
    if play_in(session).game.uncovered != game.uncovered:
        raise RuntimeError("The server's game differs from the benchmark's.")
    return delays


async def measure(site: Server, round_trip: int, chosen: list[Stretch], pages: int) -> list[float]:
    waiting = sorted(chosen, key=lambda stretch: len(stretch.moves))
    delays: list[float] = []

    async def player() -> None:
        while waiting:
            delays.extend(await play(browser, relay, waiting.pop()))

    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=find_chromium())
        with Relay(site, round_trip) as relay:
            await asyncio.gather(*[player() for _ in range(pages)])
    return delays


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--pages", type=int, default=1, help="how many play at once")
    parser.add_argument("--all", action="store_true", help="every game at 80 and 300 ms too")
    parser.add_argument("--only", type=int, choices=[80, 150, 300, 400], help="one round trip")
    options = parser.parse_args()
    every = list(stretches())
    some = every if options.all else every[::4]
    with site_and_floor() as (site, _):
        # With the least share, in percent, that must be drawn at once.
        trials = [
            (150, every, 93.1),
            (80, some, None),
            (300, some, 88),
            (400, list(recorded()), 85),
        ]
        for round_trip, chosen, least in trials:
            if options.only not in (None, round_trip):
                continue
            delays = asyncio.run(measure(site, round_trip, chosen, options.pages))
            soon = 100 * sum(delay <= AT_ONCE for delay in delays) / len(delays)
            name = f"At {round_trip} ms, of {len(delays):,} uncovers and chords"
            report(f"{name}: within {AT_ONCE} ms", soon, unit="%", least=least)
            report(f"{name}: median", median(delays), unit="ms")


if __name__ == "__main__":
    main()
    finish()
