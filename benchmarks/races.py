"""Races of four at two moves a second, as many as make half the site's saturation rate."""

import asyncio
import re
import time
from bisect import bisect_left
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, closing
from dataclasses import dataclass, field
from itertools import islice
from random import Random
from statistics import median, quantiles
from urllib.parse import urlencode

from games.play.notation import Move
from tests.support.server import Server
from tests.support.web import Visitor

from .load import saturation
from .moves import as_people_play
from .rig import Wire, finish, report, site_and_floor

SECONDS = 30
RACERS = 4
MOVES_A_SECOND = 2


@dataclass
class Racer:
    race: str
    seat: int
    game: str
    cookies: dict[str, str]
    moves: list[tuple[Move, int]]  # each with the percentage that it reaches
    made: list[tuple[float, int]] = field(default_factory=list)  # when each new percentage was due
    seen: list[tuple[float, dict[int, int]]] = field(default_factory=list)  # its polls' answers
    waits: list[float] = field(default_factory=list)
    faults: int = 0


def set_up(site: Server, seed: int) -> list[Racer]:
    """One race, made, joined and started through its forms."""
    from games.races.models import Race

    host, *guests = people = [Visitor(site.url) for _ in range(RACERS)]
    lobby = host.submit(host.get("/races/"), "new-race", level="expert")
    path = lobby.url.removeprefix(site.url)
    for guest in guests:
        guest.submit(guest.get(path), "race-join")
    host.submit(lobby, "race-start")
    for guest in guests:
        guest.get("/")  # which takes their seat
    race = Race.objects.get(room=path.split("/")[-2])
    racers = []
    for visitor, seat in zip(people, race.racers.order_by("pk"), strict=True):
        game, moves = race.board(), []
        played = as_people_play(game, Random(seed * RACERS + len(racers)), race.opening)
        for move in islice(played, 1 + SECONDS * MOVES_A_SECOND):
            game = game.move(*move)
            moves.append((move, game.uncovered_count * 100 // game.safe_count))
        cookies = {cookie.name: cookie.value for cookie in visitor.cookies}
        member = race.room.members.get(player=seat.player_id)
        racers.append(Racer(path, member.pk, seat.game, cookies, moves[1:]))
    return racers


@asynccontextmanager
async def connected(site: Server, cookies: dict[str, str]) -> AsyncIterator:
    """A kept-alive connection, as a function that gives an answer's status and text."""
    reader, writer = await asyncio.open_connection("127.0.0.1", site.port)
    jar = "; ".join(f"{name}={value}" for name, value in cookies.items())

    async def send(path: str, body: str = "") -> tuple[int, str]:
        kind = "HX-Request: true\r\nContent-Type: application/x-www-form-urlencoded\r\n"
        writer.write(
            f"{'POST' if body else 'GET'} {path} HTTP/1.1\r\nHost: 127.0.0.1\r\nCookie: {jar}\r\n"
            f"{kind if body else ''}Content-Length: {len(body)}\r\n\r\n{body}".encode()
        )
        head = await reader.readuntil(b"\r\n\r\n")
        length = re.search(rb"content-length: (\d+)", head, re.IGNORECASE)
        return int(head[9:12]), (await reader.readexactly(int(length[1]) if length else 0)).decode()

    with closing(writer):
        yield send


async def play(site: Server, racer: Racer, start: float) -> None:
    fields = {"csrfmiddlewaretoken": racer.cookies["csrftoken"], "game": racer.game, "tab": "a"}
    async with connected(site, racer.cookies) as send:
        for seq, (move, percent) in enumerate(racer.moves):
            due = start + seq / MOVES_A_SECOND
            await asyncio.sleep(due - time.monotonic())
            body = urlencode(fields | {"rev": seq + 1, "seq": seq, "moves": move})
            status, text = await send("/play/move/", body)
            racer.waits.append((time.monotonic() - due) * 1000)
            racer.faults += status != 200 or f'name="rev" value="{seq + 2}"' not in text
            if not racer.made or percent > racer.made[-1][1]:
                racer.made.append((due, percent))


async def watch(site: Server, racer: Racer, start: float) -> None:
    token = ""
    async with connected(site, racer.cookies) as send:
        for second in range(SECONDS + 5):
            await asyncio.sleep(start + second - time.monotonic())
            status, text = await send(f"{racer.race}poll/?seen={token}")
            racer.faults += status not in (200, 204)
            if status == 200:
                token = re.findall(r'data-seen="(.*?)"', text)[0]
                lanes = re.findall(r'data-seat="(\d+)" data-percent="(\d+)"', text)
                racer.seen.append((time.monotonic(), {int(a): int(b) for a, b in lanes}))


async def run(site: Server, racers: list[Racer]) -> None:
    rng, start = Random(0), time.monotonic() + 5
    await asyncio.gather(
        *(act(site, racer, start + rng.random()) for racer in racers for act in (play, watch))
    )


def delays(mover: Racer, rival: Racer) -> list[float]:
    """From when each move that raised the percentage was due, until the rival's page had it."""
    shown = [lanes[mover.seat] for _, lanes in rival.seen]
    times = [when for when, _ in rival.seen] + [float("inf")]
    return [(times[bisect_left(shown, percent)] - due) * 1000 for due, percent in mover.made]


async def timed(send: Callable, path: str, expected: int) -> float:
    began = time.perf_counter()
    status, _ = await send(path)
    if status != expected:
        raise RuntimeError(f"{path} answered {status}.")
    return time.perf_counter() - began


async def poll_costs(site: Server, floor: Server, racer: Racer) -> None:
    visitor = Wire(floor.port)
    visitor.send("/")  # which makes its session
    async with connected(site, racer.cookies) as send, connected(floor, visitor.cookies) as base:
        token = re.findall(r'data-seen="(.*?)"', (await send(f"{racer.race}poll/"))[1])[0]
        for name, seen, status in (("with nothing new", token, 204), ("with news", "", 200)):
            path = f"{racer.race}poll/?seen={seen}"
            pairs = [
                (await timed(send, path, status), await timed(base, "/", 200)) for _ in range(1000)
            ]
            ratio = median(a for a, _ in pairs) / median(b for _, b in pairs)
            report(f"A poll {name}, to the floor", ratio, 1)


def main() -> None:
    with site_and_floor() as (site, floor):
        count = round(saturation(site, 10) / 2 / (RACERS * MOVES_A_SECOND))
        races = [set_up(site, seed) for seed in range(count)]
        racers = [racer for race in races for racer in race]
        asyncio.run(run(site, racers))
        report("Races at once", count, unit="")
        report("A racer's move, p50", median(w for each in racers for w in each.waits), unit="ms")
        report("Errors and lost moves", sum(racer.faults for racer in racers), 0, "")
        pairs = [(a, b) for race in races for a in race for b in race if a is not b]
        seen_after = [delay for mover, rival in pairs for delay in delays(mover, rival)]
        report("A rival's move is visible after, p95", quantiles(seen_after, n=20)[-1], 1500, "ms")
        asyncio.run(poll_costs(site, floor, racers[0]))


if __name__ == "__main__":
    main()
    finish()
