"""The thread on the game's page and on its own."""

import gzip
from datetime import datetime

import pytest
from django.contrib.auth.hashers import make_password
from django.contrib.auth.models import User
from django.contrib.staticfiles import finders
from playwright.sync_api import expect

from comments.models import Comment
from tests.comments.helpers import URL, fill
from tests.support.audit import SCRIPT_BUDGET, axe_violations, script_bytes, scrolls_sideways

BOX = "#comment-form [name=body]"
EVERYTHING = "*Hm* ||left|| `x` https://example.org/\n> said\n# # 1\n* 2 1\n```\ncode\n```"


def open_game(page):
    page.goto("/")
    page.locator("#comments").evaluate("section => section.scrollIntoView()")
    expect(page.locator(BOX)).to_be_visible()


def write(page, body, name="Ada"):
    page.fill(BOX, body)
    page.fill("#comment-form [name=name]", name)


def press(within, name):
    within.get_by_role("button", name=name, exact=True).click()


def follow(within, name):
    within.get_by_role("link", name=name, exact=True).click()


@pytest.mark.parametrize("script", [True, False])
def test_a_reader_previews_posts_replies_edits_and_deletes(new_page, script):
    page = new_page(script=script)
    page.goto(URL)
    bodies = page.locator("article.comment .comment-body")

    write(page, "So *close*\nagain")
    press(page, "Preview")
    expect(page.locator(".comment-preview em")).to_have_text("close")
    press(page, "Post comment")
    expect(bodies).to_have_count(1)
    assert bodies.inner_text() == "So close\nagain"
    expect(page.locator(BOX)).to_have_value("")

    follow(page, "Reply")
    expect(page.get_by_text("Replying to Ada")).to_be_visible()
    page.fill(BOX, "A repyl")
    press(page, "Post comment")
    follow(page.locator("article.reply"), "Edit")
    page.locator("form[action$='/edit/'] textarea").fill("A reply")
    press(page, "Save")
    expect(page.locator("article.reply")).to_contain_text("edited")

    follow(page.locator("article.comment").first, "Delete")
    press(page, "Delete")
    expect(page.get_by_text("This comment was deleted.")).to_be_visible()
    expect(bodies).to_have_text(["A reply"])


def test_the_thread_loads_only_as_it_nears_the_screen(new_page):
    page, asked = new_page(viewport={"width": 360, "height": 300}), []
    page.on("request", lambda request: URL in request.url and asked.append(request))
    page.goto("/", wait_until="networkidle")
    assert not asked

    page.locator("#comments").evaluate(
        "section => scrollBy(0, section.getBoundingClientRect().top - innerHeight - 100)"
    )

    expect(page.locator(BOX)).to_be_visible()
    page.locator(BOX).scroll_into_view_if_needed()
    assert len(asked) == 1


def test_without_script_the_game_page_links_to_the_thread(new_page):
    page = new_page(script=False)
    page.goto("/")
    expect(page.get_by_text("Loading comments…")).to_be_hidden()

    page.locator("#comments a").click()

    expect(page.locator(BOX)).to_be_visible()


def test_a_thread_that_fails_to_load_says_so_and_leaves_the_link(page):
    page.route(f"**{URL}", lambda route: route.abort())
    page.goto("/")
    page.locator("#comments").evaluate("section => section.scrollIntoView()")

    expect(page.locator("#comments")).to_contain_text("could not be loaded")
    expect(page.get_by_text("Loading comments…")).to_be_hidden()
    expect(page.locator("#comments a")).to_have_attribute("href", URL)


def test_posting_leaves_the_game_in_progress_alone(page):
    open_game(page)
    page.press("[name=square][value='4,4']", "Enter")
    expect(page.locator("#status")).to_have_attribute("data-phase", "playing")
    states = "squares => squares.map(square => square.dataset.state)"
    before = page.locator("[name=square]").evaluate_all(states)

    write(page, "")
    page.locator(BOX).press_sequentially("n f n")
    press(page, "Post comment")

    expect(page.locator("article.comment .comment-body")).to_have_text("n f n")
    assert page.locator("[name=square]").evaluate_all(states) == before
    assert script_bytes(page) <= SCRIPT_BUDGET
    page.reload()
    assert page.locator("[name=square]").evaluate_all(states) == before


def test_the_threads_own_script_is_small():
    with open(finders.find("comments/comments.js"), "rb") as script:
        assert len(gzip.compress(script.read())) <= 600


