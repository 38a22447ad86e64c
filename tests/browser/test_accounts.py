"""Keeping games in a real browser, with Chromium's virtual authenticator for passkeys."""

import pytest
from playwright.sync_api import expect

from accounts.models import Account, Passkey
from tests.support.audit import SCRIPT_BUDGET, axe_violations, script_bytes, scrolls_sideways

AUTHENTICATOR = {
    "protocol": "ctap2",
    "transport": "internal",
    "hasResidentKey": True,
    "hasUserVerification": True,
    "isUserVerified": True,
}


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def sees(page, heading):
    expect(page.get_by_role("heading", level=1)).to_contain_text(heading)


def play_a_move(page):
    page.goto("/")
    page.locator('[name=square][value="4,4"]').click()
    expect(page.locator("#status")).not_to_have_attribute("data-phase", "ready")


@pytest.fixture
def with_passkeys(new_page, site):
    """A page that has an authenticator. Passkeys need a name, not an IP address."""

    def open_page(*credentials):
        page = new_page(phone=True, base_url=f"http://localhost:{site.port}")
        tools = page.context.new_cdp_session(page)
        tools.send("WebAuthn.enable")
        which = tools.send("WebAuthn.addVirtualAuthenticator", {"options": AUTHENTICATOR})
        for credential in credentials:
            tools.send("WebAuthn.addCredential", which | {"credential": credential})
        return page, lambda: tools.send("WebAuthn.getCredentials", which)["credentials"]

    return open_page


def test_a_passkey_keeps_games_and_signs_in_another_device(with_passkeys):
    first, credentials = with_passkeys()
    first.goto("/account/")
    press(first, "Sign in with a passkey")
    expect(first.get_by_text("No passkey was used")).to_be_visible()
    press(first, "Make a passkey")
    sees(first, "Your progress is saved")
    assert script_bytes(first) <= SCRIPT_BUDGET
    press(first, "Make a passkey")
    expect(first.get_by_text("already has a passkey for you")).to_be_visible()
    first.locator("#passkeys").get_by_role("button").click()
    expect(first.locator("#problem")).to_contain_text("your only way to sign in")
    assert axe_violations(first) == []

    second, _ = with_passkeys(*credentials())
    play_a_move(second)
    second.goto("/account/")
    with second.expect_request("**/account/sign-in/passkey/") as signed:
        press(second, "Sign in with a passkey")
    expect(second.locator("#merging")).to_have_text("1 game")
    form = {"Content-Type": "application/x-www-form-urlencoded"}
    replayed = second.request.post(signed.value.url, data=signed.value.post_data, headers=form)
    assert replayed.status == 410
    press(second, "Sign in and move them")
    expect(second.locator("#devices li")).to_have_count(2)

    press(second, "Sign out here")
    sees(second, "Save progress or sign in")
    key = Passkey.objects.get()
    Passkey.objects.update(sign_count=key.sign_count + 100)  # as if it had been copied
    press(second, "Sign in with a passkey")
    expect(second.locator("#problem")).to_contain_text("could not check that passkey")
    key.delete()
    press(second, "Sign in with a passkey")
    expect(second.locator("#problem")).to_contain_text("do not know that passkey")


def test_with_no_script_a_code_and_a_qr_code_sign_in(new_page):
    first, second, third = (new_page(phone=True, script=False) for _ in range(3))
    first.goto("/account/")
    press(first, "Get a recovery code")
    code = first.locator("#recovery-code").inner_text()
    first.reload()
    expect(first.get_by_text("shown only once")).to_be_visible()

    second.goto("/account/")
    second.get_by_label("Recovery code or sign-in link").fill(code.lower())
    second.keyboard.press("Enter")
    press(second, "Add a device")
    third.goto(second.locator("#device-link").inner_text())
    press(third, "Sign in")

    expect(third.locator("#devices li")).to_have_count(3)


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_each_page_fits_a_phone_and_passes_axe(new_page, scheme):
    def check(page, heading):
        sees(page, heading)
        assert (axe_violations(page), scrolls_sideways(page)) == ([], False)

    page, other = (new_page(phone=True, color_scheme=scheme) for _ in range(2))
    page.goto("/account/")
    check(page, "Save progress or sign in")
    page.get_by_role("button", name="Get a recovery code").dblclick()
    check(page, "Your recovery code")
    page.get_by_role("link", name="I have saved it").click()
    check(page, "Your progress is saved")
    press(page, "Replace my code")
    check(page, "Replace your recovery code?")
    page.get_by_role("link", name="No, keep my old code").click()
    press(page, "Add a device")
    check(page, "Add a device")
    play_a_move(other)
    other.goto(page.locator("#device-link").inner_text())
    check(other, "Sign in as")
    assert Account.objects.get().codes_made == 1


def test_back_shows_nothing_of_a_player_who_has_signed_out(page):
    play_a_move(page)
    page.reload()
    page.evaluate("sessionStorage.draft = 'An unsent comment'")
    page.goto("/account/")
    press(page, "Get a recovery code")
    page.goto("/")
    page.goto("/account/")
    press(page, "Sign out here")
    sees(page, "Save progress or sign in")
    assert page.evaluate("sessionStorage.draft") is None

    # The game from while they were kept, and then the one from before.
    for steps in (2, 3):
        with page.expect_navigation():
            page.evaluate("steps => history.go(-steps)", steps)
        expect(page.locator("#status")).to_have_attribute("data-phase", "ready")
