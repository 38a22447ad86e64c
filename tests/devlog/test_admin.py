import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from devlog import images, urls
from devlog.models import RESERVED_SLUGS, Article, Image

ARTICLES = "/admin/devlog/article/"
IMAGES = "/admin/devlog/image/"
FORM = {"title": "Hi", "slug": "hi", "summary": "Short.", "body": "Long.", "status": "published"}

pytestmark = pytest.mark.usefixtures("write")


def upload(client, content, name="board.png", path="upload/", **fields):
    return client.post(IMAGES + path, {"file": SimpleUploadedFile(name, content), **fields})


def test_an_article_published_in_the_admin_is_out_at_once(admin_client, client):
    admin_client.post(f"{ARTICLES}add/", FORM | {"body": "    code\r\n\r\nText"})

    assert "<code>code\n</code>" in client.get("/devlog/hi/").text
    assert "Published" in admin_client.get(ARTICLES).text


def test_sound_links_are_taken_and_a_repeated_title_is_shown_once(admin_client, client):
    links = "[a](../other/) [b](#c) [d](/robots.txt) me@example.org https://example.org/a.b"
    admin_client.post(f"{ARTICLES}add/", FORM | {"body": f"# Hi\n\n{links}"})

    assert 'dir="ltr"><p><a href="../other/">' in client.get("/devlog/hi/").text


def test_a_summary_at_the_limit_may_hold_line_ends(admin_client):
    admin_client.post(f"{ARTICLES}add/", FORM | {"summary": "a" * 498 + "\r\nb"})

    assert len(Article.objects.get().summary) == 500


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"slug": "feed"}, "The site itself uses /devlog/feed/"),
        ({"slug": "images"}, "The site itself uses /devlog/images/"),
        ({"body": "::figure dail"}, "There is no figure named “dail”"),
        ({"body": "::figure two words"}, "There is no figure named “two words”"),
        ({"body": "::figure dial\n::figure dial"}, "is placed 2 times"),
        ({"body": "![a](https://example.org/a.png)"}, "images from this site only"),
        ({"body": "![a](board.png)"}, "No uploaded image has the address “board.png”"),
        ({"body": "[a](www.example.org)"}, "Begin it with https:// or /"),
        ({"body": "[a](notes.md#top)"}, "Begin it with https:// or /"),
        ({"body": "[a](https://)"}, "needs one whole address"),
        ({"body": "[a](https://https://example.org/)"}, "needs one whole address"),
        ({"body": " \r\n"}, "This field is required"),
        ({"body": "a\0b"}, "Null characters"),
    ],
)
def test_a_mistake_is_named_and_the_form_keeps_its_text(admin_client, dial, change, message):
    html = admin_client.post(f"{ARTICLES}add/", FORM | change).text

    assert message in html
    assert "Short.</textarea>" in html
    assert not Article.objects.exists()


def test_every_route_under_the_devlog_is_a_reserved_slug_or_leaves_the_slug_free(client, write):
    routes = [str(route.pattern).split("/") for route in urls.urlpatterns]
    words = {parts[1] for parts in routes if parts[0] == "devlog" and parts[1].isalpha()}

    assert words >= set(RESERVED_SLUGS)
    for word in words - set(RESERVED_SLUGS):
        write(word, body="Mine.")
        assert "Mine." in client.get(f"/devlog/{word}/").text
        assert client.get(f"/devlog/{word}/card.png")["Content-Type"] == "image/png"


def test_a_preview_shows_unsaved_text_in_the_real_page_and_saves_nothing(admin_client, write, dial):
    article = write()

    for path in ("preview/", f"{article.pk}/preview/"):
        response = admin_client.post(ARTICLES + path, FORM | {"body": "*New*\n::figure dial"})
        assert response.templates[0].name == "devlog/article.html"
        figure = '<div class="placed" lang="en" dir="ltr"><p>Dial at 0</p></div>'
    assert f"<em>New</em></p>\n{figure}" in response.text
    assert list(Article.objects.values_list("title", "body")) == [("Hello", "Some text.")]


