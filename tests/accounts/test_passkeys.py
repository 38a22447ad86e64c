"""Refusals. tests/browser/test_accounts.py has the ceremonies that succeed."""

import json

import pytest
from webauthn.helpers import bytes_to_base64url

from accounts import passkeys
from accounts.models import Account, Passkey

from .helpers import text_of

FORMS = [("passkeys/options/", "passkeys/"), ("sign-in/passkey/options/", "sign-in/passkey/")]


def answer(client_data=b"{}", **parts):
    response = dict.fromkeys(["attestationObject", "authenticatorData", "signature"], "AAAA")
    response |= {"clientDataJSON": bytes_to_base64url(client_data), **parts}
    return json.dumps({"id": "AAAA", "rawId": "AAAA", "type": "public-key", "response": response})


@pytest.mark.parametrize(("options", "action"), FORMS)
def test_an_answer_that_is_junk_is_refused_and_uses_up_its_challenge(laptop, options, action):
    Passkey.objects.create(account_id=laptop.id, credential_id="AAAA", public_key="AAAA")
    junk = ["[]", "{}", "地雷", "[" * 9000, answer(), answer(b"7"), answer(b"\xff")]

    for credential in [*junk, answer(clientDataJSON="A"), answer(signature=None)]:
        assert laptop.client.post(f"/account/{options}").json()["challenge"]
        sent = [laptop.client.post(f"/account/{action}", {"credential": credential}) for _ in "12"]

        assert [it.status_code for it in sent] == [400, 410]
        assert "could not check that passkey" in text_of(sent[0], "problem")


def test_a_challenge_expires(phone, monkeypatch):
    monkeypatch.setattr(passkeys, "SECONDS", 0)
    phone.client.post("/account/passkeys/options/")

    assert phone.client.post("/account/passkeys/", {"credential": answer()}).status_code == 410
    assert not Account.objects.exists()


def test_a_passkey_never_holds_the_players_id_and_their_number_is_limited(laptop):
    options = laptop.client.post("/account/passkeys/options/").json()
    assert options["user"]["id"] == bytes_to_base64url(Account.objects.get().handle.encode())
    assert Account.objects.get().handle != laptop.id

    for number in range(passkeys.MOST):
        Passkey.objects.create(account_id=laptop.id, credential_id=f"{number:04}")

    assert laptop.client.post("/account/passkeys/options/").status_code == 409


def test_only_its_player_removes_a_passkey(laptop, phone):
    key = Passkey.objects.create(account_id=laptop.id, credential_id="AAAA")
    phone.keep()

    phone.client.post(f"/account/passkeys/{key.pk}/remove/")
    assert Passkey.objects.exists()
    laptop.send(f"remove-passkey-{key.pk}")
    assert not Passkey.objects.exists()


@pytest.mark.parametrize(
    ("host", "secure", "offered"),
    [
        ("localhost:8000", False, True),
        ("mines.example", True, True),
        ("mines.example", False, False),
        ("127.0.0.1:8000", False, False),
        ("[::1]", True, False),
    ],
)
def test_passkeys_are_offered_only_where_browsers_allow_them(
    phone, settings, host, secure, offered
):
    settings.ALLOWED_HOSTS = [*settings.ALLOWED_HOSTS, "mines.example"]

    page = phone.client.get("/account/", secure=secure, headers={"Host": host})

    assert ("Make a passkey" in page.text) == offered
