import re

import pytest
from django.contrib.auth.hashers import make_password
from django.contrib.sessions.models import Session
from playwright.sync_api import expect

from devlog.models import Article, Image
from tests.devlog.test_images import SAMPLES
from tests.support.audit import axe_violations


@pytest.fixture
def editor(page, site, admin_client):
    session = admin_client.cookies["sessionid"].value
    page.context.add_cookies([{"name": "sessionid", "value": session, "url": site.url}])
    page.goto("/admin/devlog/article/add/")
    expect(page.get_by_role("button", name="Bold")).to_be_visible()
    return page


def test_the_owner_writes_previews_and_publishes(editor):
    body = editor.locator("#id_body")
    editor.locator("#id_title").press_sequentially("My news")
    editor.fill("#id_summary", "In short.")
    body.fill("Big ")
    body.select_text()
    body.press("Control+b")
    expect(body).to_have_value("**Big** ")

    with editor.expect_popup() as opened:
        editor.locator("[data-preview]").click()
    expect(opened.value.locator(".prose strong")).to_have_text("Big")
    assert not Article.objects.filter(slug="my-news").exists()

    editor.get_by_label("Published").check()
    body.press("Control+s")
    expect(editor.locator(".messagelist")).to_contain_text("was added")
    editor.get_by_role("link", name="View on site").click()
    expect(editor.get_by_role("heading", level=1)).to_have_text("My news")
    assert Article.objects.published().filter(slug="my-news").exists()


@pytest.mark.parametrize("kind", ["png", "jpeg", "webp"])
def test_a_pasted_image_is_uploaded_and_shows_in_the_preview(editor, kind):
    editor.locator("#id_body").evaluate(
        """async (body, type) => {
            const canvas = Object.assign(document.createElement("canvas"), {width: 7, height: 5});
            const blob = await new Promise((done) => canvas.toBlob(done, type));
            const clipboardData = new DataTransfer();
            clipboardData.items.add(new File([blob], "my_board.img"));
            body.dispatchEvent(new ClipboardEvent("paste", {clipboardData}));
        }""",
        f"image/{kind}",
    )
    expect(editor.locator(".editor-tools")).to_contain_text("Image added")

    with editor.expect_popup() as opened:
        editor.click("#preview")

    expect(opened.value.get_by_alt_text("my board")).to_have_js_property("naturalWidth", 7)
    served = editor.request.get(Image.objects.get().get_absolute_url())
    assert served.headers["content-type"] == f"image/{kind}"


def test_chosen_files_of_every_format_show_in_the_preview(editor):
    files = sorted(SAMPLES.iterdir())
    editor.set_input_files(".editor-tools [type=file]", files)
    expect(editor.locator(".editor-tools [type=file]")).to_have_value("")

    with editor.expect_popup() as opened:
        editor.click("#preview")

    pictures = opened.value.locator(".prose img")
    expect(pictures).to_have_count(len(files))
    for picture in pictures.all():
        expect(picture).to_have_js_property("naturalWidth", 7)


def test_a_refused_upload_says_why_and_leaves_the_text(editor):
    editor.fill("#id_body", "So far.")

    file = {"name": "notes.png", "mimeType": "image/png", "buffer": b"Only words."}
    editor.set_input_files(".editor-tools [type=file]", file)

    expect(editor.locator(".editor-tools")).to_contain_text("notes.png: This file is not a PNG")
    expect(editor.locator("#id_body")).to_have_value("So far.")


def test_leaving_unsaved_text_asks_first(editor):
    editor.locator("#id_body").press_sequentially("So far.")

    # By a link: Chromium can crash if its context closes while a closing page is still asking.
    with editor.expect_event("dialog") as asked:
        editor.evaluate("setTimeout(() => document.querySelector('#site-name a').click())")
    asked.value.dismiss()

    assert asked.value.type == "beforeunload"
    expect(editor.locator("#id_body")).to_have_value("So far.")


def test_the_form_passes_axe(editor, new_page):
    # axe inlines the stylesheet that the admin imports, which the policy would report.
    page = new_page(bypass_csp=True, storage_state=editor.context.storage_state())
    page.goto(editor.url)

    expect(page.get_by_label("Publish at: date")).to_be_visible()
    assert axe_violations(page) == []


def begin(page, text):
    page.goto("/admin/devlog/article/add/")
    page.fill("#id_title", "扫雷入门")
    page.fill("#id_summary", "In short.")
    page.get_by_label("Published").check()
    page.fill("#id_body", text)


def save_and_fail(page):
    # Not wait_for_url, which raises if it happens to be listening when the request fails.
    with page.expect_event("framenavigated", lambda frame: frame.url.startswith("chrome-error:")):
        page.click("[name=_save]")
    page.wait_for_load_state()


