"""Playing with no link, through a relay that really cuts."""

import gzip

import pytest
from babel.messages import Catalog
from playwright.sync_api import expect

from games.models import Run
from tests.support import engines, pseudo
from tests.support.audit import SCRIPT_BUDGET, axe_violations, script_bytes
from tests.support.server import Server, eventually

from .board import SMALL, Board
from .offline import (
    KEPT,
    MINE,
    after_a_game,
    begin,
    go_offline,
    lose,
    notice,
    squares,
    store,
    stored,
    waiting,
    win,
)
from .screen import choose
from .test_engines import Page

OFFLINE = Run.objects.filter(origin="offline")
ALL_KEPT = """async () => {
  const cache = await caches.open((await caches.keys())[0]);
  return (await cache.keys()).map(({ url }) => url);
}"""


@pytest.fixture
def board(new_page, relay, site):
    return after_a_game(new_page(phone=True, base_url=relay.url), site)


def test_a_first_visit_gets_none_of_it_and_the_whole_is_small(new_page, relay, site):
    page, asked = new_page(base_url=relay.url), []
    page.context.on("request", lambda request: asked.append(request.url))
    page.goto("/")
    page.evaluate("navigator.serviceWorker.ready.then(() => {})")
    assert [url for url in asked + page.evaluate(ALL_KEPT) if "offline" in url] == []

    after_a_game(page, site)
    kept = [page.request.get(url).body() for url in page.evaluate(ALL_KEPT)]
    assert sum(len(gzip.compress(body)) for body in kept) < 100_000
    eventually(lambda: len(stored(page, "boards:expert:no-guess") or []) == 20)
    page.keyboard.press("n")
    expect(page.locator("#status")).to_have_attribute("data-phase", "ready")
    for path in ("/", "/offline/"):
        with page.expect_response("**/offline/player/"):
            page.goto(path)
        assert script_bytes(page) <= SCRIPT_BUDGET


def test_a_custom_size_is_checked_and_may_be_typed_in_arabic_digits(board, relay):
    page = board.page
    go_offline(board, relay)
    page.select_option("#level", "custom")
    page.fill("[name=rows]", "٨٨")
    page.keyboard.press("Enter")
    expect(page.locator("#size-problem")).to_contain_text("from 4 to 80")
    page.fill("[name=rows]", "١٦")
    page.keyboard.press("Enter")

    expect(page.locator("#board [name=square]")).to_have_count(16 * 20)


def test_a_game_has_the_players_settings_survives_a_reload_and_is_sent_once(board, relay):
    page = board.page
    choose(page, theme="dark", questions=True)
    eventually(lambda: stored(page, "player")["settings"]["questions"])
    go_offline(board, relay)
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")
    expect(page.get_by_text("Offline games do not rank")).to_be_visible()
    expect(page.locator("[aria-keyshortcuts=H]")).to_have_count(0)
    begin(board)
    first, second, *_ = squares(page, "*")
    board.hold(first)
    board.expect(first, "flagged")
    for key in "ffm":
        board[second].press(key)
    expect(page.locator("#spoken")).to_contain_text("Mines left: 9.")
    seen = board.view()
    assert axe_violations(page) == []

    page.keyboard.press("p")
    page.reload()
    assert set("".join(board.view())) == {"#"}
    page.locator("#resume").click()
    assert board.view() == seen
    expect(board[second]).to_have_text("?")
    board[second].press("Enter")
    board.expect(second, "exploded")
    page.locator("#go-back").press("Enter")
    assert board.view() == seen
    win(board)
    expect(notice(page, "waiting")).to_contain_text("2")

    relay.lose_answers()
    eventually(lambda: relay.lost)
    other = page.context.new_page()
    relay.restore()
    other.goto("/my-games/")
    eventually(lambda: not waiting(page))
    page.context.new_page().goto("/my-games/")
    expect(page.context.pages[-1].get_by_text("This game was played offline.")).to_have_count(2)
    assert sorted(OFFLINE.values_list("outcome", flat=True)) == ["lost", "won"]
    assert OFFLINE.get(outcome="won").score == int(board.status.get_attribute("data-score"))


def test_a_game_whose_answer_is_lost_is_sent_again_and_a_bad_one_blocks_no_other(board, relay):
    page = board.page
    go_offline(board, relay)
    store(page, "waiting:bad", {"moves": "o0,0"})
    lose(board)

    def lose_the_answer(route):
        route.fetch()
        route.abort()

    page.context.route("**/offline/games/", lose_the_answer, times=3)
    relay.restore()

    expect(notice(page, "dropped")).to_contain_text("damaged")
    expect(notice(page, "added")).to_contain_text(": 1")
    assert (OFFLINE.count(), waiting(page)) == (1, [])


def test_no_guess_boards_open_at_their_start_run_out_and_are_topped_up(board, relay):
    page, shelf = board.page, "boards:intermediate:no-guess"
    page.select_option("#level", "intermediate")
    board.expect_phase("ready")
    page.check("[name=kind][value=no-guess]")
    eventually(lambda: stored(page, "choice")["kind"] == "no-guess")
    eventually(lambda: len(stored(page, "boards:expert:no-guess") or []) == 20)
    start = stored(page, shelf)[0]["start"]
    go_offline(board, relay)
    board.expect(start, 0)
    assert len(board.view()) == 16

    board.page.on("dialog", lambda dialog: dialog.accept())
    for _ in range(20):
        expect(notice(page, "ran-out")).to_have_count(0)
        page.keyboard.press("n")
    notice(page, "ran-out").get_by_role("button", name="Play Classic").click()
    board.expect_phase("ready")
    relay.restore()
    eventually(lambda: len(stored(page, shelf)) == 20)
    assert not OFFLINE.exists()


