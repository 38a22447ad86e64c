"""The editor loses no text to another tab or an ended session, and takes any script."""

import re
import unicodedata
from html import unescape
from urllib.parse import quote

import pytest

from clearfield.hooks import slugs
from devlog.models import Article
from tests.support.web import Html

from .test_admin import ARTICLES, FORM

pytestmark = pytest.mark.usefixtures("write")


def version_in(response):
    return re.search(r'name="version"(?: value="(\w*)")?', response.text)[1] or ""


@pytest.fixture
def tab(admin_client):
    """Saves from a form that was opened before any other save."""
    admin_client.post(f"{ARTICLES}add/", FORM | {"status": "draft"})
    address = f"{ARTICLES}{Article.objects.get().pk}/change/"
    opened = FORM | {"version": version_in(admin_client.get(address))}
    return lambda **typed: admin_client.post(address, opened | typed, follow=True)


def test_the_older_tab_is_refused_sees_both_texts_and_may_then_save(tab):
    tab(body="Long.\r\n\r\nFrom <A>.", title="Renamed")

    refusal = tab(body="Long.\r\n\r\nFrom B.")

    assert Article.objects.get().body == "Long.\n\nFrom <A>."
    assert "saved from elsewhere" in refusal.text
    marked = re.findall(r'<p class="(saved|yours)">.*?"auto">(.*?)</span>', refusal.text)
    assert marked == [
        *(("saved", "Renamed"), ("yours", "Hi")),
        *(("saved", "From &lt;A&gt;."), ("yours", "From B.")),
    ]
    assert "From B.</textarea>" in refusal.text

    tab(body="Both.", version=version_in(refusal))
    assert Article.objects.get().body == "Both."


def test_a_third_save_is_not_overwritten_from_the_refusal(tab):
    third = version_in(tab(body="A", _continue="1"))
    refusal = tab(body="B")
    tab(body="C", version=third)

    tab(body="B", version=version_in(refusal))

    assert Article.objects.get().body == "C"


def test_a_save_that_is_sent_twice_is_no_conflict(tab):
    tab(body="Once.")

    assert "was changed successfully" in tab(body="Once.").text


def test_a_new_article_that_is_sent_again_is_known_by_its_form(admin_client):
    def save(**typed):
        return admin_client.post(f"{ARTICLES}add/", FORM | opened | typed, follow=True).text

    page = admin_client.get(f"{ARTICLES}add/").text
    opened = {"first_save": re.search(r'name="first_save" value="(.*?)"', page)[1], "slug": ""}
    save()

    assert "was changed successfully" in save()
    assert "was saved already" in save(body="More.")
    assert "already exists" in save(first_save="")
    assert Article.objects.get().body == "Long."
    assert "was added" in save(title="Another")
    assert len({article.uuid for article in Article.objects.all()}) == 2


def test_text_for_a_deleted_article_is_offered_as_a_new_one(tab):
    Article.objects.all().delete()

    refusal = tab(body="Still mine.")

    assert "was deleted while" in refusal.text
    assert "Still mine.</textarea>" in refusal.text
    assert (version_in(refusal), Article.objects.count()) == ("", 0)


def test_a_save_after_the_session_ended_keeps_the_text_for_another_try(client, admin_user):
    refusal = client.post(f"{ARTICLES}add/", FORM | {"body": "</textarea> kept"})
    assert (refusal.status_code, Article.objects.count()) == (403, 0)
    _, fields = Html(refusal.text).forms["unsaved"]
    body = unescape(re.search(r"<textarea.*?>\n(.*?)</textarea>", refusal.text)[1])

    client.force_login(admin_user)
    client.post(f"{ARTICLES}add/", fields | {"body": body})

    assert Article.objects.values_list("title", "body").get() == ("Hi", "</textarea> kept")


@pytest.mark.parametrize(
    ("title", "slug"),
    [
        ("扫雷入门", "扫雷入门"),
        ("Сапёр: с нуля!", "сапёр-с-нуля"),
        ("नक्शा पढ़ें", unicodedata.normalize("NFC", "नक्शा-पढ़ें")),
        ("ทุ่นระเบิด", "ทุ่นระเบิด"),
        ("What’s new in 1.1? ❤️", "whats-new-in-1-1"),
    ],
)
def test_a_title_in_any_script_gives_an_address_that_works_everywhere(
    admin_client, client, title, slug
):
    admin_client.post(f"{ARTICLES}add/", FORM | {"title": title, "slug": ""})
    article, address = Article.objects.get(slug=slug), f"/devlog/{quote(slug)}/"

    for path in (address, "/devlog/", "/devlog/feed/", "/sitemap.xml"):
        assert address in client.get(path).text
    assert client.get(f"/devlog/{unicodedata.normalize('NFD', slug)}/").status_code == 200

    admin_client.post(f"{ARTICLES}{article.pk}/change/", FORM | {"slug": "新"})
    assert client.get(address).url == f"/devlog/{quote('新')}/"
    assert slugs.thread_keys() == {slug: article.thread_key, "新": article.thread_key}


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"title": "💣", "slug": ""}, "so type a slug"),
        ({"title": "Feed", "slug": ""}, "The site itself uses"),
        ({"slug": "a/b"}, "letters of any script"),
    ],
)
def test_a_slug_that_cannot_be_is_explained(admin_client, change, message):
    assert message in admin_client.post(f"{ARTICLES}add/", FORM | change).text
