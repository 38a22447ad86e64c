"""Races on two instances that share one PostgreSQL, by people who know only the public names."""

from concurrent.futures import ThreadPoolExecutor
from itertools import cycle
from threading import Barrier

import pytest

from games.solver import probabilities
from tests.support.server import eventually

from .people import Person, phase, reads, view_of


@pytest.fixture
def pair(new_server, postgres_url):
    shared = {"DATABASE_URL": postgres_url, "CLEARFIELD_SECRET_KEY": "a key that both have"}
    servers = [new_server(name, **shared) for name in ("one", "two")]
    for server in servers:
        server.launch()
    return [server.wait_until_up() for server in servers]


def at_once(act, people):
    ready = Barrier(len(people))

    def wait_and_act(person):
        ready.wait()
        return act(person)

    with ThreadPoolExecutor(len(people)) as pool:
        return list(pool.map(wait_and_act, people))


def make_race(host):
    lobby = host.submit(host.get("/races/"), "new-race", level="beginner")
    return lobby.url.removeprefix(host.url)


def percents(page):
    return [int(it["data-percent"]) for _, it in page.html.elements if "data-percent" in it]


def clear_the_board(racer, servers):
    """Each move goes to the other instance."""
    page, instances = racer.get(), cycle(servers)
    while phase(page) == "playing":
        odds = probabilities(view_of(page), 10)
        page = racer.at(next(instances)).move(page, "open", min(odds, key=odds.get))
        assert page.status == 200
    return page


def test_a_race_has_one_start_one_order_and_one_next_round(pair):
    racers = host, *guests = [Person(pair[n % 2].url) for n in range(4)]
    path = make_race(host)
    at_once(lambda guest: guest.submit(guest.get(path), "race-join"), guests)
    lobbies = {racer: racer.get(path) for racer in racers}
    at_once(lambda racer: racer.submit(lobbies[racer], "race-start"), racers)
    eventually(lambda: phase(host.get()) == "playing")
    assert len({tuple(view_of(racer.get())) for racer in racers}) == 1

    cards = at_once(lambda racer: clear_the_board(racer, pair), racers)

    for place in ("You won the race", "in place 2", "in place 3", "in place 4"):
        assert sum(reads(card, place) for card in cards) == 1
    assert [percents(Person(server.url).get(path)) for server in pair] == [[100] * 4] * 2
    cards = {racer: racer.get() for racer in racers}
    boards = at_once(lambda racer: racer.submit(cards[racer], "race-start"), racers)
    assert {page.html.by_id("race")["data-round"] for page in boards} == {"2"}


def test_people_who_swap_rounds_at_once_do_not_deadlock(pair):
    people = [Person(server.url) for server in pair]
    for _ in range(5):
        makers = [Person(server.url) for server in pair]
        paths = [make_race(maker) for maker in makers]
        for person in people:
            for path in paths:
                press(person, path + "join/")
        for maker, path in zip(makers, paths, strict=True):
            press(maker, path + "start/")

        for order in (paths, paths[::-1]):
            seats = dict(zip(people, order, strict=True))
            answers = at_once(lambda it, seats=seats: press(it, seats[it] + "seat/"), people)
            assert [answer.status for answer in answers] == [200, 200]
        assert [len(percents(answer)) for answer in answers] == [3, 3]


def press(person, address):
    """With a yes to any question."""
    answer = person.request(address, person.get("/races/").html.forms["new-race"][1])
    return person.submit(answer, "give-up") if "give-up" in answer.html.forms else answer
