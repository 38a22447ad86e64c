"""No typed word is lost or posted twice, over a link that is really cut."""

import pytest
from playwright.sync_api import expect

from comments.models import Comment
from tests.comments.helpers import URL, fill

from .test_comments import BOX, follow, open_game, press, write

BODIES = "article.comment .comment-body"
DENY_STORAGE = """for (const name of ["sessionStorage", "localStorage"]) {
    Object.defineProperty(window, name, { get() { throw new DOMException("", "SecurityError"); } });
}"""


@pytest.mark.parametrize(
    "posted", [["Teh corner is safe"], ["Teh corner is safe", "No, it is not"]]
)
def test_a_draft_whose_answer_was_lost_is_posted_once_after_a_reload(new_page, relay, posted):
    page = new_page(base_url=relay.url)
    page.goto(URL)
    write(page, "Teh corner is safe")
    relay.lose_answers()
    press(page, "Post comment")
    expect(page.locator("#comment-form [data-alert]")).to_contain_text("cannot be reached")
    relay.restore()

    page.reload()
    expect(page.locator(BOX)).to_have_value("Teh corner is safe")
    page.fill(BOX, posted[-1])
    page.press("#comment-form [name=name]", "Enter")

    expect(page.locator(BOX)).to_have_value("")
    expect(page.locator(BODIES)).to_have_text(posted)
    page.reload(wait_until="networkidle")
    expect(page.locator(BOX)).to_have_value("")


@pytest.mark.parametrize("fault", ["cut", "lose_answers"])
@pytest.mark.parametrize("previewed", [False, True])
def test_without_script_back_finds_the_text_after_a_cut(new_page, relay, fault, previewed):
    page = new_page(base_url=relay.url, script=False)
    page.goto("/")
    page.locator("#comments a").click()
    write(page, "Teh corner is safe")
    if previewed:
        press(page, "Preview")
        expect(page.get_by_text("not posted yet")).to_be_visible()
    else:
        # Chromium notes typed text in its history a second later, or once the page has unloaded,
        # and a test can be back before either. This has it noted now.
        page.evaluate("history.replaceState(null, '')")
    getattr(relay, fault)()
    with page.expect_event("framenavigated"):
        press(page, "Post comment")
    page.wait_for_load_state()
    relay.restore()

    page.go_back()

    expect(page.locator(BOX)).to_have_value("Teh corner is safe")
    page.fill(BOX, "The corner is safe")
    press(page, "Post comment")
    arrived = ["Teh corner is safe"] if fault == "lose_answers" else []
    expect(page.locator(BODIES)).to_have_text([*arrived, "The corner is safe"])
    expect(page.get_by_text("arrived too")).to_have_count(len(arrived))


@pytest.mark.parametrize("storage", ["allowed", "denied"])
def test_what_is_typed_while_a_comment_is_sent_stays_with_the_cursor(new_page, relay, storage):
    page = new_page(base_url=relay.url)
    if storage == "denied":
        page.add_init_script(DENY_STORAGE)
    page.goto(URL, wait_until="networkidle")
    write(page, "First.")
    relay.stall()
    press(page, "Post comment")
    page.locator(BOX).press("End")
    page.keyboard.type("And ore")
    for _ in "ore":
        page.keyboard.press("ArrowLeft")
    relay.restore()

    expect(page.locator(BODIES)).to_have_text(["First."])
    page.keyboard.type("m")
    expect(page.locator(BOX)).to_have_value("And more")
    page.get_by_role("button", name="Post comment").press("Enter")
    expect(page.locator(BODIES)).to_have_text(["First.", "And more"])
    expect(page.locator(BOX)).to_have_value("")
    expect(page.get_by_text("arrived too")).to_have_count(0)


def test_typing_goes_on_through_a_preview_and_the_saving_of_an_edit(new_page, relay):
    def keep_typing(box, button, shown):
        relay.stall()
        page.get_by_role("button", name=button, exact=True).press("Enter")
        page.locator(box).press("End")
        page.keyboard.type(" two")
        relay.restore()
        expect(page.get_by_text(shown, exact=True)).to_be_attached()
        page.keyboard.type(" three")

    page = new_page(base_url=relay.url)
    page.goto(URL, wait_until="networkidle")
    write(page, "One")
    keep_typing(BOX, "Preview", "This is how it will look. It is not posted yet.")
    expect(page.locator(BOX)).to_have_value("One two three")

    press(page, "Post comment")
    page.get_by_role("link", name="Edit").press("Enter")
    page.fill("article textarea", "1")
    keep_typing("article textarea", "Save", "edited")
    expect(page.locator("article textarea")).to_have_value("1 two three")
    assert Comment.objects.get().body == "1"


