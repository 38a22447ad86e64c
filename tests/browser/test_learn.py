import pytest
from django.contrib.sessions.models import Session
from playwright.sync_api import expect

from devlog.models import Article
from games.models import Run
from tests.support.audit import SCRIPT_BUDGET, axe_violations, script_bytes, scrolls_sideways

from .board import Board


class Practice(Board):
    def __init__(self, page, name, path=None):
        if path:
            page.goto(path)
        self.page, self.root = page, page.locator(f"#{name}")
        self.verdict = self.root.locator(".feedback[role=status]")
        self.devtools = page.context.new_cdp_session(page)
        self.root.scroll_into_view_if_needed()

    def __getitem__(self, square):
        return self.root.locator("button[name=square][value='{},{}']".format(*square))

    def button(self, name):
        return self.root.get_by_role("button", name=name, exact=True)

    def says(self, words):
        expect(self.verdict).to_contain_text(words)


@pytest.fixture
def article(site):
    body = "::figure exploit\n\nAnd a tip:\n\n::figure practice-1-2-1"
    made = Article.objects.create(
        title="Two boards",
        slug="two-boards",
        summary="Two.",
        body=body,
        status="published",
    )
    return made.get_absolute_url()


def test_a_mouse_fails_resets_and_finishes_a_lesson_and_nothing_is_stored(page):
    board = Practice(page, "practice-1-2-1", "/tips/")

    board[1, 1].click()
    board.says("must be a mine")
    board.expect((1, 1), "exploded")
    board.button("Reset").click()
    board.expect((1, 1), "covered")
    board[1, 1].click(button="right")
    board[1, 3].click(button="right")
    board[1, 2].click()

    board.says("Lesson done.")
    expect(page.locator("[data-tone=plain]")).to_have_count(7)
    assert page.url.endswith("/tips/")
    assert not Session.objects.exists()
    assert not Run.objects.exists()


def test_a_finger_holds_to_flag_and_chords_in_flag_mode_over_a_slow_link(phone):
    board = Practice(phone, "practice-chording", "/tips/")
    board.network(latency=200)

    board.hold((2, 2))
    board.button("FLAG").tap()
    for square in [(2, 1), (2, 3), (0, 0)]:
        board.tap(square)

    board.says("That square must be a mine.")
    board.says("Lesson done.")


def test_the_keys_play_a_board_and_keep_their_cursor(page):
    board = Practice(page, "practice-1-2", "/tips/")

    board.button("Reset").focus()
    for key in ["Tab", "ArrowDown", "Enter", "ArrowRight", "ArrowRight", "ArrowRight", "f"]:
        page.keyboard.press(key)

    board.says("Lesson done.")
    expect(board[1, 3]).to_be_focused()


def test_moves_made_offline_land_when_the_link_is_back(page):
    board = Practice(page, "practice-counter", "/tips/")
    board.network(offline=True)

    for square in [(2, 3), (3, 2), (3, 3)]:
        board[square].click()
    expect(page.locator("#alert")).to_contain_text("No connection")
    board.network()

    board.says("Lesson done.")


@pytest.mark.parametrize("in_article", [False, True])
def test_without_script_a_lesson_is_played_with_its_verdict_in_view(new_page, article, in_article):
    path = article if in_article else "/tips/"
    board = Practice(new_page(phone=True, script=False), "practice-1-2-1", path)

    board[1, 2].click()
    board.button("FLAG").click()
    expect(board.button("FLAG")).to_have_attribute("aria-pressed", "true")
    board[1, 1].click()
    board[1, 3].click()

    board.says("Lesson done.")
    assert f"{path}?" in board.page.url
    expect(board[1, 3]).to_be_in_viewport()
    expect(board.verdict).to_be_in_viewport(ratio=0.9)


