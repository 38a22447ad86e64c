"""Tags, years and search."""

import re
from datetime import UTC, datetime
from html import unescape

import feedparser
import pytest
from django.core.management import call_command

from devlog.models import Article

from .test_admin import ARTICLES, FORM

pytestmark = pytest.mark.usefixtures("write")


def titles(response):
    return re.findall(r"<h2 lang.*?><a .*?>(.*?)</a>", response.text)


def marked(response):
    return [unescape(text) for text in re.findall("<mark>(.*?)</mark>", response.text)]


def test_each_tag_has_a_page_and_a_feed(client, write):
    first = write("First", 2, tags="C#, Game design，扫雷, a/b, #items")
    write("Second", tags="game  DESIGN, C++, game-design")
    links = dict(re.findall(r'rel="tag" href="(.*?)".*?>(.*?)<', client.get("/devlog/first/").text))

    assert list(links.values()) == ["C#", "Game design", "扫雷", "a/b", "items"]
    for link, name in links.items():
        expected = ["Second", "First"] if name == "Game design" else ["First"]
        feed = feedparser.parse(client.get(f"{link}feed/").content)
        assert titles(client.get(link)) == [entry.title for entry in feed.entries] == expected
        assert link in client.get("/devlog/").text
    assert client.get("/devlog/tags/Game Design/").url == "/devlog/tags/game-design/"

    first.tags = ""
    first.save()
    assert client.get("/devlog/tags/c%23/").status_code == 404


def test_a_tags_later_pages_keep_to_the_tag(client, write):
    for number in range(11):
        write(f"N{number}", number + 1, tags="c#")

    assert 'href="/devlog/tags/c%23/?page=2"' in client.get("/devlog/tags/c%23/").text
    assert titles(client.get("/devlog/tags/c%23/?page=2")) == ["N10"]


def test_tags_without_commas_are_explained(admin_client):
    assert "Put commas" in admin_client.post(f"{ARTICLES}add/", FORM | {"tags": "tag " * 20}).text


def test_a_year_lists_its_own_articles(client, write):
    write("Eve", published_at=datetime(2019, 12, 31, 23, 59, tzinfo=UTC))
    write("Day", published_at=datetime(2020, 1, 1, tzinfo=UTC))

    years = re.findall(r"/devlog/archive/(\d+)/", client.get("/devlog/").text)
    page = client.get("/devlog/archive/2019/").text

    assert years == ["2020", "2019"]
    assert ("/devlog/eve/" in page, "/devlog/day/" in page) == (True, False)
    for year in ("2018", "0", "9" * 30):
        assert client.get(f"/devlog/archive/{year}/").status_code == 404


@pytest.mark.parametrize("hidden", [{"status": "draft"}, {"days_ago": -400}, {"kind": "page"}])
def test_no_list_shows_what_is_not_in_the_devlog(client, write, hidden):
    article = write("Secret", tags="hush", body="Needle.", **hidden)

    for path in ("/devlog/", "/devlog/?q=needle", "/devlog/feed/"):
        assert not re.search("Secret|hush|/archive/", client.get(path).text)
    for path in ("tags/hush/", "tags/hush/feed/", f"archive/{article.published_at.year}/"):
        assert client.get(f"/devlog/{path}").status_code == 404


@pytest.mark.parametrize(
    ("written", "typed"),
    [
        ("Сапёр", "САПЕР"),
        ("Straße", "STRASSE"),
        ("ΟΔΟΣ", "οδός"),
        ("İstanbul", "istanbul"),
        ("Démineur", "de\u0301mineur"),
        ("扫雷", "扫雷"),
        ("ガイド", "ｶﾞｲﾄﾞ"),
        ("지뢰", "지뢰"),
        ("أَلْغَامٌ", "الغام"),
        ("नक्शा", "नक्शा"),
        ("don’t", "don't"),
        ("100%", "100%"),
        ("a_b", "a_b"),
        ("<i>&", "<I>&"),
        ("safe square", '"Safe  square"'),
        ("chord", "chord?"),
    ],
)
def test_search_finds_a_word_however_it_is_typed_and_shows_it(client, write, written, typed):
    write("Wanted", body=f"{'Große Wörter. ' * 40}前{written}后{' and on' * 60}")
    write("Other", body="1000 aXb square safe カイト")

    response = client.get("/devlog/", {"q": typed})

    assert (titles(response), marked(response)) == (["Wanted"], [written])
    assert response.text.count("Wörter") < 6
    assert "<i>" not in response.text


def test_search_wants_every_word_reads_no_markup_and_puts_titles_first(client, write):
    write("Mine flag", 3)
    write("Both", 2, body="A **fl**ag.\n\nA [mine](https://example.org/hidden).")
    write("One", 1, body="A mine.")

    assert titles(client.get("/devlog/?q=flag+mine")) == ["Mine flag", "Both"]
    for query in ("hidden", "strong", "\u200b"):
        assert "No article matches" in client.get("/devlog/", {"q": query}).text


def test_later_pages_of_a_search_keep_the_query(client, write):
    for number in range(11):
        write(f"N{number}", number + 1, body="a&b")

    assert 'href="/devlog/?q=a%26b&amp;page=2"' in client.get("/devlog/?q=a%26b").text
    assert titles(client.get("/devlog/?q=a%26b&page=2")) == ["N10"]


def test_an_upgrade_makes_stored_articles_findable(client, write):
    write("Old", body="Needle.")
    Article.objects.update(search_text="", markup_version=2)

    call_command("migrate", "devlog", verbosity=0)

    assert titles(client.get("/devlog/?q=needle")) == ["Old"]