def test_a_slow_post_shows_though_the_list_was_turned_and_a_reply_begun_meanwhile(page):
    fill(2)
    page.goto(URL)
    held = []
    page.route(f"**{URL}", lambda route: held.append(route), times=1)
    write(page, "Slow", name="Bob")
    press(page, "Post comment")
    page.get_by_role("link", name="Newest first").press("Enter")
    expect(page.get_by_role("link", name="Oldest first")).to_be_visible()
    page.get_by_role("link", name="Reply", exact=True).first.press("Enter")
    expect(page.get_by_text("Replying to Ada")).to_be_visible()

    held[0].continue_()

    expect(page.locator(BODIES).last).to_have_text("Slow")
    expect(page.locator(BOX)).to_have_value("")
    expect(page.get_by_text("Replying to Ada")).to_be_visible()


def test_without_script_reply_and_cancel_keep_the_text_and_enter_posts(new_page):
    fill(1)
    page = new_page(script=False)
    page.goto(URL)
    page.fill(BOX, "Half a thought")

    follow(page, "Reply")
    expect(page.get_by_text("Replying to Ada")).to_be_in_viewport()
    follow(page, "Cancel")
    expect(page.get_by_text("Replying to")).to_be_hidden()
    page.fill("#comment-form [name=name]", "Bob")
    page.press("#comment-form [name=name]", "Enter")

    expect(page.locator("article.comment:not(.reply)").last).to_contain_text("Half a thought")


def test_an_edit_from_another_tab_is_replaced_only_by_saving_again(page):
    page.goto(URL)
    write(page, "Frist")
    press(page, "Post comment")
    follow(page, "Edit")
    page.fill("article textarea", "Second")
    other = page.context.new_page()
    other.goto(URL)
    follow(other, "Edit")
    other.fill("article textarea", "First")
    press(other, "Save")
    expect(other.locator(BODIES)).to_have_text(["First"])

    press(page, "Save")

    expect(page.locator("article [data-alert]")).to_contain_text("It now says: First")
    page.get_by_role("button", name="Save", exact=True).press("Enter")
    expect(page.locator(BODIES)).to_have_text(["Second"])


def test_a_reply_and_an_edit_outlive_a_reload(page):
    fill(1)
    page.goto(URL)
    follow(page, "Reply")
    expect(page.get_by_text("Replying to Ada")).to_be_visible()
    write(page, "A repyl")
    page.reload()
    expect(page.get_by_text("Replying to Ada")).to_be_visible()
    press(page, "Post comment")

    follow(page.locator("article.reply"), "Edit")
    page.fill("article textarea", "A reply")
    page.reload()
    expect(page.locator("article textarea")).to_have_value("A reply")
    press(page, "Save")

    expect(page.locator("article.reply")).to_contain_text("edited")
    page.reload(wait_until="networkidle")
    expect(page.locator("article.reply .comment-body")).to_have_text("A reply")
    expect(page.locator("article textarea")).to_have_count(0)


@pytest.mark.parametrize("on_the_game", [False, True])
def test_a_reload_shows_the_page_and_the_order_that_were_showing(page, on_the_game):
    def reload():
        page.reload()
        page.locator("#comments").evaluate("section => section.scrollIntoView()")

    fill(55)
    open_game(page) if on_the_game else page.goto(URL)
    write(page, "The latest")
    press(page, "Post comment")
    expect(page.locator(BODIES).last).to_have_text("The latest")
    reload()
    expect(page.locator(BODIES).last).to_have_text("The latest")

    follow(page, "Newest first")
    expect(page.locator(BODIES).first).to_have_text("The latest")
    reload()
    write(page, "Later still")
    press(page, "Post comment")
    expect(page.locator(BODIES).first).to_have_text("Later still")
    assert Comment.objects.count() == 57


def test_code_keeps_its_order_in_a_right_to_left_line(page):
    fill(1, body="הפינה: `-1` או `C++` בסוף")
    page.goto(URL)

    reads_rightwards = page.locator(".comment-body code").evaluate_all(
        """all => all.map(code => {
            const x = at => {
                const range = new Range();
                range.setStart(code.firstChild, at);
                range.setEnd(code.firstChild, at + 1);
                return range.getBoundingClientRect().x;
            };
            return x(0) < x(1);
        })"""
    )

    assert reads_rightwards == [True, True]
