import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from ipaddress import ip_network

import pytest
from django.contrib.sessions.models import Session
from django.db import connection
from django.test import Client

from clearfield.hooks import chores
from clearfield.identity import sessions
from clearfield.models import Usage
from clearfield.web import limits
from clearfield.web.addresses import client_address
from clearfield.web.http import Refusal

THREE = limits.Limit("test", 3, 600, "tries")


def allowed(who="someone"):
    try:
        THREE.take(who)
    except Refusal:
        return False
    return True


def test_a_limit_says_how_long_to_wait_and_then_opens_again(db):
    assert [allowed() for _ in range(3)] == [True] * 3
    with pytest.raises(Refusal, match=r"Too many tries\. Try again in 10 minutes\."):
        THREE.take("someone")
    assert allowed("someone else")

    Usage.objects.update(ends=time.time() - 1)

    assert allowed()


def test_requests_at_once_never_pass_a_limit(transactional_db):
    def attempt(_):
        try:
            return allowed()
        finally:
            connection.close()

    with ThreadPoolExecutor(3) as pool:
        assert sum(pool.map(attempt, range(24))) == 3


def test_too_many_new_visitors_are_refused_while_those_playing_go_on(db, monkeypatch):
    monkeypatch.setattr(sessions, "NEW_SESSIONS", replace(sessions.NEW_SESSIONS, most=2))
    clients = [Client(), Client(), Client(), Client(REMOTE_ADDR="192.0.2.1")]

    answers = [c.post("/play/move/", {"square": "4,4"}) for c in [*clients, clients[0]]]

    assert [answer.status_code for answer in answers] == [302, 302, 429, 302, 302]
    assert Session.objects.count() == 3


@pytest.mark.parametrize(
    ("peer", "forwarded", "sender"),
    [
        ("192.0.2.1", "198.51.100.1", "192.0.2.1"),
        ("10.0.0.1", "198.51.100.1, 192.0.2.1", "192.0.2.1"),
        ("10.0.0.1", "192.0.2.1, 10.0.0.2", "192.0.2.1"),
        ("::ffff:10.0.0.1", "192.0.2.1", "192.0.2.1"),
        ("10.0.0.1", "unknown", "10.0.0.1"),
    ],
)
def test_only_a_trusted_proxy_can_name_the_sender(rf, settings, peer, forwarded, sender):
    settings.TRUSTED_PROXIES = [ip_network("10.0.0.0/8")]
    request = rf.get("/", REMOTE_ADDR=peer, HTTP_X_FORWARDED_FOR=forwarded)

    assert str(client_address(request)) == sender


def test_chores_clear_only_what_is_old_even_after_one_of_them_fails(db, monkeypatch):
    monkeypatch.setattr(chores, "registry", [lambda: 1 / 0, *chores.registry])
    Usage.objects.bulk_create(Usage(str(n), 1, 1) for n in range(chores.BATCH + 1))
    Client().post("/play/move/", {"square": "4,4"})

    assert not chores.run_all()

    assert not Usage.objects.filter(ends=1).exists()
    assert Usage.objects.exists()
    assert Session.objects.count() == 1
