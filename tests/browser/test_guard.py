"""One rule for every page: a control that comes under a finger ignores its next press."""

import pytest
from playwright.sync_api import expect

# Pressing either button puts the other in its place. Each press is counted by its button's name.
SWAPPING = """() => {
  window.pressed = [];
  const place = document.querySelector("h1");
  const show = (name, other) => {
    place.innerHTML = `<button class="button" name="${name}">Press here</button>`;
    place.firstChild.onclick = () => { pressed.push(name); show(other, name); };
  };
  show("first", window.same ? "first" : "second");
}"""


@pytest.fixture
def swapping(new_page):
    def open_page(same=False, **options):
        page = new_page(**options)
        page.goto("/privacy/")
        # Time stands still unless a test moves it, so a slow machine changes nothing.
        page.evaluate("(same) => { window.same = same; Date.now = () => window.now ?? 0; }", same)
        page.evaluate(SWAPPING)
        box = page.locator("h1 button").bounding_box()
        return page, (box["x"] + 20, box["y"] + 15)

    return open_page


def test_a_double_tap_does_one_thing_and_a_later_tap_counts(swapping):
    page, point = swapping(phone=True)

    for now in (0, 200, 600):
        page.evaluate("(now) => { window.now = now; }", now)
        page.touchscreen.tap(*point)
    assert page.evaluate("pressed") == ["first"]

    page.evaluate("window.now = 750")
    page.touchscreen.tap(*point)
    assert page.evaluate("pressed") == ["first", "second"]


def test_the_keyboard_is_never_held_up(swapping):
    page, point = swapping()

    page.mouse.dblclick(*point)
    page.locator("h1 button").press("Enter")

    assert page.evaluate("pressed") == ["first", "second"]


def test_a_control_that_stays_what_it_was_takes_every_press(swapping):
    page, point = swapping(same=True, phone=True)

    page.touchscreen.tap(*point)
    page.touchscreen.tap(*point)

    assert page.evaluate("pressed") == ["first", "first"]


def test_the_rule_holds_on_the_page_that_a_press_led_to(phone):
    phone.add_init_script("Date.now = () => 0")
    link = "(to) => { document.querySelector('h1').innerHTML = `<a href='${to}'>A long link</a>`; }"
    phone.goto("/privacy/")
    phone.evaluate(link, "/privacy/?second")
    box = phone.locator("h1 a").bounding_box()
    with phone.expect_navigation():
        phone.touchscreen.tap(box["x"] + 20, box["y"] + 15)
    phone.evaluate(link, "#third")

    phone.touchscreen.tap(box["x"] + 20, box["y"] + 15)

    expect(phone.locator("h1 a")).to_be_focused()
    assert phone.evaluate("location.search + location.hash") == "?second"
