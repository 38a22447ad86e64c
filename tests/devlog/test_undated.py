"""The owner's pages, such as /about/."""

import pytest

from devlog.models import Article

from .test_admin import ARTICLES, FORM

pytestmark = pytest.mark.usefixtures("write")


@pytest.mark.parametrize("slug", ["about", "关于"])
def test_a_page_has_its_own_address_and_no_date(admin_client, client, write, slug):
    write("Neighbour")
    admin_client.post(f"{ARTICLES}add/", FORM | {"kind": "page", "slug": slug})
    address = Article.objects.get(slug=slug).get_absolute_url()

    html = client.get(f"/{slug}/").text

    assert "<p>Long.</p>" in html
    assert not any(part in html for part in ("<time", "published_time", "Neighbour"))
    assert client.get(f"/{slug}").url == address
    assert f"{address}</loc>" in client.get("/sitemap.xml").text
    assert address not in client.get("/devlog/neighbour/").text


def test_an_article_that_becomes_a_page_is_found_at_its_earlier_addresses(client, write):
    article = write("About me")
    assert client.get("/about-me/").status_code == 404

    article.kind, article.slug = "page", "about"
    article.save()

    for path in ("/devlog/about-me/", "/devlog/about/", "/about-me/"):
        assert client.get(path).url == "/about/"


def test_only_the_owner_sees_a_draft_page(admin_client, client, write):
    write("About", kind="page", status="draft")

    assert client.get("/about/").status_code == client.get("/about").status_code == 404
    assert "This is a preview" in admin_client.get("/about/").text


@pytest.mark.parametrize(
    "slug", ["daily", "Scores", "devlog", "admin", "static", "healthz", "play", "runs", "account"]
)
def test_a_page_cannot_take_an_address_of_the_site(admin_client, slug):
    response = admin_client.post(f"{ARTICLES}add/", FORM | {"kind": "page", "slug": slug})

    assert f"The site itself uses /{slug}/" in response.text
    assert not Article.objects.exists()


@pytest.mark.parametrize("without", [False, True])
def test_a_page_takes_comments_unless_it_is_without(client, write, without):
    thread = f"/comments/{write('About', kind='page', without_comments=without).thread_key}/"

    assert (thread in client.get("/about/").text) != without
    assert (client.post(thread, {"name": "A", "body": "Hello"}).status_code == 404) == without
