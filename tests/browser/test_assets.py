"""Scripts and styles as they are served: minified, and meaning what their sources do."""

import gzip
import re
from pathlib import Path

import pytest
from django.contrib.staticfiles.finders import get_finders

from clearfield.server.assets import is_minified, minify
from clearfield.server.script_imports import with_imports
from tests.support.audit import SCRIPT_BUDGET, script_bytes

OURS = {
    name: Path(storage.path(name)).read_text()
    for finder in get_finders()
    for name, storage in finder.list([])
    if is_minified(name)
}
SCRIPTS = [name for name in OURS if name.endswith(".js")]
NESTED = re.compile(r"\$\{[^}]*`")
# Values that hold var() are kept as they were typed, so their spaces have to be evened out.
RULES = r"""text => {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(text);
  return [...sheet.cssRules].map((rule) => rule.cssText.replace(/\/\*.*?\*\//gs, "")
    .replace(/\s+/g, " ").replace(/ ?([,(*/:;]) ?| (?=\))|(?<=\)) (?![+-])/g, "$1"));
}"""


def test_no_script_nests_template_literals_which_the_minifier_would_spoil():
    nested = "`a ${b ? `c  d` : ''}`"
    assert NESTED.search(nested)
    assert minify("x.js", nested) != nested
    assert [name for name in SCRIPTS if NESTED.search(OURS[name])] == []


def test_minified_styles_parse_to_the_same_rules(page):
    for name in OURS.keys() - SCRIPTS:
        source = OURS[name]
        assert page.evaluate(RULES, minify(name, source)) == page.evaluate(RULES, source), name


def test_a_script_that_does_not_exist_is_named():
    with pytest.raises(ValueError, match=r"games/none\.js"):
        with_imports("games/none.js")


def test_the_games_page_fits_the_limit_with_sound_and_a_race(page):
    page.goto("/")
    extras = {
        each
        for name in ("games/game/sound.js", "games/races/race.js")
        for each in with_imports(name)
    }
    extra = sum(len(gzip.compress(minify(name, OURS[name]).encode())) for name in extras)

    assert script_bytes(page) + extra <= SCRIPT_BUDGET


@pytest.mark.parametrize("path", ["/", "/tips/"])
def test_a_page_names_every_module_that_it_loads_and_each_is_hashed_and_minified(page, path):
    loaded = []
    page.on("response", lambda got: got.request.resource_type == "script" and loaded.append(got))
    page.goto(path)

    named = page.evaluate("[...document.scripts].map((script) => script.src)")
    assert {got.url for got in loaded} == set(named) - {""}
    for got in loaded:
        assert re.search(r"\.[0-9a-f]{12}\.js$", got.url)
        assert not re.search(r"^\s*// ", got.text(), re.MULTILINE)
