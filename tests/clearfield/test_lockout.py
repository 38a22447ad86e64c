from datetime import timedelta

import pytest
from axes.models import AccessAttempt
from django.core import serializers
from django.core.management import call_command
from django.db.models import F
from django.test import Client

pytestmark = pytest.mark.usefixtures("admin_user")


def sign_in(client, password="password", username="admin"):
    return client.post("/admin/login/", {"username": username, "password": password})


def guess(address):
    client = Client(REMOTE_ADDR=address)
    for n in range(5):
        last = sign_in(client, f"guess {n}")
    assert last.status_code == 429
    return client


def test_five_wrong_passwords_lock_out_even_the_right_one():
    response = sign_in(guess("192.0.2.1"))

    assert response.status_code == 429
    assert "Try again in 15 minutes" in response.text
    assert sign_in(Client(REMOTE_ADDR="192.0.2.1"), username="other").status_code == 429


def test_a_stranger_elsewhere_does_not_lock_the_owner_out():
    guess("192.0.2.1")

    assert sign_in(Client(REMOTE_ADDR="192.0.2.2")).status_code == 302


def test_a_stranger_at_the_same_address_does_not_lock_out_the_owners_browser():
    owner = Client(REMOTE_ADDR="192.0.2.1")
    sign_in(owner)
    owner.post("/admin/logout/")

    guesser = guess("192.0.2.1")

    assert sign_in(owner).status_code == 302
    assert sign_in(guesser).status_code == 429


def test_another_address_of_one_ipv6_household_is_locked_out_too():
    guess("2001:db8::1")

    assert sign_in(Client(REMOTE_ADDR="2001:db8::2")).status_code == 429


def test_a_lockout_ends_by_itself_or_by_command():
    client = guess("192.0.2.1")
    AccessAttempt.objects.update(attempt_time=F("attempt_time") - timedelta(minutes=16))
    assert sign_in(client).status_code == 302

    client = guess("192.0.2.2")
    call_command("axes_reset")
    assert sign_in(client).status_code == 302


def test_neither_the_address_nor_a_password_is_stored_or_logged(caplog):
    guess("192.0.2.1")

    kept = serializers.serialize("json", [AccessAttempt.objects.get()]) + caplog.text
    assert "192.0.2.1" not in kept
    assert "guess " not in kept


def test_the_log_keeps_neither_the_name_tried_nor_the_browser(caplog):
    sign_in(Client(headers={"User-Agent": "Rare browser"}), username="hunter2")

    assert "login failure" in caplog.text
    assert "Rare browser" not in caplog.text
    assert "hunter2" not in caplog.text
