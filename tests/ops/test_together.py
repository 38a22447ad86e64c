"""Eight people on one board at once, on real servers."""

from concurrent.futures import ThreadPoolExecutor
from random import Random

import pytest

from games.engine import Game
from games.play.notation import read_log
from tests.support.server import eventually

from .people import HTMX, Person, phase, shell

MINES = """
import json
from games.races.models import Race
print(json.dumps(Race.objects.get().board().mine_squares()))
"""
RUNS = """
import json
from games.models import Run
from games.together.models import LogEntry
seats = set(LogEntry.objects.values_list("seat", flat=True))
print(json.dumps([len(seats), list(Run.objects.values_list("outcome", "moves"))]))
"""


@pytest.fixture(params=["SQLite", "two instances on PostgreSQL"])
def servers(request, new_server):
    if request.param == "SQLite":
        return [new_server().start()]
    url = request.getfixturevalue("postgres_url")
    shared = {"DATABASE_URL": url, "CLEARFIELD_SECRET_KEY": "a key that both have"}
    pair = [new_server(name, **shared) for name in ("one", "two")]
    for server in pair:
        server.launch()
    return [server.wait_until_up() for server in pair]


class Page:
    """Holds what a browser would: the first page, with each answer's squares copied onto it."""

    def __init__(self, person, servers, mines, seed):
        self.links = [person.at(server) for server in servers]
        self.mines, self.rng, self.seq = mines, Random(seed), 0
        first = person.get()
        self.squares, self.fields = first.html.squares(), first.html.forms["board"][1]
        self.won = False

    def hear(self, answer):
        assert answer.status in (200, 204), answer.text
        assert "X-Old-Game" not in answer.headers
        if answer.status == 200:
            assert len(answer.html.squares()) < len(self.squares)
            self.squares |= answer.html.squares()
            self.fields["rev"] = answer.html.by_id("rev")["value"]
            self.won = phase(answer) == "won"

    def choose(self):
        """From near the top, so that moves cross. Some flags are wrong, and no chord is."""
        todo = [
            (at, state)
            for at, state in self.squares.items()
            if state == "covered" or (state == "flagged" and at not in self.mines)
        ]
        (row, col), state = self.rng.choice(todo[:6])
        if state == "flagged":
            return f"u{row},{col}"
        if (row, col) in self.mines or self.rng.random() < 0.15:
            return f"f{row},{col}"
        around = {(row + r, col + c) for r in (-1, 0, 1) for c in (-1, 0, 1)}
        return f"o{row},{col}" + (f" c{row},{col}" if self.flags_are_right(around) else "")

    def flags_are_right(self, squares):
        return all(at in self.mines for at in squares if self.squares.get(at) == "flagged")

    def play(self):
        while not self.won:
            moves = self.choose()
            fields = self.fields | {"moves": moves, "tab": "a", "seq": self.seq}
            self.seq += len(moves.split())
            # Some are sent twice, as after a lost answer.
            for _ in range(self.rng.choice([1, 1, 1, 2])):
                answer = self.rng.choice(self.links).request("/play/move/", fields, HTMX)
            self.hear(answer)
            poll = "/play/together/?game={game}&rev={rev}".format(**self.fields)
            self.hear(self.rng.choice(self.links).get(poll, HTMX))


def test_eight_at_once_end_with_one_board_and_its_log_replays_to_it(servers):
    host, *guests = people = [Person(servers[0].url) for _ in range(8)]
    room = host.submit(host.get("/races/"), "new-race", level="intermediate", mode="together")
    path = room.url.removeprefix(host.url)
    for guest in guests:
        guest.submit(guest.get(path), "race-join")
    host.submit(room, "race-start")
    mines = {tuple(at) for at in shell(servers[0], MINES)}
    eventually(lambda: all(phase(each.get()) == "playing" for each in people))
    pages = [Page(person, servers, mines, seed) for seed, person in enumerate(people)]

    with ThreadPoolExecutor(8) as pool:
        list(pool.map(Page.play, pages))

    last = people[0].at(servers[-1]).get()
    assert [page.squares for page in pages] == [last.html.squares()] * 8
    assert "Nobody hit a mine." in last.text
    seats, runs = shell(servers[0], RUNS)
    assert seats == 9  # with the opening's
    assert runs == [["won", runs[0][1]]] * 8
    game = Game.from_mines(16, 16, mines)
    for move, _ in read_log(runs[0][1]):
        game = game.move(*move)
    names = {"#": "covered", "F": "flagged"}
    replayed = {at: names.get(game.shows(*at), game.shows(*at)) for at in pages[0].squares}
    assert replayed == pages[0].squares