def test_an_unfinished_article_previews_with_its_problems(admin_client):
    html = admin_client.post(f"{ARTICLES}preview/", {"body": "So far\n::figure nope"}).text

    assert "<p>So far</p>" in html
    assert "Title: This field is required." in html
    assert "no figure named “nope”" in html


@pytest.mark.parametrize("pk", [404, 10**30])
def test_a_missing_article_has_no_preview(admin_client, pk):
    assert admin_client.get(f"{ARTICLES}{pk}/preview/").status_code == 404


def test_previews_and_uploads_need_their_permissions(client, write, png, django_user_model):
    draft = write(status="draft")

    def answers():
        paths = (f"{ARTICLES}preview/", f"{ARTICLES}{draft.pk}/preview/")
        responses = [*(client.post(path, FORM) for path in paths), upload(client, png)]
        return {response.status_code for response in responses}

    assert answers() == {302}
    client.force_login(django_user_model.objects.create_user("moderator", is_staff=True))
    assert answers() == {403}


def test_an_upload_is_served_for_good_as_what_its_bytes_say(admin_client, client, png):
    markdown = upload(admin_client, png, name="board.html", description="A [big] board").text
    admin_client.post(f"{ARTICLES}add/", FORM | {"body": markdown})
    address = Image.objects.get().get_absolute_url()

    assert f'<img src="{address}" alt="A [big] board"' in client.get("/devlog/hi/").text
    response = client.get(address)
    assert (response.content, response["Content-Type"]) == (png, "image/png")
    assert response["Cache-Control"] == "public, max-age=31536000, immutable"
    assert response["X-Content-Type-Options"] == "nosniff"
    assert client.get("/devlog/images/none.png").status_code == 404


def test_the_same_file_twice_is_one_image(admin_client, png):
    upload(admin_client, png, description="First")

    assert upload(admin_client, png, path="add/").status_code == 302
    image = Image.objects.get()
    assert image.description == "First"
    assert image.markdown in admin_client.get(IMAGES).text


def test_an_image_can_be_described_again(admin_client, png):
    upload(admin_client, png)

    admin_client.post(f"{IMAGES}{Image.objects.get().pk}/change/", {"description": "Better"})

    image = Image.objects.get()
    assert (image.description, bytes(image.content)) == ("Better", png)


@pytest.mark.parametrize("path", ["upload/", "add/"])
def test_what_is_no_whole_image_is_refused_with_the_reason(admin_client, png, path):
    refusals = {
        b'<svg xmlns="http://www.w3.org/2000/svg"/>': "not a PNG, JPEG, GIF, WebP or AVIF",
        png[:-12]: "cut short",
        b"": "empty",
        png + bytes(images.MAX_BYTES): "The limit for an image is 25 MB",
    }
    for content, message in refusals.items():
        assert message in upload(admin_client, content, path=path).text
    assert not Image.objects.exists()


def test_an_image_cannot_be_deleted_while_an_article_shows_it(admin_client, write, png):
    article = write(body=upload(admin_client, png).text)
    delete = f"{IMAGES}{Image.objects.get().pk}/delete/"

    assert "Article: Hello" in admin_client.post(delete, {"post": "yes"}).text
    assert Image.objects.exists()

    article.delete()
    admin_client.post(delete, {"post": "yes"})
    assert not Image.objects.exists()


def test_an_article_saved_with_no_title_and_no_slug_comes_back_with_its_text(admin_client):
    admin_client.post(f"{ARTICLES}add/", FORM)
    address = f"{ARTICLES}{Article.objects.get().pk}/change/"
    answer = admin_client.post(address, FORM | {"title": "", "slug": "", "body": "Kept."})

    assert "This field is required" in answer.text
    assert "Kept." in answer.text


def test_a_date_in_the_address_does_not_break_the_form(admin_client):
    page = admin_client.get(f"{ARTICLES}add/", {"published_at": "soon", "title": "Corners"})

    assert 'value="Corners"' in page.text
