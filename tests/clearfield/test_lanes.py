"""The lanes, with requests that stop until the test lets them go on."""

import sys
from concurrent.futures import ThreadPoolExecutor
from threading import Event

import pytest
from django.http import HttpResponse, StreamingHttpResponse

from clearfield.server import gate, lanes
from clearfield.web import errors
from tests.support.server import eventually


class Worker:
    """One place in the main lane. A request's view is any function."""

    def __init__(self, pool):
        self.pool, self.go_on = pool, Event()
        self.application = gate.gated(lambda view, _: view() or HttpResponse("done"), 1)

    def send(self, view=lambda: None):
        return self.pool.submit(lambda: b"".join(self.application(view, None)))

    def hold(self, first):
        """Start a request that does `first` and then stops."""
        arrived = Event()

        def view():
            first()
            arrived.set()
            assert self.go_on.wait(60)

        sent = self.send(view)
        assert arrived.wait(60)
        return sent

    def answers(self, view=lambda: None):
        return self.send(view).result(60) == b"done"


@pytest.fixture
def worker(monkeypatch):
    monkeypatch.setattr(lanes, "REST", 0)
    with ThreadPoolExecutor(40) as pool:
        yield (worker := Worker(pool))
        worker.go_on.set()


def waiting(lane):
    return len(lane._waiting)


def short():
    lanes.step_aside(lanes.SHORT)


def long():
    lanes.step_aside(lanes.LONG)


def test_long_work_takes_turns_in_order_and_holds_up_neither_moves_nor_short_work(worker):
    usual, order = sys.getswitchinterval(), []
    sent = [worker.hold(long)]
    for n in range(lanes.LONG.most_waiting):
        sent.append(worker.send(lambda n=n: long() or order.append(n)))
        eventually(lambda n=n: waiting(lanes.LONG) == n + 1)

    assert worker.answers()
    assert worker.answers(short)
    assert (order, sys.getswitchinterval() < usual) == ([], True)
    with pytest.raises(lanes.Crowded):
        worker.answers(long)

    worker.go_on.set()
    assert {it.result(60) for it in sent} == {b"done"}
    assert order == list(range(lanes.LONG.most_waiting))
    assert sys.getswitchinterval() == pytest.approx(usual, rel=0.01)


@pytest.mark.parametrize("first", [lambda: None, short, long, lanes.park])
def test_a_request_that_fails_gives_its_place_back(worker, first):
    for _ in range(lanes.MOST_PARKED + 1):
        with pytest.raises(ZeroDivisionError):
            worker.answers(lambda: (first(), 1 / 0))

    assert worker.answers(lambda: (long(), None)[1])
    assert worker.answers(lambda: None if lanes.park() else HttpResponse("full"))


def test_only_so_many_are_parked(worker):
    for _ in range(lanes.MOST_PARKED):
        worker.hold(lanes.park)

    assert worker.send(lambda: HttpResponse(str(lanes.park()))).result(60) == b"False"


def test_a_request_that_waits_for_a_child_lends_its_place(worker):
    def view():
        long()
        with lanes.away():
            assert worker.answers(long)

    assert worker.answers(view)


def test_a_request_that_holds_a_lock_never_queues(worker, monkeypatch):
    worker.hold(long)
    monkeypatch.setattr(gate, "_let_go", lambda: False)

    assert worker.answers(long)


def test_a_stream_holds_its_lane_only_while_it_makes_a_chunk(worker):
    def chunks():
        for _ in range(2):
            yield str(lanes.LONG._free)

    stream = iter(worker.application(lambda: long() or StreamingHttpResponse(chunks()), None))

    assert next(stream) == b"0"
    assert worker.answers(long)
    assert list(stream) == [b"0"]


def test_a_side_lane_rests_only_while_others_are_about(worker, monkeypatch):
    monkeypatch.setattr(lanes, "REST", 1)
    monkeypatch.setattr(lanes._Worker, "last_plain_request", -float("inf"))
    before = lanes.LONG.rests_until
    assert worker.answers(long)
    assert lanes.LONG.rests_until == before

    assert worker.answers()
    assert worker.answers(long)

    assert lanes.LONG.rests_until > before


def test_a_full_queue_is_answered_with_a_sentence(rf):
    answer = errors.answer_to(rf.get("/"), lanes.Crowded())

    assert (answer.status_code, answer["Retry-After"]) == (503, "2")
    assert "busy" in answer.text
