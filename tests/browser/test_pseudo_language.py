"""Every page and state, in a made-up language and with large text: all marked, and all in view."""

import re

import pytest
from babel import Locale

from tests.support import pseudo
from tests.support.server import Server

from .tour import Tour

# All that is seen or heard, apart from text that says it is not ours to translate.
WORDS = """() => {
  const foreign = "script, style, textarea, [translate=no]:not(.frame, .grid), body [lang]";
  const found = [], walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const { data, parentElement: parent } = walker.currentNode;
    if (!parent.closest(`${foreign}, noscript, code, kbd, bdi`)) found.push(data);
  }
  const spoken = "aria-label aria-description aria-valuetext title alt placeholder".split(" ");
  for (const element of document.body.querySelectorAll("*")) {
    if (element.closest(foreign)) continue;
    found.push(...spoken.map((name) => element.getAttribute(name) ?? ""));
    if (element.dataset.state) continue;
    for (const part of ["::before", "::after"]) {
      found.push(...getComputedStyle(element, part).content.match(/^"[^"]*"/) ?? []);
    }
  }
  if (!document.querySelector("h1[lang], h1 bdi, article[lang] h1")) {
    found.push(document.title);
  }
  return found;
}"""
# The page may not scroll sideways, and no control may cut its own words off.
OVERFLOWS = """(width) => {
  const name = (it) => it.outerHTML.slice(0, 90);
  const cut = [...document.querySelectorAll(".button")]
    .filter((it) => getComputedStyle(it).clipPath == "none") // not those hidden until focused
    .filter((it) => it.offsetWidth > 1 && it.scrollWidth > it.clientWidth + 2).map(name);
  if (document.documentElement.scrollWidth <= width) return cut;
  const outside = [...document.querySelectorAll("body *:not(.pane *, .scrolls *)")]
    .filter((it) => it.getBoundingClientRect().right > width + 1);
  return [...cut, `the page, at ${outside.length ? name(outside.at(-1)) : "some text"}`];
}"""
_ENGLISH = Locale("en", "GB")
# Dates and lists come from Babel, which has no pseudo-language. Names are the same everywhere.
NOT_OURS = {
    *(name for width in _ENGLISH.months["format"].values() for name in width.values()),
    *(name for width in _ENGLISH.days["format"].values() for name in width.values()),
    *("and", "ago", "second", "seconds", "minute", "minutes", "hour", "hours", "day", "days"),
    *("Clearfield", "UTC", "BV"),
}


@pytest.fixture
def pseudo_site(site, shared_database, tmp_path):
    pseudo.install(tmp_path, pseudo.extract())
    with Server(tmp_path, shared_database) as server:
        yield server


def unmarked(page):
    def is_plain(text):
        return set(re.findall("[A-Za-z]{2,}", text)) - NOT_OURS

    return {" ".join(text.split())[:90] for text in page.evaluate(WORDS) if is_plain(text)}


def faults_on_tour(page, site, find):
    faults = {}

    def look(page):
        for fault in find(page):
            faults.setdefault(fault, page.url.removeprefix(site.url))

    tour = Tour(page, site, look)
    tour.everything()
    assert {"devlog:article", "games:lesson", "games:profile", "games:tips"} <= set(tour.visits)
    return [f"{address}  {fault}" for fault, address in faults.items()]


def test_the_checks_notice_an_unmarked_word_and_an_overflow(page):
    page.set_content('<title>Ţ</title><p title="Label">Plain <b translate="no">Name</b> Ƒîñé</p>')
    assert (unmarked(page), page.evaluate(OVERFLOWS, 1280)) == ({"Label", "Plain"}, [])

    page.set_content(f"<nobr>{'wide ' * 200}</nobr>")
    assert len(page.evaluate(OVERFLOWS, 1280)) == 1


def test_in_the_pseudo_language_all_is_marked_and_fits_360_px(new_page, pseudo_site):
    page = new_page(phone=True, base_url=pseudo_site.url, locale=pseudo.CODE)

    def find(page):
        return [*unmarked(page), *page.evaluate(OVERFLOWS, 360)]

    faults = faults_on_tour(page, pseudo_site, find)
    assert not faults, "\n".join(faults)


def test_with_text_of_twice_the_size_all_fits_390_px(new_page, site):
    page = new_page(phone=True, viewport={"width": 390, "height": 800})
    sizes = {"fontSizes": {"standard": 32, "fixed": 26}}
    page.context.new_cdp_session(page).send("Page.setFontSizes", sizes)

    faults = faults_on_tour(page, site, lambda page: page.evaluate(OVERFLOWS, 390))

    assert page.evaluate("getComputedStyle(document.body).fontSize") == "32px"
    assert not faults, "\n".join(faults)
