"""A shared board through the site's own forms."""

import time

import pytest
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext

from clearfield.hooks import data_holders
from clearfield.models import Usage
from clearfield.web import budgets
from games.models import DisplayName, Entry, Run
from games.races.models import Race, Racer, Room
from games.scores import moderation
from games.together import results, rows
from games.together.models import LogEntry, SharedBoard
from tests.clearfield.test_budgets import key_of, leave
from tests.games.scores.support import words
from tests.support.boards import safe_squares
from tests.support.games import HTMX, Player
from tests.support.web import Html


@pytest.fixture
def wait(db, monkeypatch):
    """Moves the machine's time on, by seconds."""
    ahead, real = [0], time.time_ns
    monkeypatch.setattr(time, "time_ns", lambda: real() + ahead[0])

    def wait(seconds):
        ahead[0] += int(seconds * 10**9)

    return wait


class Friend(Player):
    def __init__(self):
        super().__init__(Client())
        self.seq = 0

    def join(self, url):
        self.submit("race-join", self.page(url))
        return self

    def sit(self):
        if not self.page().by_id("together"):
            self.client.post(f"{Room.objects.get().get_absolute_url()}seat/")
        return self

    def send(self, moves, rev=None, **fields):
        answer = self.batch(moves, self.seq, rev=common().rev if rev is None else rev, **fields)
        self.seq += len(moves.split())
        return answer

    def poll(self, rev, **query):
        query = {"game": self.play.id, "rev": rev} | query
        return self.client.get("/play/together/", query, headers=HTMX)

    def reads(self, path="/"):
        return words(self.client.get(path).text)


def common():
    return rows.board_of(Race.objects.latest("number").pk).common


def text(kind, square):
    return "{}{},{}".format(kind, *square)


def a_number():
    """A covered safe square that opens nothing else."""
    game = common().game
    return next(at for at in safe_squares(game) if game.open(*at).shows(*at) != "0")


def a_mine():
    game = common().game
    return next(game.grid.squares(game.mines & ~game.flags))


def finish(friend):
    while not (game := common().game).finished:
        friend.send(" ".join(text("o", at) for at in safe_squares(game)[:100]))


def start(**level):
    ann = Friend()
    url = ann.submit("new-race", ann.page("/races/"), mode="together", **level).url
    bob = Friend().join(url)
    for friend, name in ((ann, "Ann"), (bob, "бob <b>")):
        DisplayName.objects.update_or_create({"name": name}, player=friend.id)
    ann.submit("race-start", ann.page(url))
    return url, ann.sit(), bob.sit()


@pytest.fixture
def room(wait):
    started = start(level="intermediate")
    wait(5)
    return started


def test_nobody_sees_the_board_or_moves_before_the_start(wait):
    _, ann, bob = start(level="custom", rows=12, cols=20, mines=40)
    answer = bob.send("o8,8", rev=0)
    assert set(Html(answer.text).squares().values()) == {"covered"}
    assert set(bob.page().squares().values()) == {"covered"}
    assert (bob.poll(0).status_code, answer.get("X-Ahead"), common().rev) == (204, None, 1)

    wait(5)

    assert ann.page().squares() == bob.page().squares()
    assert len(bob.page().squares()) == 240
    assert "0" in Html(bob.poll(0).text).squares().values()


def test_a_poll_with_no_news_is_one_read(room):
    _, _, bob = room
    query = {"game": bob.play.id, "rev": 1}
    with CaptureQueriesContext(connection) as queries:
        assert bob.client.get("/play/together/", query).status_code == 204
    assert len(queries) == 1


def test_a_poll_sends_only_what_changed_and_writes_nothing(room):
    _, ann, bob = room
    safe, mine = a_number(), a_mine()
    ann.send(f"{text('o', safe)} {text('f', mine)}")

    with CaptureQueriesContext(connection) as queries:
        answer = bob.poll(1)

    page = Html(answer.text)
    assert page.squares() == {safe: common().game.shows(*safe), mine: "flagged"}
    assert page.by_id("rev")["value"] == "3"
    assert page.by_id("say") is None
    assert "X-Ahead" in answer
    assert all(each["sql"].split()[0] == "SELECT" for each in queries)
    assert not any("FOR UPDATE" in each["sql"] for each in queries)


