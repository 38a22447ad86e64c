"""On a slow link a move leaves while the one before is unanswered. Whatever then happens to the
two requests, the page ends up as the server's board."""

from urllib.parse import parse_qs

import pytest
from playwright.sync_api import expect

from tests.support.boards import layout
from tests.support.server import eventually

# LEFT and RIGHT each open an area, which no later answer would name by chance.
GAME = layout("""
    ...*...*.
    ...*...*.
    ...*...*.
    ...*...*.
""").open(0, 8)  # fmt: skip
LEFT, RIGHT = (3, 0), (3, 5)
BOTH = GAME.open(1, 8).open(*LEFT).open(*RIGHT)


class Link:
    """Holds each request of moves, after one has shown the page how long a round trip takes."""

    def __init__(self, board, relay, round_trip):
        self.board, self.held = board, []
        relay.round_trip = round_trip
        board[1, 8].press("Enter")
        board.expect_moves(1)
        board.settle()
        relay.round_trip = 0
        board.page.route("**/play/move/", lambda route: self.held.append(route))

    def press(self, *squares):
        for square in squares:
            self.board[square].press("Enter")

    def requests(self, count):
        eventually(lambda: self.board.page.evaluate("true") and len(self.held) >= count)
        return self.held[:count]

    def deliver(self, route, answer):
        """Returns once the page has dealt with it."""
        page = self.board.page
        heard = "game.addEventListener('htmx:afterRequest', done, { once: true })"
        page.evaluate(f"() => {{ window.heard = new Promise((done) => {heard}); }}")
        route.fulfill(response=answer) if answer else route.abort()
        page.evaluate("heard.then(() => {})")

    def ends_as(self, game):
        self.board.page.unroute("**/play/move/")
        self.board.settle()
        assert self.board.view() == self.board.play.view() == game.view()


@pytest.fixture
def board(game_on, new_page, relay):
    return game_on(new_page(base_url=relay.url), GAME)


@pytest.fixture
def slow(board, relay):
    return Link(board, relay, 300)


def sent(route):
    fields = parse_qs(route.request.post_data)
    return [fields.get(name, [None])[0] for name in ("moves", "rev", "after")]


def test_two_requests_overlap_and_no_more_and_each_answer_is_drawn_as_it_comes(slow, board):
    slow.press(LEFT, RIGHT, (2, 8))
    first, second = slow.requests(2)
    assert [sent(route) for route in slow.held] == [["o3,0", "1", None], ["o3,0 o3,5", "1", "2"]]
    slow.deliver(first, first.fetch())
    board.expect(LEFT, 0)
    answer = second.fetch()
    assert "data-squares" not in answer.text()
    expect(board.page.locator("#game.htmx-request")).to_be_attached()
    slow.deliver(second, answer)
    board.expect(RIGHT, 0)


@pytest.mark.parametrize(
    ("taken", "answered", "lost"),
    [("ab", "ba", ""), ("ba", "ab", ""), ("ba", "ba", ""), ("ab", "ab", "a"), ("ab", "ab", "b")],
)
def test_requests_and_answers_in_any_order_or_lost(slow, board, taken, answered, lost):
    slow.press(LEFT, RIGHT)
    routes = dict(zip("ab", slow.requests(2), strict=True))
    answers = {name: routes[name].fetch() for name in taken}
    board.page.route("**/play/move/", lambda route: route.continue_())
    for name in answered:
        slow.deliver(routes[name], None if name == lost else answers[name])

    slow.ends_as(BOTH)
    assert board.play.rev == 3


def test_an_answer_older_than_the_board_is_not_drawn(slow, board):
    slow.press(LEFT, RIGHT)
    first, second = slow.requests(2)
    older = second.fetch()
    other = board.page.context.new_page()
    other.goto("/")
    other.press("#s0-3", "Enter")
    expect(other.locator("#status")).to_have_attribute("data-phase", "lost")
    slow.deliver(first, first.fetch())
    slow.deliver(second, older)

    assert board.status.get_attribute("data-phase") == "lost"


def test_a_loss_keeps_its_reason_though_the_second_answer_was_made_before_it_was_found(slow, board):
    slow.press((0, 3), RIGHT)
    first, second = slow.requests(2)
    slow.deliver(first, first.fetch())
    result = board.page.locator("#result")
    with_its_reason = result.text_content()
    second.fetch()
    second.fulfill(content_type="text/html", body='<div id="result">No reason yet</div>')

    slow.ends_as(GAME.open(1, 8).open(0, 3))
    assert result.text_content() == with_its_reason


def test_a_button_waits_for_both_requests_and_no_move_overtakes_it(slow, board):
    slow.press(LEFT, RIGHT)
    board.page.keyboard.press("p")
    board.page.keyboard.press("p")
    slow.press((2, 8))
    first, second = slow.requests(2)
    slow.deliver(first, first.fetch())
    assert (len(slow.held), board.play.rev) == (2, 2)
    board.page.route("**/play/move/", lambda route: route.continue_())
    slow.deliver(second, second.fetch())

    slow.ends_as(BOTH.open(2, 8))


def test_on_a_quick_link_a_move_waits_for_the_answer_before_it(game_on, new_page, relay):
    page = new_page(base_url=relay.url)
    page.add_init_script("performance.now = () => 0")  # however busy this machine is
    quick = Link(game_on(page, GAME), relay, 0)
    quick.press(LEFT, RIGHT)
    (first,) = quick.requests(1)
    quick.deliver(first, first.fetch())

    assert sent(quick.requests(2)[1]) == ["o3,5", "2", None]
