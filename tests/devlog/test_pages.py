from io import BytesIO
from xml.etree import ElementTree

import pytest
from django.db import connection
from django.template import Context, Template
from django.test.utils import CaptureQueriesContext
from django.utils import timezone
from PIL import Image

from clearfield.hooks import threads
from devlog.models import Article
from tests.support.web import Html

HIDDEN = pytest.mark.parametrize("state", [{"status": "draft"}, {"days_ago": -1}])


def behind_this_game():
    return Template("{% load devlog %}{% featured_article %}").render(Context())


@HIDDEN
def test_a_draft_or_a_future_article_leaks_nowhere(client, write, state):
    write("Open", days_ago=5)
    secret = write("Secret", slug="was-secret", featured=True, **state)
    secret.slug = "secret"
    secret.save()

    for path in ("/devlog/", "/devlog/open/", "/devlog/feed/", "/sitemap.xml"):
        text = client.get(path).text.lower()
        assert "/devlog/open/" in text
        assert "secret" not in text
    assert client.get("/devlog/secret/").status_code == 404
    assert client.get("/devlog/was-secret/").status_code == 404
    assert behind_this_game() == ""
    assert not threads.page_for(secret.thread_key).visible


@HIDDEN
def test_the_owner_sees_a_hidden_article_at_its_own_address(admin_client, write, state):
    write("Secret", **state)

    response = admin_client.get("/devlog/secret/")

    assert "This is a preview" in response.text
    assert 'content="noindex"' in response.text
    assert "no-store" in response["Cache-Control"]


def test_staff_with_no_right_to_articles_see_no_draft(client, write, django_user_model):
    write("Secret", status="draft")
    client.force_login(django_user_model.objects.create_user("moderator", is_staff=True))

    assert client.get("/devlog/secret/").status_code == 404


def test_a_scheduled_article_comes_out_when_its_time_passes(client, write):
    write("Now", featured=True)
    write("Later", days_ago=-1, featured=True)
    assert "/devlog/now/" in behind_this_game()

    Article.objects.filter(slug="later").update(published_at=timezone.now().replace(microsecond=0))

    assert client.get("/devlog/later/").status_code == 200
    assert "/devlog/later/" in behind_this_game()


def test_the_index_is_paged_newest_first(client, write):
    for age in range(1, 13):
        write(f"Day {age}", days_ago=age)

    first, second = client.get("/devlog/"), client.get("/devlog/?page=2")

    assert [each.title for each in first.context["page"]] == [f"Day {n}" for n in range(1, 11)]
    assert [each.title for each in second.context["page"]] == ["Day 11", "Day 12"]
    assert 'rel="next" href="/devlog/?page=2"' in first.text
    assert 'rel="canonical" href="http://testserver/devlog/?page=2"' in second.text


@pytest.mark.parametrize("page", ["2", "0", "-1", "x", "9" * 30, "9" * 5000])
def test_a_page_that_is_not_there_is_a_404(client, write, page):
    assert client.get("/devlog/", {"page": page}).status_code == 404


def test_an_empty_devlog_says_so(client, write):
    assert "No articles yet" in client.get("/devlog/").text


@pytest.mark.parametrize("path", ["/devlog/", "/devlog/hello/", "/devlog/feed/", "/sitemap.xml"])
def test_query_counts_do_not_grow_with_the_articles(client, write, path):
    def queries():
        with CaptureQueriesContext(connection) as made:
            assert client.get(path).status_code == 200
        return len(made)

    write("Hello")
    few = queries()
    for number in range(25):
        write(f"More {number}")

    assert queries() == few


@pytest.mark.parametrize("path", ["/devlog/", "/devlog/hello/", "/devlog/feed/", "/robots.txt"])
def test_pages_only_read(client, write, path):
    write("Hello")

    assert "sessionid" not in client.get(path).cookies
    assert client.post(path).status_code == 405


def test_previous_and_next_reach_articles_published_in_the_same_second(client, write):
    moment = timezone.now().replace(year=2020)
    a, b, c = (write(title, published_at=moment) for title in "ABC")

    pages = [client.get(each.get_absolute_url()).context for each in (a, b, c)]

    assert [(page["older"], page["newer"]) for page in pages] == [(None, b), (a, c), (b, None)]


def test_the_head_describes_the_article_at_the_public_address(client, write, settings):
    settings.PUBLIC_URL = "https://mines.example"
    write('Say "<hi>"', slug="hi", body="![A board](/devlog/images/a.png)")

    html = client.get("/devlog/hi/?utm=x").text

    assert '<link rel="canonical" href="https://mines.example/devlog/hi/">' in html
    assert 'og:title" content="Say &quot;&lt;hi&gt;&quot;"' in html
    assert 'name="description" content="About Say &quot;' in html
    assert 'og:image" content="https://mines.example/devlog/images/a.png"' in html
    assert "<hi>" not in html