def test_every_failure_is_named_and_leaves_the_text_in_the_box(page):
    page.goto(URL)
    alert = page.locator("#comment-form [data-alert]")

    def refused(body, cause):
        write(page, body)
        press(page, "Post comment")
        expect(alert).to_contain_text(cause)
        expect(page.locator(BOX)).to_have_value(body)

    refused("x" * 4001, "too long")
    page.route(f"**{URL}", lambda route: route.abort(), times=1)
    refused("Offline", "cannot be reached")
    page.locator("#comment-form [name=csrfmiddlewaretoken]").evaluate("t => t.value = 'x'")
    refused("Stale", "page was out of date")

    press(page, "Post comment")
    expect(page.locator("article.comment .comment-body")).to_have_text("Stale")


@pytest.mark.parametrize("script", [True, False])
@pytest.mark.parametrize(
    ("length", "button", "answer"),
    [(4001, "Post comment", "too long"), (4000, "Preview", "not posted yet")],
)
def test_the_answer_to_a_long_text_is_in_sight_on_a_phone(new_page, script, length, button, answer):
    page = new_page(phone=True, script=script)
    page.goto(URL)
    write(page, "x" * length)
    page.locator(".comment-send").evaluate("row => row.scrollIntoView(false)")

    press(page, button)

    expect(page.get_by_text(answer)).to_be_in_viewport(ratio=1)


def test_a_previewed_reply_can_be_posted_alone_without_script(new_page):
    fill(1)
    page = new_page(script=False)
    page.goto(URL)
    follow(page, "Reply")
    write(page, "On second thoughts")
    press(page, "Preview")

    page.get_by_label("Post as a reply").uncheck()
    press(page, "Post comment")

    expect(page.locator("article.comment:not(.reply)").last).to_contain_text("On second thoughts")


def test_a_double_click_and_a_lost_answer_each_make_one_comment(page):
    page.goto(URL)
    write(page, "Twice")
    page.get_by_role("button", name="Post comment").dblclick()
    expect(page.locator("article.comment")).to_have_count(1)

    page.route(f"**{URL}", lambda route: (route.fetch(), route.abort()), times=1)
    write(page, "Lost")
    press(page, "Post comment")
    expect(page.locator("#comment-form [data-alert]")).to_contain_text("cannot be reached")
    press(page, "Post comment")

    expect(page.locator("article.comment .comment-body")).to_have_text(["Twice", "Lost"])


def test_a_draft_outlives_a_reload_a_turned_page_and_a_cancelled_reply(page):
    fill(51)
    page.goto(URL)
    page.fill(BOX, "Half a thought")

    page.reload()
    page.get_by_role("link", name="Page 2").first.click()
    expect(page.locator("article.comment")).to_have_count(1)
    follow(page, "Reply")
    expect(page.locator(BOX)).to_be_focused()
    follow(page, "Cancel")

    expect(page.get_by_text("Replying to")).to_be_hidden()
    expect(page.locator(BOX)).to_have_value("Half a thought")


def test_an_edit_in_progress_outlives_another_post(page):
    page.goto(URL)
    write(page, "First")
    press(page, "Post comment")
    follow(page, "Edit")
    page.fill("article textarea", "First, reworded")

    write(page, "Second")
    press(page, "Post comment")

    expect(page.locator("article.comment")).to_have_count(2)
    expect(page.locator("article textarea")).to_have_value("First, reworded")
    follow(page, "Cancel")
    expect(page.locator("article.comment .comment-body").first).to_be_visible()


@pytest.mark.parametrize("script", [True, False])
def test_a_link_to_a_comment_past_the_first_page_is_scrolled_to(new_page, script):
    comments, page = fill(90), new_page(phone=True, script=script)

    for comment in (comments[50], comments[75]):
        page.goto(comment.get_absolute_url())
        expect(page.get_by_text(comment.body, exact=True)).to_be_in_viewport()


def test_long_words_wrap_and_a_wide_board_scrolls_in_its_own_box(new_page):
    fill(1, body="w" * 300 + "\n\n" + "\n".join(["# 1 * _ " * 20] * 3), name="W" * 60)
    page = new_page(viewport={"width": 320, "height": 640})
    page.goto(URL)
    overflows = "box => box.scrollWidth > box.clientWidth"

    assert not scrolls_sideways(page)
    assert not page.locator(".comment-body p").evaluate(overflows)
    assert page.locator(".comment-body pre").evaluate(overflows)
    assert "monospace" in page.locator(".comment-body pre").evaluate(
        "box => getComputedStyle(box).fontFamily"
    )


