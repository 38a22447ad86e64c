"""A visitor who reads puzzles from their pages, and an exact solver apart from the real one."""

import re
from html import unescape
from math import comb

from games.puzzles.models import Try
from tests.games.solver.reference import around, marked
from tests.support.web import Html


def exact_odds(view, mine_count):
    covered = set(marked(view, "#F"))
    clues = [(int(view[r][c]), around((r, c), covered)) for r, c in marked(view, "012345678")]
    edge = list(dict.fromkeys(at for _, near in clues for at in sorted(near)))
    inner = covered - set(edge)
    layouts = [frozenset()]
    for index, square in enumerate(edge):
        later = set(edge[index + 1 :])
        checks = [(shown, near, len(near & later)) for shown, near in clues if square in near]
        layouts = [
            mines
            for before in layouts
            for mines in (before, before | {square})
            if all(0 <= shown - len(mines & near) <= room for shown, near, room in checks)
        ]
    total, mined = 0, dict.fromkeys(covered, 0)
    for mines in layouts:
        if (rest := mine_count - len(mines)) >= 0:
            total += (ways := comb(len(inner), rest))
            for at in mines:
                mined[at] += ways
            for at in inner:
                mined[at] += ways * rest // len(inner)
    return {at: count / total for at, count in mined.items()}


def one_number_gives_a_safe_square(view):
    """Without trusting any flag."""
    covered = set(marked(view, "#F"))
    clues = [(int(view[r][c]), around((r, c), covered)) for r, c in marked(view, "012345678")]
    mines = {at for shown, near in clues if shown == len(near) for at in near}
    return any(shown == len(near & mines) < len(near) for shown, near in clues)


class Page:
    """One tab. It posts what it was last shown, however stale."""

    def __init__(self, client, path="/puzzles/"):
        self.client, self.path = client, path
        self._show(client.get(path))

    def _show(self, response):
        assert response.status_code == 200
        self.text, self.html = response.text, Html(response.text)
        status, self.squares = self.html.by_id("puzzle-status"), self.html.squares()
        self.result, self.rating = status["data-result"], int(status["data-rating"])
        self.mines = int(status["data-mines"])
        self.key = self.html.forms["puzzle"][1]["puzzle"]
        return self

    @property
    def view(self):
        marks = {"covered": "#", "flagged": "F", "exploded": "#"}
        states = [[self.squares[row, col] for col in range(9)] for row in range(9)]
        return ["".join(marks.get(state, state) for state in row) for row in states]

    @property
    def odds(self):
        odds = exact_odds(self.view, self.mines)
        return {at: odds[at] for at in marked(self.view, "#")}

    def post(self, form, **fields):
        action, hidden = self.html.forms[form]
        return self._show(self.client.post(action, hidden | fields, follow=True))

    def tap(self, square):
        return self.post("puzzle", square="{},{}".format(*square))

    def solve(self):
        odds = self.odds
        return self.tap(min(odds, key=odds.get))

    def fail(self):
        odds = self.odds
        return self.tap(max(odds, key=odds.get))

    def next(self):
        return self.post("next-puzzle")

    def marked(self, mark):
        trainer = Html(self.text.partition('id="trainer"')[2])
        squares = [each for _, each in trainer.elements if each.get("data-mark") == mark]
        return {tuple(map(int, each["value"].split(","))) for each in squares}

    @property
    def words(self):
        return unescape(re.search(r'id="reason-words"[^>]*>([^<]*)', self.text)[1])

    def steps(self):
        """This page, and each that the reason's Next link leads to."""
        if 'id="reason-next"' not in self.text:
            return [self]
        link = self.html.by_id("reason-next")
        if "aria-disabled" in link:
            return [self]
        return [self, *Page(self.client, link["href"].partition("#")[0]).steps()]

    def reload(self):
        return self._show(self.client.get(self.path))


def player_of(client):
    return client.session["visitor"]


def results():
    return list(Try.objects.order_by("pk").values_list("solved", flat=True))
