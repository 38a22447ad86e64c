"""Rooms of four on one board each, at two moves a second each. Its arguments: rooms, seconds."""

import asyncio
import re
import sys
import time
from bisect import bisect_left
from dataclasses import dataclass, field
from random import Random
from statistics import median, quantiles
from urllib.parse import urlencode

from games.engine import Game, Square
from games.play.notation import Move
from tests.support.server import Server
from tests.support.web import Visitor

from .moves import as_people_play
from .races import connected
from .rig import finish, report, site_and_floor

ROOMS, SECONDS = 20, 30
PLAYERS = 4
MOVES_A_SECOND = 2
# As together.js and race.js ask.
POLL_AFTER, TEAM_EVERY, ROOM_EVERY = 0.3, 2, 3
# Expert would be cleared before the time is up.
BOARD = {"level": "custom", "rows": 24, "cols": 30, "mines": 140}

_REV = re.compile(r'name="rev" value="(\d+)"')
_TEAM = re.compile(r'id="team" data-seen="(\w+)"')


@dataclass
class Page:
    room: str
    game: str
    cookies: dict[str, str]
    rev: int = 1
    heard_at: float = 0  # when it last had an answer
    heard: list[tuple[float, int]] = field(default_factory=list)  # when it reached each `rev`
    made: list[tuple[float, int]] = field(default_factory=list)  # when each move was due; its `rev`
    waits: list[float] = field(default_factory=list)
    sizes: list[int] = field(default_factory=list)
    faults: int = 0

    def hear(self, status: int, text: str) -> int:
        self.faults += status not in (200, 204)
        self.heard_at = time.monotonic()
        rev = int(found[1]) if (found := _REV.search(text)) else 0
        if rev > self.rev:
            self.rev = rev
            self.heard.append((self.heard_at, rev))
        return rev


@dataclass
class Team:
    race: str
    pages: list[Page]
    todo: list[Move]  # whoever is due takes the next
    sent: list[Move] = field(default_factory=list)


def set_up(site: Server, seed: int) -> Team:
    """One room, made, joined and started through its forms."""
    from games.races.models import Race

    host, *guests = people = [Visitor(site.url) for _ in range(PLAYERS)]
    room = host.submit(host.get("/races/"), "new-race", mode="together", **BOARD)
    path = room.url.removeprefix(site.url)
    for guest in guests:
        guest.submit(guest.get(path), "race-join")
    host.submit(room, "race-start")
    race, pages = Race.objects.get(room=path.split("/")[-2]), []
    for visitor in people:
        game = visitor.get().html.by_id("game-id")["value"]
        pages.append(Page(path, game, {cookie.name: cookie.value for cookie in visitor.cookies}))
    return Team(race.pk, pages, _in_any_order(race.board(), race.opening, seed))


def _in_any_order(board: Game, opening: Square, seed: int) -> list[Move]:
    """A game with each chord as its uncovers, so that no move depends on an earlier one."""
    game, moves = board.open(*opening), []
    for move in as_people_play(board, Random(seed), opening):
        while (after := game.move(*move)) != game:
            square = next(game.grid.squares(after.uncovered ^ game.uncovered), move.square)
            moves.append(Move("open", *square) if move.kind == "chord" else move)
            game = game.move(*moves[-1])
    return moves


async def play(site: Server, team: Team, page: Page, start: float, seconds: int) -> None:
    fields = {"csrfmiddlewaretoken": page.cookies["csrftoken"], "game": page.game, "tab": "a"}
    async with connected(site, page.cookies) as send:
        for seq in range(seconds * MOVES_A_SECOND):
            due = start + seq / MOVES_A_SECOND
            await asyncio.sleep(due - time.monotonic())
            if len(team.todo) < PLAYERS:
                return
            team.sent.append(move := team.todo.pop(0))
            body = fields | {"rev": page.rev, "seen": page.rev, "seq": seq, "moves": move}
            page.made.append((due, page.hear(*await send("/play/move/", urlencode(body)))))
            page.waits.append((time.monotonic() - due) * 1000)


async def watch(site: Server, page: Page, start: float, seconds: int) -> None:
    token, team_due, room_due, room_token = "0", start, start, ""
    page.heard_at = start
    async with connected(site, page.cookies) as send:
        while (now := time.monotonic()) < start + seconds + 3:
            if now < page.heard_at + POLL_AFTER:
                await asyncio.sleep(page.heard_at + POLL_AFTER - now)
                continue
            query = {"game": page.game, "rev": page.rev}
            if now > team_due:
                query["team"], team_due = token, now + TEAM_EVERY
            status, text = await send(f"/play/together/?{urlencode(query)}")
            if page.hear(status, text):
                page.sizes.append(len(text))
            token = found[1] if (found := _TEAM.search(text)) else token
            if now > room_due:
                status, text = await send(f"{page.room}poll/?seen={room_token}")
                room_token = next(iter(re.findall(r'data-seen="(.*?)"', text)), room_token)
                page.faults += status not in (200, 204)
                room_due = now + ROOM_EVERY


async def run(site: Server, teams: list[Team], seconds: int) -> None:
    rng, start = Random(0), time.monotonic() + 5
    await asyncio.gather(
        *(
            act
            for team in teams
            for page in team.pages
            for act in (
                play(site, team, page, start + rng.random(), seconds),
                watch(site, page, start + rng.random(), seconds),
            )
        )
    )


def delays(mover: Page, friend: Page) -> list[float]:
    """From when each move was due, until the friend's page had it."""
    revs = [rev for _, rev in friend.heard]
    times = [when for when, _ in friend.heard] + [float("inf")]
    return [max(0, times[bisect_left(revs, rev)] - due) * 1000 for due, rev in mover.made]


def lost(team: Team) -> int:
    """Moves that were sent and are not on the board, and pages that did not end up to date."""
    from games.together import rows

    common = rows.board_of(team.race).common
    game = common.game
    missing = sum(game.move(*move) != game for move in team.sent)
    return missing + sum(page.rev != common.rev for page in team.pages)


def main(rooms: int = ROOMS, seconds: int = SECONDS) -> None:
    with site_and_floor() as (site, _floor):
        teams = [set_up(site, seed) for seed in range(rooms)]
        pages = [page for team in teams for page in team.pages]
        asyncio.run(run(site, teams, seconds))
        report("Rooms of four at once", rooms, unit="")
        report("Moves a second", sum(len(team.sent) for team in teams) / seconds, unit="")
        report("One's own move, p50", median(w for each in pages for w in each.waits), unit="ms")
        report("A poll with news, p50", median(n for each in pages for n in each.sizes), unit="B")
        faults = sum(page.faults for page in pages) + sum(map(lost, teams))
        report("Errors and lost moves", faults, 0, "")
        pairs = [(a, b) for team in teams for a in team.pages for b in team.pages if a is not b]
        seen_after = [delay for mover, friend in pairs for delay in delays(mover, friend)]
        report("A friend's move is visible after, p95", quantiles(seen_after, n=20)[-1], 700, "ms")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
    finish()