def test_a_waiting_move_brings_an_offer_and_neither_game_is_lost(board, relay, site):
    page = board.page
    board = Board(page, site, SMALL)
    eventually(lambda: stored(page, "player")["tag"] == "")
    relay.stall()
    board.tap((0, 0))
    page.get_by_role("link", name="Play an offline game while you wait").click()
    expect(page.locator("#status[data-offline-game]")).to_be_visible()
    page.goto("/")
    expect(page.locator("#status[data-offline-game]")).to_be_visible()
    begin(board)
    seen = board.view()

    relay.restore()
    expect(notice(page, "linked")).to_be_visible()
    assert board.view() == seen
    page.get_by_role("link", name="Go back online").click()
    board.expect((0, 0), 1)
    page.get_by_role("link", name="Go on with your offline game").click()
    expect(page.locator("#status[data-offline-game]")).to_be_visible()
    assert board.view() == seen


def test_signing_out_warns_of_unsent_games_and_another_player_is_asked(board, relay):
    page, warnings = board.page, []
    page.goto("/account/")
    with page.expect_navigation():
        page.locator("#keep-games").evaluate("(form) => form.submit()")
    go_offline(board, relay)
    lose(board)
    page.context.route("**/offline/games/", lambda route: route.abort())
    relay.restore()
    page.goto("/account/")
    expect(notice(page, "waiting")).to_be_visible()
    page.on("dialog", lambda dialog: (warnings.append(dialog.message), dialog.dismiss()))
    page.locator("#sign-out button").click()
    assert ["you lose them" in each for each in warnings] == [True]

    page.context.clear_cookies()
    page.goto("/")
    expect(notice(page, "others")).to_contain_text("another player")
    page.context.unroute("**/offline/games/")
    assert not OFFLINE.exists()
    page.get_by_role("button", name="Add them").click()
    expect(notice(page, "added")).to_be_visible()
    assert OFFLINE.get().player != Run.objects.get(origin="fresh").player


def test_the_offer_to_install_comes_once_after_the_third_game(board):
    page = board.page
    for offered in (0, 1, 0):
        page.locator("#go-back").press("Enter")
        board.expect_phase("playing")
        board[MINE].press("Enter")
        board.expect_phase("lost")
        with page.expect_response("**/offline/player/") as answer:
            page.evaluate("dispatchEvent(new Event('online'))")
        answer.value.finished()
        expect(notice(page, "install")).to_have_count(offered)


@pytest.mark.parametrize(
    "fault",
    [
        "Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError'); }",
        "Object.defineProperty(window, 'localStorage', { get() { throw new Error('denied'); } });"
        "delete Navigator.prototype.serviceWorker",
    ],
    ids=["full", "denied"],
)
def test_without_storage_both_games_still_play(page, site, fault):
    page.add_init_script(fault)
    board = Board(page, site, SMALL)
    board[0, 0].click()
    with page.expect_response("**/offline/player/"):
        board[1, 1].click()
    board.expect_phase("lost")

    page.goto("/offline/")
    expect(notice(page, "unsaved")).to_be_visible()
    while board.status.get_attribute("data-phase") not in ("won", "lost"):
        page.locator("#board [data-state=covered]").first.click()
    expect(notice(page, "added")).to_be_visible()


def test_the_kept_page_follows_the_language(new_page, site, shared_database, tmp_path):
    pseudo.install(tmp_path, {"django": Catalog("en")})
    with Server(tmp_path, shared_database) as server:
        page = new_page(base_url=server.url)
        board = after_a_game(page, server)
        page.goto("/tips/")
        page.select_option("#language select", pseudo.CODE)
        with page.expect_navigation():
            page.locator("#language button").click()
        eventually(lambda: any("/words/" in url for url in page.evaluate(ALL_KEPT)))
        eventually(lambda: page.evaluate(KEPT))
        server.kill()
        page.goto("/")

        expect(page.locator("html")).to_have_attribute("lang", pseudo.CODE)
        begin(board)


@pytest.mark.parametrize("engine", [engines.firefox, engines.webkit])
def test_other_engines_play_with_no_link_and_send_the_game(engine, relay, tmp_path):
    def play_to_the_end():
        while not page.read(".result", "isConnected"):
            driver.execute_script("document.querySelector('[data-state=covered]').click()")
            eventually(lambda: not page.read("[data-sent]", "isConnected"))

    def is_kept():
        return driver.execute_script(f"{KEPT}.then((is) => (window.kept = is)); return window.kept")

    with engine(tmp_path) as driver:
        page = Page(driver)
        driver.get(relay.url)
        page.wait_for("#game[data-live]")
        play_to_the_end()
        eventually(is_kept)
        relay.cut()
        driver.get(f"{relay.url}/?again")
        page.wait_for("#game[data-live] #status[data-offline-game]")
        page.mouse_on(4, 4).click().perform()
        page.expect(4, 4, 0)
        driver.get(relay.url)
        page.expect(4, 4, 0)
        play_to_the_end()
        relay.restore()
        page.wait_for("#offline-news [data-news=added]")

    assert OFFLINE.count() == 1
