"""Where Django or Granian has no public way, these fail if an upgrade takes the private one."""

import inspect

from django.contrib import auth
from django.contrib.sessions.backends.db import SessionStore
from django.db import connection, transaction
from granian import Granian
from granian.server.common import AbstractWorker

from clearfield.sqlite import base


def test_a_session_keeps_its_key_data_and_expiry_where_our_store_looks():
    session = SessionStore()
    session._session_key, session._session_cache = "k" * 32, {"colour": "green"}
    assert (session.session_key, session["colour"]) == ("k" * 32, "green")

    session.set_expiry(60)
    assert session._session_cache == {"colour": "green", "_session_expiry": 60}


def test_the_keys_of_an_admins_sign_in_start_with_an_underscore():
    keys = [auth.SESSION_KEY, auth.BACKEND_SESSION_KEY, auth.HASH_SESSION_KEY]

    assert {key[0] for key in keys} == {"_"}


def test_on_sqlite_a_transaction_begins_in_our_backend(transactional_db, monkeypatch):
    begun = []
    monkeypatch.setattr(base.DatabaseWrapper, "when_free", lambda _, begin: begun.append(begin()))

    with transaction.atomic():
        assert len(begun) == (connection.vendor == "sqlite")


def test_granian_has_the_hooks_that_serve_stops_it_by():
    server = Granian("clearfield.wsgi:application")
    assert (server.wrks, server.interrupt_signal) == ([], False)

    server.signal_handler_interrupt()

    assert server.interrupt_signal
    assert callable(AbstractWorker.terminate)
    assert "self.signal_handler_reload" in inspect.getsource(inspect.getmodule(AbstractWorker))