@pytest.mark.parametrize("script", [True, False])
def test_the_exploit_moves_only_the_illustration(new_page, article, script):
    board = Practice(new_page(script=script), "exploit", article)

    board.button("Flag thirty safe squares").click()
    expect(board.root.locator("[data-state=flagged]")).to_have_count(30)
    board.root.locator("button[data-mark=mine]").click()

    board.says("That is the trick.")
    expect(board.root.locator("dd")).to_have_text(["120", "1,620"])


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_the_pages_pass_axe_fit_320_pixels_and_keep_the_script_budget(new_page, article, scheme):
    page = new_page(phone=True, color_scheme=scheme, viewport={"width": 320, "height": 640})
    # Between them, these tries bring up every kind of verdict.
    tries = {
        "/how-to-play/": [],
        "/tips/": ["practice-1-1-s1-0", "practice-1-1-s1-2", "practice-1-2-s1-1"],
        article: ["practice-1-2-1-s1-2", "exploit-s2-1"],
    }

    for path, squares in tries.items():
        page.goto(path)
        for square in squares:
            page.locator(f"#{square}").tap()
            expect(page.locator(f"#{square}")).not_to_have_attribute("data-state", "covered")
        if path == article:
            page.get_by_role("button", name="Flag thirty").tap()
            page.locator("#exploit button[data-mark=mine]").tap()
            expect(page.locator("[data-tone=done]")).to_be_visible()

        assert axe_violations(page) == []
        assert not scrolls_sideways(page)
        assert script_bytes(page) <= SCRIPT_BUDGET


def test_n_resets_only_the_board_that_has_the_focus(page):
    other = Practice(page, "practice-1-1", "/tips/")
    other[1, 2].click()
    board = Practice(page, "practice-1-2-1")
    board[1, 1].click()
    board.expect((1, 1), "exploded")

    page.keyboard.press("n")

    board.expect((1, 1), "covered")
    expect(board[1, 1]).to_be_focused()
    other.expect((1, 2), "2")


@pytest.mark.parametrize("script", [True, False])
def test_gestures_are_offered_only_where_they_work(new_page, script):
    board = Practice(new_page(script=script), "practice-1-1", "/tips/")

    assert ("press and hold" in board.verdict.inner_text()) == script


def test_on_a_phone_a_tips_link_leads_to_its_board_with_the_verdict_in_view(phone):
    phone.goto("/")
    phone.get_by_role("link", name="Try it on a board").last.tap()

    phone.locator("#practice-scoring-s2-3").tap()

    expect(phone.locator("#practice-scoring [data-tone=right]")).to_be_in_viewport(ratio=1)


@pytest.mark.parametrize("script", [True, False])
def test_a_wrong_try_shows_its_reason_one_step_at_a_time(new_page, script):
    board = Practice(new_page(phone=True, script=script), "practice-1-2-1", "/tips/")
    step = board.root.locator(".reason-step:visible")

    board[1, 1].click()
    expect(step).to_contain_text("Step 1 of")
    step.get_by_role("link", name="Next").press("Enter")

    expect(step).to_contain_text("Step 2 of")
    board.expect((1, 1), "exploded")


def test_the_lesson_on_chords_is_played_by_ear(page):
    board = Practice(page, "practice-chording", "/learn/chording/")
    board[3, 2].focus()

    page.keyboard.press("s")
    expect(page.locator("#spoken")).to_contain_text("covered: up.")
    for key in ["ArrowUp", "f", "m"]:
        page.keyboard.press(key)

    board.says("Right.")
    page.keyboard.press("m")
    expect(page.locator("#spoken")).to_contain_text("Mines left: 2.")


def test_no_page_scrolls_sideways_at_double_text_size_and_digits_grow(new_page, article):
    page = new_page(phone=True, viewport={"width": 390, "height": 800})
    devtools = page.context.new_cdp_session(page)

    def digits():
        page.goto("/puzzles/")
        return page.locator("#puzzle .grid").evaluate(
            "g => parseFloat(getComputedStyle(g).fontSize)"
        )

    usual = digits()
    devtools.send("Page.setFontSizes", {"fontSizes": {"standard": 32}})
    assert digits() >= 2 * usual

    page.locator("#puzzle [data-state=covered]").first.press("Enter")
    expect(page.locator(".verdict")).to_be_visible()
    lessons = ["/learn/chording/", "/learn/1-2/", "/learn/reduced-1-2-2-1/"]
    for path in ["/puzzles/", "/learn/", "/how-to-play/", "/tips/", article, *lessons]:
        page.goto(path)
        assert not scrolls_sideways(page), path
