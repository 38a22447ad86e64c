"""The heavy visitors of `benchmarks.neighbours`.

Each function prepares the site's data and gives one job for each visitor. `run` does the jobs flat
out, in a process of its own.
"""

import gzip
import re
import secrets
import time
from collections import Counter
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from copy import copy
from datetime import timedelta
from functools import partial
from http.client import HTTPConnection
from itertools import cycle, islice
from random import Random
from urllib.parse import urlencode

from games.engine import LEVELS, Game, Level, random_mines
from games.play.notation import Move

from .moves import as_people_play

TOKEN = "c" * 32
HISTORY = 20_000
TRIES, ROOMS, CHALLENGES, COMMENTS, SHARED_MOVES = 10_000, 500, 2000, 2000, 100
DAYS = 1000  # with a ranked daily and a ranked game on each


class Client:
    def __init__(self, port: int) -> None:
        self.connection = HTTPConnection("127.0.0.1", port, timeout=300)
        self.statuses: Counter[int] = Counter()

    def send(
        self, path: str, key: str = "", body: dict | bytes | None = None, field: str = "replay"
    ) -> bytes:
        """A form goes as htmx sends it, and bytes as an upload. The answer may be gzipped."""
        headers = {
            "Accept-Encoding": "gzip",
            "Cookie": f"csrftoken={TOKEN}; sessionid={key}",
            "X-CSRFToken": TOKEN,
        }
        if isinstance(body, dict):
            headers |= {"Content-Type": "application/x-www-form-urlencoded", "HX-Request": "true"}
            body = urlencode(body).encode()
        elif body:
            headers["Content-Type"] = "multipart/form-data; boundary=part"
            named = f'Content-Disposition: form-data; name="{field}"; filename="sent"'.encode()
            body = b"--part\r\n%s\r\n\r\n%s\r\n--part--\r\n" % (named, body)
        self.connection.request("GET" if body is None else "POST", path, body, headers)
        answer = self.connection.getresponse()
        self.statuses[answer.status] += 1
        return answer.read()


Job = Callable[[Client], Iterator[object]]  # makes a request for each step


def run(port: int, jobs: list[Job], seconds: float) -> tuple[Counter[int], float]:
    """How each request was answered, and the longest wait in milliseconds."""
    ends = time.monotonic() + seconds

    def visit(job: Job) -> tuple[Counter[int], float]:
        client, longest, began = Client(port), 0.0, time.monotonic()
        for _ in job(client):
            longest, began = max(longest, time.monotonic() - began), time.monotonic()
            if began > ends:
                break
        return client.statuses, longest * 1000

    with ThreadPoolExecutor(len(jobs)) as pool:
        statuses, waits = zip(*pool.map(visit, jobs), strict=True)
    return sum(statuses, Counter()), max(waits)


def each(requests: list[tuple], client: Client) -> Iterator[bytes]:
    return (client.send(*request) for request in requests)


def for_ever(requests: list[tuple], client: Client) -> Iterator[bytes]:
    return (client.send(*request) for request in cycle(requests))


def _board(level: Level, seed: int) -> Game:
    mines = random_mines(level.rows, level.cols, level.mines, (3, 3), Random(seed))
    return Game.from_mines(level.rows, level.cols, mines)


