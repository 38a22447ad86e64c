"""The pages that belong to no app: the admin's frame and the privacy page."""

import pytest
from django.apps import apps
from django.contrib import admin
from django.contrib.auth.hashers import make_password
from django.urls import reverse
from playwright.sync_api import expect

from tests.support.audit import axe_violations, scrolls_sideways
from tests.support.server import eventually


def test_every_page_of_the_admin_works_under_the_strict_policy(page, admin_user, rf):
    # The server does not know the tests' quick hasher.
    admin_user.password = make_password("password", hasher="pbkdf2_sha256")
    admin_user.save()
    missing = []
    page.on("response", lambda got: got.status == 404 and missing.append(got.url))
    policy = page.goto("/admin/").headers["content-security-policy"]
    page.get_by_label("Username").fill("admin")
    page.get_by_label("Password").fill("password")
    page.get_by_role("button", name="Log in").click()
    expect(page.get_by_role("heading", name="Overview")).to_be_visible()

    pages = ["/admin/password_change/", f"/admin/auth/user/{admin_user.pk}/change/"]
    pages += [f"/admin/auth/user/{admin_user.pk}/{end}/" for end in ("password", "delete")]
    expected = dict.fromkeys(pages, 200)
    request = rf.get("/admin/")
    request.user = admin_user
    for model in filter(admin.site.is_registered, apps.get_models()):
        name = f"admin:{model._meta.app_label}_{model._meta.model_name}"
        can_add = admin.site.get_model_admin(model).has_add_permission(request)
        expected[reverse(f"{name}_changelist")] = 200
        expected[reverse(f"{name}_add")] = 200 if can_add else 403

    # The fixture fails the test on any violation.
    assert {path: page.goto(path).status for path in expected} == expected
    assert expected[reverse("admin:devlog_article_add")] == 200
    assert missing == []
    assert "default-src 'self'" in policy
    assert "unsafe" not in policy


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_the_footer_leads_to_a_privacy_page_that_fits_a_phone(new_page, scheme):
    page = new_page(phone=True, color_scheme=scheme)
    page.goto("/devlog/")

    page.get_by_role("link", name="Privacy").click()

    expect(page.get_by_role("heading", name="What is stored")).to_be_visible()
    assert not scrolls_sideways(page)
    assert axe_violations(page) == []


@pytest.mark.parametrize(("width", "script"), [(320, True), (320, False), (1280, True)])
def test_the_header_is_one_line_and_leads_to_every_part(new_page, width, script):
    page = new_page(viewport={"width": width, "height": 600}, script=script)
    page.goto("/privacy/")
    header = page.locator("header.masthead")
    tops = {round(each.bounding_box()["y"]) for each in header.locator("nav a:visible").all()}
    if width == 320:
        header.get_by_text("Menu").click()
    shown = header.locator("#menu a" if width == 320 else "nav a:visible").all()

    assert len(tops) == 1
    assert [link.get_attribute("href") for link in shown] == [
        *("/daily/", "/learn/", "/races/", "/scores/", "/devlog/", "/my-games/")
    ]
    shown[4].click()
    expect(page).to_have_url("/devlog/")


def test_the_installed_iphone_app_hands_a_download_to_the_share_sheet(phone):
    phone.add_init_script(
        "navigator.standalone = true;"
        "navigator.share = async ({ files: [file] }) => { window.shared = await file.text(); };"
    )
    phone.goto("/privacy/", wait_until="networkidle")
    phone.evaluate("document.querySelector('h1').innerHTML = '<a href=/healthz download>File</a>'")

    phone.get_by_role("link", name="File").click()

    assert eventually(lambda: phone.evaluate("window.shared")) == "ok\n"


def test_the_light_theme_refuses_a_browsers_automatic_dark_mode(page):
    page.goto("/privacy/")

    expect(page.locator("html")).to_have_css("color-scheme", "light only")