def test_the_answer_to_a_move_brings_a_friends_moves_and_not_the_whole_board(room):
    _, ann, bob = room
    ann.send(text("o", theirs := a_number()))
    answer = bob.send(text("f", own := a_mine()), rev=1)
    assert set(Html(answer.text).squares()) == {theirs, own}


def test_a_mark_follows_its_players_last_move(room):
    _, ann, bob = room
    bob.send(text("o", first := a_number()))
    bob.send(text("f", second := a_mine()))

    for page in (Html(ann.poll(2).text), ann.page()):
        old, new = (page.by_id("s{}-{}".format(*at)) for at in (first, second))
        assert "data-by" not in old
        assert (new["data-by"], new["data-initial"]) == ("1", "Б")


def test_pointing_is_shown_and_spoken_to_the_others(room):
    _, ann, bob = room
    bob.send(text("o", at := a_number()))
    assert "team-news" not in ann.poll(1).text

    own = bob.send(text("c", at))

    page = Html(ann.poll(2).text)
    assert "data-points" in page.by_id("s{}-{}".format(*at))
    assert page.by_id("team-news")["data-words"].startswith("бob <b> points at the")
    assert "team-news" not in own.text


def test_only_the_session_that_has_the_seat_is_sent_a_square(room):
    url, ann, bob = room
    ann.send(text("o", a_number()))
    query = {"game": bob.play.id, "rev": 0}
    answers = [each.client.get("/play/together/", query) for each in (ann, Friend())]
    bob.submit("race-leave", bob.page(url))
    answers.append(bob.client.get("/play/together/", query))

    assert [(each.status_code, each.text) for each in answers] == [(205, "")] * 3
    assert set(bob.page().squares().values()) == {"covered"}


@pytest.mark.parametrize("query", [{"rev": "x"}, {"rev": "²"}, {"rev": "9" * 30}, {"game": "\0"}])
def test_a_bad_poll_is_refused(room, query):
    assert room[1].poll(**{"rev": 1} | query).status_code == 400


@pytest.mark.parametrize("seen", ["", "1 1", "x"])
def test_a_bad_list_of_what_was_seen_is_refused(room, seen):
    assert room[1].send("f0,0", seen=seen).status_code == 400


def test_someone_can_join_in_mid_game_and_the_others_see_it(room):
    url, ann, bob = room
    ann.send(text("o", a_number()))
    seen = bob.page().by_id("team")["data-seen"]
    assert bob.poll(2, team=seen).status_code == 204

    late = Friend().join(url).sit()
    late.send(text("f", a_mine()))

    assert late.page().squares() == ann.page().squares()
    assert bob.poll(3, team=seen).text.count("<li") == 3


def test_starting_another_game_leaves_the_board_to_the_rest_and_shows_no_mine(room):
    _, ann, bob = room
    bob.send(text("o", a_number()))
    bob.submit("new-game", level="beginner", give_up=bob.play.id)

    assert bob.play.origin == "fresh"
    assert not Run.objects.exists()
    finish(ann)
    assert [run.outcome for run in Run.objects.all()] == ["won", "won"]


def test_the_result_is_the_teams_and_ranks_nowhere(room, wait):
    url, ann, bob = room
    bob.send(text("o", a_number()))
    bob.send(text("o", a_mine()))
    wait(20)
    finish(ann)

    ending = bob.poll(common().rev - 1)
    assert 0 < len(Html(ending.text).squares()) < 256
    assert "The team hit 1 mine." in words(ending.text)
    assert "not played" not in bob.send("o0,0", rev=3).text
    for friend in (ann, bob):
        run = Run.objects.get(player=friend.id)
        replayed = run.board()
        for move, _ in run.log():
            replayed = replayed.move(*move)
        assert replayed == common().game
        assert run.milliseconds == common().timer.milliseconds > 20_000
        assert friend.client.get(run.get_absolute_url()).status_code == 200
        assert "Intermediate, together" in friend.reads("/my-games/")
    shares = [int(attrs["data-share"]) for _, attrs in ann.page().elements if "data-share" in attrs]
    assert shares[0] > 90 > shares[1]
    assert "The team cleared the board in" in bob.reads(url)
    assert not Entry.objects.exists()