@pytest.mark.parametrize(
    ("byline", "shown"), [("", "The Owner"), ("{site}", "The Site"), ("A Guest", "A Guest")]
)
def test_a_byline_follows_the_settings(client, write, settings, byline, shown):
    write(byline=byline, featured=True)
    settings.OWNER_NAME, settings.SITE_NAME = "The Owner", "The Site"

    assert f'By <bdi translate="no">{shown}</bdi>' in client.get("/devlog/hello/").text
    assert f'By <bdi translate="no">{shown}</bdi>' in behind_this_game()


def test_every_earlier_slug_redirects_straight_to_the_present_one(client, write):
    article = write(slug="one")
    for article.slug in ("two", "three", "one", "four"):
        article.save()

    for slug in ("one", "two", "three"):
        response = client.get(f"/devlog/{slug}/?turn=2")
        assert (response.status_code, response["Location"]) == (301, "/devlog/four/?turn=2")


def test_an_earlier_slug_redirects_until_another_article_is_out_under_it(client, write):
    article = write(slug="one")
    article.slug = "two"
    article.save()
    heir = write("Heir", slug="one", status="draft")
    assert client.get("/devlog/one/").status_code == 301

    heir.status = "published"
    heir.save()

    assert ">Heir</h1>" in client.get("/devlog/one/").text


def test_a_figure_is_drawn_for_each_request_and_an_unknown_one_is_skipped(client, write, dial):
    write(body="::figure dial\n\n::figure gone\n\nThe end.")

    html = client.get("/devlog/hello/?turn=7&other=x").text

    assert "Dial at 7" in html
    assert "devlog/editor.css" in html.partition("</head>")[0]
    assert "gone" not in html
    assert "Dial at 0" in client.get("/devlog/hello/").text


def test_the_sitemap_and_robots_use_the_public_address(client, write, settings):
    settings.PUBLIC_URL = "https://mines.example"
    write()

    found = ElementTree.fromstring(client.get("/sitemap.xml").content).findall(".//{*}loc")

    paths = [*settings.SITEMAP_PAGES, "/devlog/hello/"]
    assert {each.text for each in found} >= {f"https://mines.example{path}" for path in paths}
    assert all(each.text.startswith("https://mines.example/") for each in found)
    assert "Sitemap: https://mines.example/sitemap.xml" in client.get("/robots.txt").text


def test_the_featured_section_costs_one_query_and_shows_an_edit_at_once(
    write, django_assert_num_queries
):
    article = write(featured=True)
    assert "About Hello." in behind_this_game()
    article.summary = "1 < 2"
    article.save()

    with django_assert_num_queries(1):
        assert ">1 &lt; 2</p>" in behind_this_game()


def test_featuring_an_article_replaces_the_last_one_for_good(write):
    write("New", featured=True)
    old = write("Old", days_ago=9, featured=True)
    assert "/devlog/old/" in behind_this_game()

    old.featured = False
    old.save()

    assert behind_this_game() == ""


def test_a_thread_follows_its_article(write):
    article = write()
    key = article.thread_key
    article.slug = "moved"
    article.save()
    assert threads.page_for(key) == threads.Page("Hello", "/devlog/moved/", visible=True)

    article.delete()

    assert threads.page_for(key) is None


def test_the_index_counts_the_comments_posted_on_each_article(client, write):
    write("Quiet", days_ago=2)
    thread = f"/comments/{write('Busy').thread_key}/"
    assert f'href="{thread}"' in client.get("/devlog/busy/").text

    action, fields = Html(client.get(thread).text).forms["comment-form"]
    client.post(action, fields | {"name": "Reader", "body": "Nice."})

    html = client.get("/devlog/").text
    assert '"/devlog/busy/#comments">1 comment<' in html
    assert '"/devlog/quiet/#comments">No comments<' in html


def test_the_home_page_carries_the_shipped_summary(client, db):
    section = client.get("/").text.partition("Behind this game")[2]

    assert "Neeraj Kotwani" in section
    assert "898" in section


def test_a_draft_that_borrows_an_old_slug_leaves_its_redirect_alone(client, write):
    for status, slug in (("published", "first"), ("draft", "second")):
        article = write(slug="news", status=status)
        article.slug = slug
        article.save()

    assert client.get("/devlog/news/").url == "/devlog/first/"


def test_an_article_with_no_picture_has_a_card_and_a_draft_has_none(client, write):
    write()
    write("Secret", status="draft")

    assert 'content="http://testserver/devlog/hello/card.png"' in client.get("/devlog/hello/").text
    assert Image.open(BytesIO(client.get("/devlog/hello/card.png").content)).size == (1200, 630)
    assert client.get("/devlog/secret/card.png").status_code == 404


def test_the_home_page_shows_the_opening_of_a_long_summary(write):
    opening = "This first sentence is long enough to say what the article is all about."
    write(summary=f"{opening} {'And so on, ' * 20}", featured=True)

    assert f">{opening}</p>" in behind_this_game()