def run_of(level: Level, seed: int = 0, moves: int = 0):
    """A win, padded with flags to that many moves."""
    from tests.games.replays.runs import finished

    game = _board(level, seed)
    first, *rest = as_people_play(game, Random(seed))
    mine = next(game.grid.squares(game.mines))
    padding = [Move("flag", *mine), Move("unflag", *mine)] * max(0, (moves - len(rest)) // 2)
    return finished([first, *padding, *rest], game, gap=200)


def _history() -> str:
    """The session of a player who has a long one, with every kind of row."""
    from clearfield.identity import players
    from clearfield.identity.sessions import SessionStore
    from clearfield.models import Player
    from games.models import Run
    from games.review.models import Loss, Review
    from games.scores import standings

    player, model = Player.objects.create(id=secrets.token_hex(16)).id, run_of(LEVELS["expert"])
    runs = [copy(model) for _ in range(HISTORY)]
    for number, one in enumerate(runs):
        one.id, one.player = secrets.token_hex(8), player
        one.origin = "offline" if number % 2 else one.origin
    daily, ranked = runs[1 : 2 * DAYS : 2], runs[: 2 * DAYS : 2]
    for days_ago, pair in enumerate(zip(daily, ranked, strict=True), 2):
        for one in pair:
            one.started = one.ended = model.ended - timedelta(days=days_ago)
        pair[0].origin, pair[0].day = "daily", pair[0].ended.date()
    Run.objects.bulk_create(runs, 500)
    Review.objects.bulk_create([Review(run=it, findings={}) for it in ranked], 500)
    Loss.objects.bulk_create([Loss(run=it, cause="guess") for it in runs[1::2]], 500)
    with players.locked(player):
        standings.enter_all(player, Run.objects.filter(pk__in=[it.id for it in daily + ranked]))
    _add_puzzles(player)
    _add_company(player)
    with SessionStore().locked() as session:
        session["visitor"] = player
    return str(session.session_key)


def _add_puzzles(player: str) -> None:
    from games.puzzles import stock
    from games.puzzles.choosing import store
    from games.puzzles.models import Puzzle, Try

    model, rng = store(stock.opener("")), Random(player)
    puzzles = [Puzzle(key=f"k{n}", theme=model.theme, board=model.board) for n in range(TRIES)]
    Puzzle.objects.bulk_create(puzzles, 500, ignore_conflicts=True)
    rated = {"player_id": player, "change": 0, "puzzle_rating": 1500, "puzzle_deviation": 100}
    Try.objects.bulk_create([Try(puzzle=it, solved=rng.random() < 0.5, **rated) for it in puzzles])


def _add_company(player: str) -> None:
    """Rooms, each with a shared board that is over; challenges; comments and their replies."""
    from django.db import transaction
    from django.db.models import F

    from comments import bookkeeping
    from comments.models import Comment, ReplyNotice, Report
    from games.challenges.models import Attempt, Challenge
    from games.races.models import Member, Race, Racer, Room
    from games.together.models import LogEntry, SharedBoard

    with transaction.atomic():
        for _ in range(ROOMS):
            room = Room.objects.create(level="beginner", mode="together")
            Member.objects.create(room=room, player_id=player, maker=True)
            over = {"start_row": 0, "start_col": 0, "starts": 1, "closes": 2}
            race = Race.objects.create(room=room, level="beginner", mode="together", **over)
            seat = Racer.objects.create(race=race, player_id=player, game=secrets.token_hex(8))
            board = SharedBoard.objects.create(race=race, rev=SHARED_MOVES, recorded=True)
            step = {"board": board, "seat": seat.pk, "kind": "flag", "square": "0,0"}
            log = [LogEntry(rev=n, milliseconds=n, **step) for n in range(SHARED_MOVES)]
            LogEntry.objects.bulk_create(log)
        size = {"level": "beginner", "rows": 9, "cols": 9, "mine_count": 10, "no_guess": False}
        made = Challenge.objects.bulk_create(Challenge(**size) for _ in range(CHALLENGES))
        Attempt.objects.bulk_create(Attempt(challenge=it, player_id=player) for it in made)
        written = {"thread": bookkeeping.lock("sample:1"), "visitor": player, "body": "Hello"}
        own = Comment.objects.bulk_create(Comment(**written) for _ in range(COMMENTS))
        Comment.objects.filter(visitor=player).update(root=F("pk"))
        written["visitor"] = secrets.token_hex(16)
        replies = Comment.objects.bulk_create(
            Comment(parent=it, root=it.pk, **written) for it in own
        )
        ReplyNotice.objects.bulk_create(ReplyNotice(reply=it, player_id=player) for it in replies)
        Report.objects.bulk_create(Report(comment=it, visitor=player) for it in replies)


def odds() -> list[Job]:
    """Sixteen play 80 × 80 with odds on"""
    from tests.support.games import session_with

    game = _board(Level.custom(80, 80, 1320), 0)
    moves = list(islice(as_people_play(game, Random(0)), 3000))
    for move in moves[:1500]:
        game = game.move(*move)
    sent = [{"move": it.kind, "square": f"{it.row},{it.col}"} for it in moves[1500:]]
    return [
        partial(each, [("/play/odds/", key, {}), *(("/play/move/", key, it) for it in sent)])
        for key in [session_with(game) for _ in range(16)]
    ]


def stepping() -> list[Job]:
    """Eight step through a replay of 1,700 moves"""
    address = run_of(LEVELS["expert"], moves=1700).get_absolute_url()
    return [partial(for_ever, [(f"{address}?move={step}",) for step in range(1, 1700, 7)])] * 8


def rawvf() -> list[Job]:
    """Four download a run of 127,000 moves as RAWVF"""
    address = run_of(Level.custom(80, 80, 1320), moves=127_000).get_absolute_url()
    return [partial(for_ever, [(f"{address}replay.rawvf",)])] * 4


def downloads() -> list[Job]:
    """Four download a long history"""
    return [partial(each, [("/my-games/download/", _history())] * 5)] * 4


def deletion() -> list[Job]:
    """One deletes a long history"""
    return [partial(each, [("/my-games/delete/", _history(), {})])]


def signing_in() -> list[Job]:
    """One with a long history signs in to an account with another, in the same rooms"""
    from django.urls import reverse

    from accounts import passes
    from accounts.models import Account
    from clearfield.identity.sessions import SessionStore
    from games.races.models import Member

    own, kept = _history(), SessionStore(_history())["visitor"]
    rooms = Member.objects.filter(player=SessionStore(own)["visitor"]).values_list(
        "room", flat=True
    )
    Member.objects.bulk_create(Member(room_id=room, player_id=kept) for room in rooms)
    token = passes.issue(Account.objects.create(player_id=kept, handle=secrets.token_hex(16)))
    return [partial(each, [(reverse("accounts:confirm"), own, {"token": token})])]


def reviews() -> list[Job]:
    """Eight open new reviews of Expert games"""
    runs = [run_of(LEVELS["expert"], seed) for seed in range(160)]
    requests = [(f"{one.get_absolute_url()}review/",) for one in runs]
    return [partial(for_ever, requests[first::8]) for first in range(8)]


def uploads() -> list[Job]:
    """Four upload a replay of 20,000 moves"""
    from games.replays.rawvf import write

    played = run_of(Level.custom(80, 80, 1320), moves=20_000)
    file = write(played.board(), played.log(), {}).encode()
    return [partial(for_ever, [("/import/replay/", "", file)])] * 4


def pictures() -> list[Job]:
    """Eight fetch the preview picture of an 80 × 80 run"""
    address = run_of(Level.custom(80, 80, 1320)).get_absolute_url()
    return [partial(for_ever, [(f"{address}card.png",)])] * 8


def puzzles() -> list[Job]:
    """Eight answer puzzles and ask for the next"""
    from tests.support.games import laid, session_with

    return [partial(_solve, session_with(laid())) for _ in range(8)]


def _solve(key: str, client: Client) -> Iterator[bytes]:
    page = client.send("/puzzles/", key)
    while True:
        form = {"puzzle": re.findall(rb'name="puzzle" value="(.*?)"', gzip.decompress(page))[0]}
        yield client.send("/puzzles/answer/", key, form | {"do": "show"})
        yield (page := client.send("/puzzles/next/", key, form))


def solver() -> list[Job]:
    """One asks the solver its hardest questions on 80 × 80"""
    from games.play.state import Play
    from tests.support.games import session_with

    from .solver import hard_views

    asked = []
    for view, mines in islice(hard_views(), 0, None, 3):
        board = Game.from_mines(80, 80, mines)
        marks = {(r, c): mark for r, row in enumerate(view) for c, mark in enumerate(row)}
        shown = board.grid.bits(square for square, mark in marks.items() if mark.isdigit())
        key = session_with(Game(board.grid, len(mines), board.mines, shown))
        loss = {"move": "open", "square": "{},{}".format(*mines[0])}
        asked += [("/play/hint/", key, {}), ("/play/odds/", key, {}), ("/play/move/", key, loss)]
    for mines in range(400, 6400, 400):
        key = session_with(Play.fresh(Level.custom(80, 80, mines), no_guess=True))
        asked.append(("/play/move/", key, {"square": "40,40"}))
    return [partial(each, asked)]


ALL = [
    odds,
    stepping,
    rawvf,
    downloads,
    deletion,
    signing_in,
    reviews,
    uploads,
    pictures,
    puzzles,
    solver,
]