@pytest.mark.parametrize("script", [True, False])
def test_text_outlives_a_save_with_the_link_cut(editor, new_page, relay, script):
    page = new_page(base_url=relay.url, script=script, storage_state=editor.context.storage_state())
    begin(page, "Hours of work.")

    relay.cut()
    save_and_fail(page)
    relay.restore()
    page.go_back()

    expect(page.locator("#id_body")).to_have_value("Hours of work.")
    page.click("[name=_save]")
    expect(page.locator(".messagelist")).to_contain_text("was added")
    assert Article.objects.published().get(slug="扫雷入门").body == "Hours of work."
    page.wait_for_load_state()
    page.goto("/admin/devlog/article/add/")
    expect(page.locator("#id_body")).to_have_value("")


@pytest.fixture
def far(editor, new_page, relay):
    """The editor on a link that the test can slow down or cut."""
    page = new_page(base_url=relay.url, storage_state=editor.context.storage_state())
    begin(page, "One.")
    return page


def saved_bodies():
    return list(Article.objects.filter(title="扫雷入门").values_list("body", flat=True))


@pytest.mark.parametrize("how", ["keys", "button"])
def test_typing_goes_on_through_a_save(far, relay, how):
    body, start = far.locator("#id_body"), "Line.\n" * 80
    body.fill(start)
    body.press("a")
    scrolled = body.evaluate("it => it.scrollTop")
    relay.round_trip = 600

    if how == "keys":
        body.press("Control+s")
    else:
        # In one step, since Playwright would wait for the next page before it typed.
        body.evaluate("""it => {
            it.form._save.click();
            setTimeout(() => document.execCommand("insertText", false, "b"), 50);
        }""")
        expect(far.locator("#save-status")).not_to_be_empty()
    far.keyboard.type("cd")
    expect(far.locator("#save-status .success")).to_be_attached()
    far.keyboard.type("e")

    text = start + ("acde" if how == "keys" else "abcde")
    expect(body).to_have_value(text)
    assert body.evaluate("it => it.scrollTop") == scrolled > 0
    relay.round_trip = 0
    far.on("dialog", lambda dialog: dialog.accept())
    far.reload()
    expect(body).to_have_value(text)
    far.click("[name=_save]")
    expect(far).to_have_url(re.compile("/article/$"))
    assert saved_bodies() == [text]


def test_a_save_whose_answer_was_lost_is_no_conflict_with_the_next(far, relay):
    for more in (" Two.", " Three."):
        relay.lose_answers()
        far.keyboard.press("Control+s")
        expect(far.locator("#save-status")).to_contain_text("did not answer")
        relay.restore()
        far.keyboard.type(more)
        far.keyboard.press("Control+s")
        expect(far.locator("#save-status .success")).to_be_attached()
        far.wait_for_function("() => !Object.keys(localStorage).join().includes('devlog')")

    assert saved_bodies() == ["One. Two. Three."]


def test_a_new_article_saved_again_after_a_lost_answer_is_there_once(far, relay):
    relay.lose_answers()
    save_and_fail(far)
    relay.restore()
    far.go_back()

    far.click("[name=_save]")

    expect(far.locator(".messagelist")).to_contain_text("successfully")
    assert saved_bodies() == ["One."]


def test_a_second_press_does_not_overwrite_before_the_warning_is_seen(far, relay):
    far.keyboard.press("Control+s")
    expect(far.locator("#save-status .success")).to_be_attached()
    Article.objects.filter(title="扫雷入门").update(body="Theirs.")
    relay.stall()

    far.keyboard.press("Control+s")
    far.keyboard.press("Control+s")
    relay.restore()

    expect(far.locator(".differences .saved")).to_contain_text("Theirs.")
    expect(far.locator("#save-status")).to_contain_text("Not saved.")
    assert saved_bodies() == ["Theirs."]


def test_a_refusal_leaves_the_cursor_and_says_why(editor):
    begin(editor, "::figure nothing")

    editor.keyboard.press("Control+s")

    expect(editor.locator("#save-status")).to_contain_text("Not saved. Body: There is no figure")
    expect(editor.locator("#id_body")).to_be_focused()


