"""An article keeps its own language and direction, and the words around it follow the reader."""

import pytest

from devlog.models import Article
from tests.support.russian import RUSSIAN, in_russian
from tests.support.web import Html

from .test_admin import ARTICLES, FORM
from .test_feed import read_feed


def marked(response, language):
    elements = Html(response.text).elements
    return [(tag, attrs.get("dir")) for tag, attrs in elements if attrs.get("lang") == language]


def test_an_article_and_its_teasers_carry_its_language_and_direction(client, write):
    write("שלום", slug="hi", summary="בקצרה.", body="טקסט.", language="he", featured=True)

    assert marked(client.get("/"), "he") == [("h3", "rtl"), ("p", "rtl")]
    assert marked(client.get("/devlog/"), "he") == [("h2", "rtl"), ("p", "rtl")]
    assert marked(page := client.get("/devlog/hi/"), "he") == [("h1", "rtl"), ("div", "ltr")]
    assert '<p dir="rtl">טקסט.</p>' in page.text
    assert read_feed(client).entries[0].content[0].language == "he"


def test_cached_parts_follow_each_readers_language(client, write):
    write(body="::figure score-chart", featured=True)

    def pages(headers):
        return "".join(client.get(it, headers=headers).text for it in ("/", "/devlog/hello/"))

    english, russian = pages({}), pages(RUSSIAN)

    for word in map(in_russian, ("Behind this game", "Comments", "Random taps")):
        assert (word in english, word in russian) == (False, True)
    assert '<div class="placed" lang="ru" dir="ltr"><figure' in russian


@pytest.mark.parametrize(
    ("typed", "saved"), [("", "en"), ("ja", "ja"), (" pt_BR", "pt-BR"), ("Japanese", None)]
)
def test_the_form_takes_a_languages_code_and_explains_anything_else(
    admin_client, write, typed, saved
):
    answer = admin_client.post(f"{ARTICLES}add/", FORM | {"language": typed})

    assert Article.objects.values_list("language", flat=True).first() == saved
    assert ("Use one such as en" in answer.text) == (saved is None)