def test_a_board_that_nobody_finishes_ends_and_says_so(room, wait):
    _, ann, _ = room
    ann.send(text("o", a_number()))
    game = ann.play.id
    wait(3600)

    assert ann.poll(2).status_code == 205
    assert "The round ended before the board was cleared." in ann.reads()
    assert ann.send(text("o", a_number()))["X-Old-Game"]
    results.record_all()
    ann.move("open", 0, 0)
    assert Run.objects.get(origin="together").pk == game != ann.play.id
    assert Run.objects.get(pk=game).outcome == "gave-up"


def test_a_page_that_is_far_behind_is_sent_every_square(room, monkeypatch):
    _, ann, bob = room
    monkeypatch.setattr(rows, "MOST_MISSED", 2)
    mine = a_mine()
    ann.send(" ".join(text(kind, mine) for kind in "fuf"))
    assert Html(bob.poll(1).text).squares().items() == bob.page().squares().items()


def test_the_log_has_a_limit_and_play_goes_on_past_it(room, monkeypatch):
    _, ann, _ = room
    monkeypatch.setattr(rows, "LOG_CAP_A_SQUARE", 1)
    mine = a_mine()
    for _ in range(6):
        ann.send(" ".join(text(kind, mine) for kind in "fu" * 50))
    finish(ann)

    assert LogEntry.objects.count() == 512
    assert {(run.outcome, run.moves) for run in Run.objects.all()} == {("won", "")}


@pytest.mark.parametrize("left", [1, 1000])
def test_moves_are_paid_for_and_past_the_budget_only_the_replay_is_lost(
    room, left, django_capture_on_commit_callbacks
):
    _, ann, bob = room
    leave(budgets.SHARED_MOVES, left)
    flagging = " ".join(text(kind, a_mine()) for kind in "fu" * 50)
    for friend in (ann, bob, ann):
        with django_capture_on_commit_callbacks(execute=True):
            friend.send(flagging)
    spent = Usage.objects.get(key=key_of(budgets.SHARED_MOVES)).count - budgets.SHARED_MOVES.most
    assert (spent + left, LogEntry.objects.count()) == ((100, 101) if left == 1 else (300, 301))
    assert len(Html(bob.poll(1).text).squares()) == (256 if left == 1 else 1)
    finish(ann)

    assert {(run.outcome, bool(run.moves)) for run in Run.objects.all()} == {("won", left > 1)}


def test_export_holds_ones_own_moves(room):
    _, ann, bob = room
    bob.send(move := text("o", a_number()))
    assert data_holders.export_all(bob.id)["shared_boards"] == []
    finish(ann)
    (board,) = data_holders.export_all(bob.id)["shared_boards"]
    assert board["moves"].split("@")[:-1] == [move]


def test_someone_who_deletes_their_data_leaves_no_name_and_no_run(room):
    _, ann, bob = room
    bob.send(text("o", a_number()))
    data_holders.erase_all(bob.id)

    assert "бob" not in ann.reads()
    finish(ann)
    assert list(Run.objects.values_list("player", flat=True)) == [ann.id]
    assert SharedBoard.objects.get().recorded


def test_a_merge_in_mid_game_gives_the_run_to_the_player_who_is_kept(room):
    _, ann, bob = room
    bob.send(text("o", a_number()))
    data_holders.merge_all(bob.id, ann.id)
    finish(ann)
    assert set(Run.objects.values_list("player", flat=True)) == {ann.id}


def test_someone_who_is_banned_in_mid_game_can_move_no_more(room):
    _, _, bob = room
    moderation.ban(bob.id)
    assert bob.send(text("o", a_number()))["X-Old-Game"]
    assert common().rev == 1


def test_a_run_outlasts_its_room(room):
    _, ann, _ = room
    finish(ann)
    Room.objects.all().delete()

    assert not (LogEntry.objects.exists() or Racer.objects.exists())
    assert ann.client.get(Run.objects.first().get_absolute_url()).status_code == 200
    assert ann.page().by_id("status")["data-phase"] == "ready"


def test_a_result_that_redraws_itself_is_no_sign_of_life(room, wait):
    url, ann, _ = room
    finish(ann)
    wait(16)

    ann.send("")

    assert Client().get(f"{url}poll/").text.count("data-away") == 2