def test_a_slow_image_goes_where_it_was_asked_for_and_save_waits_for_it(far, relay):
    body = far.locator("#id_body")
    body.fill("One.\n\nTwo.")
    body.evaluate("it => it.setSelectionRange(6, 6)")
    relay.stall()
    far.set_input_files(".editor-tools [type=file]", SAMPLES / "still.png")
    body.press("Control+Home")
    far.keyboard.type("Zero. ")
    far.locator("#id_summary").press("End")
    far.keyboard.type(" Half")
    relay.restore()
    expect(far.locator(".editor-tools")).to_contain_text("Image added")
    far.keyboard.type(" and half.")

    expect(far.locator("#id_summary")).to_have_value("In short. Half and half.")
    image = Image.objects.get().markdown
    expect(body).to_have_value(f"Zero. One.\n\n{image}\n\nTwo.")

    relay.stall()
    far.set_input_files(".editor-tools [type=file]", SAMPLES / "still.png")
    far.click("[name=_save]")
    relay.restore()
    expect(far).to_have_url(re.compile("/article/$"))
    assert saved_bodies()[0].count(image) == 2


def test_two_new_articles_in_two_tabs_each_keep_their_own_copy(editor):
    begin(editor, "First.")
    second = editor.context.new_page()
    begin(second, "Second.")
    expect(second.locator("#restored")).to_be_hidden()
    second.on("dialog", lambda dialog: dialog.accept())
    second.reload()
    expect(second.locator("#id_body")).to_have_value("Second.")

    second.get_by_role("button", name="Discard it").click()
    editor.close()
    second.wait_for_function("async () => (await navigator.locks.query()).held.length == 1")
    second.reload()

    expect(second.locator("#id_body")).to_have_value("First.")


def test_text_comes_back_after_signing_in_again(editor, admin_user):
    begin(editor, "Hours of work.")
    expect(editor.locator("#id_slug")).to_have_value("扫雷入门")
    Session.objects.all().delete()
    admin_user.password = make_password("password", hasher="pbkdf2_sha256")  # as the server does
    admin_user.save()

    editor.click("[name=_save]")
    editor.fill("#id_username", "admin")
    editor.fill("#id_password", "password")
    editor.press("#id_password", "Enter")

    expect(editor.locator("#restored")).to_be_visible()
    expect(editor.locator("#id_body")).to_have_value("Hours of work.")
    expect(editor.get_by_label("Published")).to_be_checked()
    editor.get_by_role("button", name="Discard it").click()
    editor.reload()
    expect(editor.locator("#id_body")).to_have_value("")


def test_a_restored_text_does_not_overwrite_a_later_save(editor):
    article = Article.objects.create(title="A", slug="a", summary="A.", body="First.")
    editor.goto(f"/admin/devlog/article/{article.pk}/change/")
    editor.fill("#id_body", "First.\n\nMine.")
    article.body = "First.\n\nTheirs."
    article.save()
    editor.on("dialog", lambda dialog: dialog.accept())
    editor.reload()

    expect(editor.locator("#restored")).to_be_visible()
    editor.click("[name=_save]")

    expect(editor.locator(".differences .saved")).to_contain_text("Theirs.")
    expect(editor.locator("#id_body")).to_have_value("First.\n\nMine.")


def test_shortcuts_go_by_place_in_russian_and_by_letter_in_dvorak(editor):
    body = editor.locator("#id_body")

    for key, code, text in (("и", "KeyB", "**a**"), ("b", "KeyN", "**a**"), ("x", "KeyB", "a")):
        body.fill("a")
        body.select_text()
        body.dispatch_event("keydown", {"key": key, "code": code, "ctrlKey": True})
        expect(body).to_have_value(text)


def test_a_proxys_refusal_is_a_sentence(editor):
    page = "<html><h1>413 Request Entity Too Large</h1></html>"
    editor.route(
        "**/upload/", lambda route: route.fulfill(status=413, content_type="text/html", body=page)
    )

    editor.set_input_files(".editor-tools [type=file]", SAMPLES / "still.png")

    expect(editor.locator(".editor-tools [role=status]")).to_have_text(
        "still.png: This file is too large for the server. Scale it down and try again."
    )


def test_an_article_with_every_kind_of_block_passes_axe_and_holds_room_for_images(page):
    content = (SAMPLES / "still.png").read_bytes()
    image = Image.objects.create(name="a.png", content=content, description="A board")
    body = f"Note[^1]\n\n- [x] done\n- [ ] open\n\nمرحبا `-1`\n\n{image.markdown}\n\n[^1]: Here."
    article = Article.objects.create(title="A", slug="a", body=body, status="published")
    page.route("**/a.png", lambda route: None)  # it never arrives

    page.goto(article.get_absolute_url(), wait_until="domcontentloaded")

    expect(page.locator(".prose img")).to_have_css("height", "5px")
    expect(page.get_by_text("مرحبا")).to_have_css("direction", "rtl")
    expect(page.locator(".prose code")).to_have_css("direction", "ltr")
    assert axe_violations(page) == []
