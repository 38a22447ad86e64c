"""One board, played from two browsers."""

from playwright.sync_api import expect

from games.races.models import Race
from games.together import rows
from games.together.models import LogEntry
from tests.support.audit import SCRIPT_BUDGET, axe_violations, script_bytes, scrolls_sideways
from tests.support.boards import safe_squares

from .test_friends import Arrived


def game():
    return rows.board_of(Race.objects.get().pk).common.game


def around(square):
    grid = game().grid
    return grid.spread(grid.bit(*square))


def unfinished_numbers():
    now = game()
    covered = now.grid.all & ~now.uncovered & ~now.flags
    return list(now.grid.squares(now.uncovered & now.grid.spread(covered & now.mines)))


def gather(host, guest, level):
    host.goto("/races/")
    host.locator("#new-race [name=mode][value=together]").check()
    host.locator(f"#new-race [name=level][value={level}]").check()
    host.get_by_label("Your name").fill("Ann")
    host.click("#new-race button")
    guest.goto(host.url)
    guest.get_by_label("Your name").fill("Борис")
    guest.click("#race-join button")
    host.reload()
    host.click("#race-start button")


def test_two_friends_clear_a_board(new_page):
    desk, phone = new_page(), new_page(phone=True)
    gather(desk, phone, "expert")
    ann, boris = Arrived(desk), Arrived(phone)
    assert ann.view() == boris.view() == game().view()
    assert script_bytes(phone) <= SCRIPT_BUDGET

    # A friend's moves leave the scroll, the focus and a press alone, and are not spoken.
    pressed, *_, far = safe_squares(game())
    mine = game().mine_squares()[-1]
    desk.mouse.move(*ann.centre(pressed))
    desk.mouse.down()
    boris[far].press("Enter")
    boris[mine].press("f")
    ann.expect(mine, "flagged")
    expect(ann[mine]).to_have_attribute("data-initial", "Б")
    scroll = "[scrollY, document.querySelector('#board .pane').scrollTop]"
    before = phone.evaluate(scroll)
    desk.mouse.up()
    expect(boris[pressed]).to_have_attribute("data-initial", "A")
    assert (phone.evaluate(scroll), boris.cursor()) == (before, "{},{}".format(*mine))
    expect(phone.locator("#race-spoken")).not_to_contain_text("Ann")

    number = unfinished_numbers()[0]
    ann[number].click()
    expect(boris[number]).to_have_attribute("data-points", "1")
    expect(phone.locator("#race-spoken")).to_contain_text("Ann points at the")
    phone.get_by_role("link", name="Ann").tap()
    expect(boris[number]).to_be_focused()
    assert axe_violations(phone) == []
    assert not scrolls_sideways(phone)

    # Moves are kept over a cut link, and a chord among them does not act on flags that came since.
    boris.network(offline=True)
    boris[number].press("Enter")
    boris[kept := safe_squares(game())[-1]].press("Enter")
    now = game()
    wrong = list(now.grid.squares(around(number) & ~now.uncovered))[: int(now.shows(*number))]
    for square in wrong:
        ann[square].press("f")
    ann.settle()
    boris.network()
    boris.settle()
    ann.expect(kept, game().shows(*kept))
    assert game().shows(*kept).isdigit()
    assert not LogEntry.objects.filter(kind__in=["chord", "mine"]).exists()

    # A mine holds up only whoever hit it.
    now = game()
    boris[hit := next(now.grid.squares(now.mines & ~now.flags))].press("Enter")
    expect(phone.locator("#count")).to_be_visible()
    expect(ann[hit]).to_have_attribute("data-hit", "")
    expect(desk.locator("#count")).to_have_count(0)
    for square in now.grid.squares(now.flags & ~now.mines):
        ann[square].press("f")
    ann.settle()
    desk.evaluate(UNCOVER, ["s{}-{}".format(*at) for at in safe_squares(game())])
    for page in (desk, phone):
        expect(page.locator("#shares")).to_contain_text("The team hit 1 mine.")
    assert ann.view() == boris.view() == game().view()
    assert axe_violations(phone) == []


UNCOVER = """(ids) => {
  for (const square of ids.map((id) => document.getElementById(id))) {
    if (square.dataset.state == "covered") square.click();
  }
}"""


def test_a_flag_that_comes_under_a_press_is_not_lifted_by_it(new_page):
    one, other = new_page(), new_page()
    gather(one, other, "beginner")
    ann, boris = Arrived(one), Arrived(other)
    first, second, *_ = game().mine_squares()
    one.click("#flag-mode")
    one.mouse.move(*ann.centre(first))
    one.mouse.down()
    boris[first].press("f")
    ann.expect(first, "flagged")

    one.mouse.up()
    ann[second].click()

    boris.expect(second, "flagged")
    assert game().shows(*first) == "F"
    expect(other.locator("#flag-mode")).to_have_attribute("aria-pressed", "false")


def test_it_works_with_no_script_by_reloading(new_page):
    one, other = new_page(script=False), new_page(script=False, phone=True)
    gather(one, other, "beginner")
    ann, boris = Arrived(one), Arrived(other)
    now = game()
    square = next(at for at in safe_squares(now) if not now.open(*at).finished)

    ann[square].click()
    expect(ann[square]).to_have_attribute("data-initial", "A")
    other.get_by_role("link", name="Show your friends’ moves").click()

    boris.expect(square, game().shows(*square))
    expect(boris[square]).to_have_attribute("data-initial", "A")
