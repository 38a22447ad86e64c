import re

import pytest
from django.contrib.sessions.models import Session
from django.core import serializers

from accounts import codes
from accounts.models import Account, Device
from clearfield.hooks import accounts
from clearfield.models import Player

from .helpers import Browser, text_of


def test_reading_the_page_or_mistyping_a_code_makes_no_session_and_no_player(phone):
    assert phone.sign_in("ABCD").status_code == 400
    assert phone.client.post("/account/sign-out/").status_code == 302

    assert (Session.objects.count(), Player.objects.count()) == (0, 0)


def test_the_code_is_shown_once_and_stored_nowhere(phone):
    phone.win_a_game()
    before, form = phone.id, phone.page("/account/")
    assert not accounts.is_kept(before)

    shown = phone.submit("keep-games", form)
    reloaded = phone.submit("keep-games", form)

    code = text_of(shown, "recovery-code")
    assert re.fullmatch(r"(\w{4}-){5}\w{4}", code)
    assert "no-store" in shown["Cache-Control"]
    assert (phone.id, accounts.is_kept(before), reloaded.status_code) == (before, True, 302)
    page = phone.client.get("/account/").text
    assert "shown only once" in page
    stored = serializers.serialize("json", [*Account.objects.all(), *Device.objects.all()])
    everywhere = f"{page} {stored} {dict(phone.client.session)} {shown.cookies}"
    assert code[:9] not in everywhere
    assert code.replace("-", "") not in everywhere
    assert Browser().sign_in(code).status_code == 302, "a reload must not replace the code"


@pytest.mark.parametrize(
    "retype",
    [
        str.lower,
        lambda code: code.replace("-", ""),
        lambda code: f' "{" ".join(code)}"\n',
        lambda code: code.replace("-", "\u00a0–\u200b"),
        lambda code: code.replace("0", "o").replace("1", "l"),
        lambda code: "".join("ー" if it == "-" else chr(ord(it) + 0xFEE0) for it in code),
    ],
    ids=["lower case", "no dashes", "spaced", "pasted", "look-alikes", "full width"],
)
def test_a_code_is_taken_as_people_type_it(phone, monkeypatch, retype):
    monkeypatch.setattr(codes, "get_random_string", lambda *_: "01ABCDEFGHJKMNPQRSTVWXYZ")
    first = Browser()
    first.keep()

    phone.sign_in(retype(first.code))

    assert phone.id == first.id


@pytest.mark.parametrize(
    ("typed", "said"),
    [
        ("Z" * 24, "That code is not right"),
        ("ZZZZ-地雷", "6 characters, but a recovery code has 24"),
        ("---", "0 characters, but a recovery code has 24"),
        ("", "Type your recovery code"),
    ],
)
def test_a_wrong_code_says_why_and_stays_in_its_field(laptop, phone, typed, said):
    # An account that has only a passkey has an empty hash.
    Account.objects.create(player=Player.objects.create(id="a" * 32))

    answer = phone.sign_in(typed)

    assert answer.status_code == 400
    assert said in text_of(answer, "problem")
    assert f'name="code" type="text" value="{typed}"' in answer.text
    assert not phone.signed_in


def test_a_replaced_code_stops_working_even_half_way_through_signing_in(laptop, phone):
    phone.win_a_game()
    question = phone.send("sign-in", code=laptop.code)

    new = text_of(laptop.send("replace-code", laptop.send("replace-code")), "recovery-code")

    assert phone.send("sign-in", question).status_code == 410
    assert phone.sign_in(laptop.code).status_code == 400
    assert phone.sign_in(new).status_code == 302


def test_replacing_a_code_asks_first_and_a_second_yes_replaces_nothing(laptop, phone):
    question = laptop.send("replace-code")
    assert "Replace your recovery code?" in question.text
    assert phone.sign_in(laptop.code).status_code == 302

    new = text_of(laptop.send("replace-code", question), "recovery-code")
    laptop.send("replace-code", question)

    assert Browser().sign_in(new).status_code == 302


def test_a_post_with_the_released_fields_replaces_the_code_at_once(laptop, phone):
    action, _ = laptop.page("/account/").forms["replace-code"]

    new = text_of(laptop.client.post(action, {"seen": 1}), "recovery-code")

    assert phone.sign_in(laptop.code).status_code == 400
    assert phone.sign_in(new).status_code == 302


@pytest.mark.parametrize("pasted", ["{}", " {}\n", "Sign in: <{}>."])
def test_the_box_for_a_code_takes_a_pasted_link_once(laptop, phone, pasted):
    link = pasted.format(laptop.link())

    question = phone.client.get(phone.send("sign-in", code=link).url)
    assert not phone.signed_in
    phone.send("sign-in", question)

    assert phone.id == laptop.id
    late = Browser()
    assert late.client.get(late.send("sign-in", code=link).url).status_code == 410


def test_a_link_that_is_cut_short_is_named_as_a_link(laptop, phone):
    answer = phone.send("sign-in", code=laptop.link().partition("?")[0])

    assert "Copy the whole link" in text_of(answer, "problem")


def test_a_stale_tab_of_a_signed_out_browser_makes_no_code(laptop):
    stale = laptop.page("/account/")
    laptop.send("sign-out")

    assert laptop.submit("replace-code", stale).status_code == 403
    assert laptop.submit("add-device", stale).status_code == 403
    assert Account.objects.get().codes_made == 1


def test_only_wrong_codes_are_counted_and_the_limit_spares_other_addresses(laptop, phone):
    for _ in range(codes.WRONG_CODES.most):
        assert Browser().sign_in(laptop.code).status_code == 302
        assert phone.sign_in("Z" * 24).status_code == 400

    answer = phone.sign_in(laptop.code)

    assert (answer.status_code, int(answer["Retry-After"]) > 0) == (429, True)
    assert "Too many wrong codes" in text_of(answer, "problem")
    phone.client.defaults["REMOTE_ADDR"] = "192.0.2.9"
    assert phone.sign_in(laptop.code).status_code == 302