def test_each_line_is_shown_in_its_own_direction(page):
    fill(1, body="שלום 1-2-1 ok!\na 💣 b", name="नीरज")
    page.goto(URL)

    hebrew, latin = page.locator(".comment-body p").evaluate(
        """p => [p.firstChild, p.lastChild].map(line => {
            const range = new Range(), box = p.getBoundingClientRect();
            range.setStart(line, 1);
            range.setEnd(line, 2);
            return (range.getBoundingClientRect().x - box.x) / box.width;
        })"""
    )

    assert latin < 0.1 < 0.9 < hebrew
    expect(page.locator(".comment-name")).to_have_text("नीरज")


def test_a_spoiler_opens_without_script(new_page):
    fill(1, body="The mine is ||top left||.")
    page = new_page(script=False)
    page.goto(URL)
    assert "top left" not in page.locator(".comment-body").inner_text()

    page.locator(".comment-body summary").click()

    assert "top left" in page.locator(".comment-body").inner_text()


def test_no_comment_is_from_the_future_in_india(new_page):
    fill(1)
    page = new_page(timezone_id="Asia/Kolkata")
    page.goto(URL)

    expect(page.locator("time")).to_have_text("just now")
    moment = datetime.fromisoformat(page.locator("time").get_attribute("datetime"))
    assert 0 <= page.evaluate("Date.now()") / 1000 - moment.timestamp() < 60


def test_a_report_reaches_the_owner_who_acts_from_the_thread(new_page):
    fill(1)
    fill(1, body="Suspect", status="held", listed=False)
    password = make_password("a long phrase", hasher="pbkdf2_sha256")
    User.objects.create(username="owner", password=password, is_staff=True, is_superuser=True)
    reader, owner = new_page(), new_page()
    reader.goto(URL)
    follow(reader, "Report")
    reader.get_by_role("button", name="Report").press("Enter")
    expect(reader.get_by_text("You have reported this comment")).to_be_visible()

    owner.goto(f"/admin/login/?next={URL}")
    owner.fill("[name=username]", "owner")
    owner.fill("[name=password]", "a long phrase")
    press(owner, "Log in")
    # Wait for the scripts too: without them, Hide loads a page that may not take keys yet.
    owner.wait_for_url(lambda url: "/admin/" not in url)
    press(owner.locator("article", has_text="Reported"), "Hide")
    expect(owner.locator("article.comment")).to_have_count(0)
    owner.get_by_role("button", name="Approve").press("Enter")

    expect(owner.locator("article.comment .comment-body")).to_have_text("Suspect")
    assert list(Comment.objects.order_by("pk").values_list("status", flat=True)) == [
        "hidden",
        "published",
    ]


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_a_busy_thread_passes_axe(new_page, scheme):
    first, *_ = fill(1, body=EVERYTHING, by_owner=True)
    for name in "abcdef":
        fill(1, parent=first, name=name)
    fill(45)
    page = new_page(phone=True, color_scheme=scheme)
    page.goto(URL)
    write(page, " ".join(f"https://example.org/{n}" for n in range(4)))
    press(page, "Post comment")
    expect(page.get_by_text("Waiting to be checked.")).to_be_in_viewport()
    page.get_by_role("link", name="Page 1").first.click()
    follow(page.locator(".comment-held"), "Edit")
    # By key: scrolling puts it under the last click, where a second one is ignored for a moment.
    page.locator("article.by-owner").get_by_role("link", name="Reply", exact=True).press("Enter")
    page.locator("#comment-form summary").click()
    expect(page.get_by_text("Replying to")).to_be_visible()

    assert axe_violations(page) == []


@pytest.mark.parametrize("script", [True, False])
def test_no_person_meets_the_trap_but_a_bot_that_fills_every_field_does(new_page, script):
    page = new_page(script=script)
    page.goto(URL)
    form = page.locator("#comment-form")

    expect(form.locator("[name=homepage]")).to_be_hidden()
    expect(form.get_by_role("textbox")).to_have_count(2)
    page.locator(BOX).press("Tab")
    expect(form.locator("[name=name]")).to_be_focused()

    form.locator("[type=text], textarea").evaluate_all("all => all.map(each => each.value = 'Buy')")
    press(form, "Post comment")
    expect(page.locator(".comment-held")).to_contain_text("Waiting to be checked")
    expect(page.locator("article.comment")).to_have_count(0)
