"""`export_articles` and `import_articles`."""

from datetime import UTC, datetime
from io import StringIO

import pytest
from django.core.management import CommandError, call_command

from clearfield.hooks import slugs
from devlog import editing
from devlog.models import Article, Image, OldSlug

from .test_admin import upload
from .test_images import SAMPLES
from .test_photos import PLACE, sideways
from .test_shipped import first, start_afresh

pytestmark = pytest.mark.usefixtures("write")

FRONT = "---\ntitle: Hi\ndate: 2020-01-02\n---\n"


def run(*arguments):
    call_command(*map(str, arguments), stdout=(said := StringIO()))
    return said.getvalue()


@pytest.fixture
def take(tmp_path):
    """Writes files, and imports the folder."""

    def take(files, *flags, folder=""):
        for name, content in files.items():
            (path := tmp_path / "site" / name).parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content.encode() if isinstance(content, str) else content)
        return run("import_articles", tmp_path / "site" / folder, *flags)

    return take


def everything():
    return (
        sorted(Article.objects.values_list(*editing.FIELDS, "uuid", "html")),
        sorted(OldSlug.objects.values_list("slug", "article__slug")),
        sorted(
            (each.name, each.description, each.public_content()) for each in Image.objects.all()
        ),
    )


def test_an_export_comes_back_whole_on_a_new_site(admin_client, write, tmp_path):
    start_afresh()
    shipped = first()
    shipped.body = "My own words."
    shipped.save()
    shown = [upload(admin_client, file.read_bytes()).text for file in sorted(SAMPLES.iterdir())]
    renamed = write("No", tags="C#, 1.10", language="no", byline="{site}", featured=True)
    renamed.slug, renamed.summary = "扫雷", 'One: "two"\n---\n# three'
    renamed.body = f"    code\n\n---\n\n{{{{ site.url }}}} <!-- kept -->\n\n{shown[0]}\n"
    renamed.save()
    write("Draft", slug="index", status="draft", published_at=None)
    write("Later", slug="404", days_ago=-9)
    write("About", slug="Index", kind="page", without_comments=True)
    before, changed = everything(), renamed.updated_at

    run("export_articles", tmp_path)
    Image.objects.all().delete()
    start_afresh()
    run("import_articles", tmp_path)

    assert everything() == before
    assert Article.objects.get(slug="扫雷").updated_at == changed
    assert "new images: 0, updated: 0, already here: 6" in run("import_articles", tmp_path)
    assert everything() == before
    with pytest.raises(CommandError, match="already holds files"):
        run("export_articles", tmp_path)


JEKYLL = {
    "_config.yml": "timezone: Europe/Berlin\nurl: https://old.example\nbaseurl: /blog\n",
    "_posts/2019-03-04-first-post.markdown": (
        "\ufeff---\r\ntitle: 'First: a start'\r\ntags: godot jam\r\ncategory: Game design\r\n"
        "redirect_from: [/old/name.html]\r\n---\r\n\r\nOpening *words*.\r\n\r\n<!--more-->\r\n"
        "![A photo]({{ site.baseurl }}/assets/my photo.jpg){: .wide}\r\n\r\n"
        "[Next]({% post_url 2020-05-06-second %}#end)\r\n"
    ),
    "_posts/2020-05-06-second.md": (
        "---\ndate: 2020-05-07 10:00:00 -0500\npermalink: /two/\n---\n"
        "{% highlight python %}\nif a:\n\n    b('<br>')\n{% endhighlight %}\n\n"
        '<img src="https://old.example/blog/assets/my%20photo.jpg" alt="Again">\n\n'
        "[First](/blog/2019/03/04/first-post.html)\n"
    ),
    "_posts/2021-01-01-hidden.md": "---\npublished: false\n---\nNot yet.",
    "_drafts/idea.md": "An idea.",
    "about.md": "---\ntitle: About\n---\nMe.",
    "_site/copy.md": FRONT + "Built.",
    "assets/my photo.jpg": sideways("JPEG"),
}


def test_a_jekyll_site_moves_in(take, client):
    said = take(JEKYLL)

    one, two = Article.objects.published().reverse()
    image = Image.objects.get()
    assert said.startswith("New articles: 4, new pages: 1, new images: 1,")
    assert (one.title, one.slug, one.summary) == ("First: a start", "first-post", "Opening words.")
    assert one.tags == "godot, jam, Game design"
    assert one.published_at == datetime(2019, 3, 4, tzinfo=UTC)
    address = image.get_absolute_url()
    assert one.body == f"Opening *words*.\n\n![A photo]({address})\n\n[Next](/devlog/two/#end)"
    assert two.published_at == datetime(2020, 5, 7, 15, tzinfo=UTC)
    assert two.body == (
        f"```python\nif a:\n\n    b('<br>')\n```\n\n![Again]({address})\n\n"
        "[First](/devlog/first-post/)"
    )
    assert PLACE.encode() not in image.public_content()
    assert {each.slug for each in Article.objects.filter(status="draft")} == {"hidden", "idea"}
    assert "<p>Me.</p>" in client.get("/about/").text
    assert slugs.thread_keys()["name"] == one.thread_key


def test_a_hugo_site_moves_in(take, png):
    take(
        {
            "hugo.toml": 'languageCode = "de"',
            "archetypes/default.md": FRONT + "A pattern.",
            "content/about.md": FRONT + "Me.",
            "content/posts/bundle/index.md": (
                '+++\nTitle = "Eins"\ndate = 2020-01-02T03:04:05+01:00\ntags = ["a b", "c"]\n+++\n'
                '{{< figure src="a.png" caption="A board" >}}\n{{< youtube abcDEF123_- >}}\n'
                '[Zwei]({{< ref "two.ja.md" >}}) `{{< youtube x >}}` ![b][pic]\n\n[pic]: /img/b.png'
            ),
            "content/posts/two.ja.md": '{"title": "二", "date": "2021-01-01", "draft": true}\nText',
            "content/posts/bundle/a.png": png,
            "static/img/b.png": png,
        }
    )

    one, two = (Article.objects.get(slug=slug) for slug in ("bundle", "two"))
    address = Image.objects.get().get_absolute_url()
    assert (one.title, one.tags, one.language) == ("Eins", "a b, c", "de")
    assert one.published_at == datetime(2020, 1, 2, 2, 4, 5, tzinfo=UTC)
    assert one.body == (
        f"![A board]({address})\n\nA board\n\n::embed https://www.youtube.com/watch?v=abcDEF123_-\n\n"
        f"[Zwei](/devlog/two/) `{{{{< youtube x >}}}}` ![b]({address})\n\n[pic]: {address}"
    )
    assert (two.language, two.status) == ("ja", "draft")
    assert Article.objects.exclude(kind="article").get().slug == "about"
    assert Article.objects.count() == 3


def test_a_dry_run_says_the_same_and_saves_nothing(take):
    said = take(JEKYLL, "--dry-run")

    assert everything() == ([], [], [])
    assert said.startswith(take(JEKYLL).strip())


def test_a_second_run_doubles_nothing_takes_mended_files_and_spares_edits(take):
    take(JEKYLL)
    before = everything()
    assert "updated: 0, already here: 5" in take({})
    assert "updated: 0, already here: 3" in take({}, folder="_posts")
    assert everything() == before
    edited = Article.objects.get(slug="about")
    edited.body = "Edited here."
    edited.save()

    said = take({"_drafts/idea.md": "Mended.", "about.md": "---\n---\nThere."})

    assert "about.md: it was edited on this site" in said
    bodies = dict(Article.objects.values_list("slug", "body"))
    assert (len(bodies), bodies["idea"], bodies["about"]) == (5, "Mended.", "Edited here.")


def test_a_slug_that_is_taken_gets_a_number(take, write):
    write("Update", body="Mine.")
    files = {f"_posts/{year}-01-01-update.md": f"In {year}." for year in (2019, 2020)}

    for _ in range(2):
        assert "so it is at /devlog/update-3/" in take(files | {"daily.md": "---\n---\nA page."})

    assert dict(Article.objects.values_list("slug", "body")) == {
        "update": "Mine.",
        "update-2": "In 2019.",
        "update-3": "In 2020.",
        "daily-2": "A page.",
    }


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("---\ntitle: A: b\n---\nText", "on line 2"),
        ("---\ntitle: A\nText", "no closing line"),
        ("+++\ntitle = A\n+++\nText", "line 2"),
        ("---\ndate: 01/02/2024\n---\nText", "“01/02/2024” cannot be read"),
        ("---\ndraft: maybe\n---\nText", "must be true or false"),
        ((FRONT + "Démineur").encode("cp1252"), "must be saved as UTF-8"),
        ("Only text.", "no front matter"),
        (FRONT, "body: This field cannot be blank"),
    ],
)
def test_a_file_that_cannot_be_taken_is_named_and_the_rest_load(take, content, cause):
    said = take({"bad.md": content, "good.md": FRONT + "Text"})

    assert said.startswith("bad.md: left out: ")
    assert cause in said
    assert Article.objects.get().slug == "good"


@pytest.mark.parametrize(
    ("body", "note"),
    [
        ("![a](gone.png)", "the image gone.png is not in the folder"),
        ("![a](../outside.png)", "is not in the folder"),
        ("![a](https://example.org/a.png)", "is on another site"),
        ("![a](logo.svg)", "This file is not a PNG"),
        ("[a](/game.zip)", "leads to nothing that was imported"),
        ("{% include note.html %}", "{% include note.html %} is shown as it was typed"),
        ('<iframe src="https://example.org/"></iframe>', "cannot be embedded"),
    ],
)
def test_a_part_that_cannot_be_taken_is_named(take, tmp_path, png, body, note):
    (tmp_path / "outside.png").write_bytes(png)

    said = take({"a.md": FRONT + body, "logo.svg": "<svg/>"})

    assert note in said
    assert "<img" not in Article.objects.get().html
    assert not Image.objects.exists()


def test_comments_from_the_old_site_find_their_article(take, client, tmp_path):
    take(JEKYLL)
    (export := tmp_path / "disqus.xml").write_text(
        '<disqus xmlns="http://disqus.com" xmlns:dsq="http://disqus.com/disqus-internals">'
        '<thread dsq:id="1"><link>https://old.example/blog/2020/05/07/second.html</link></thread>'
        '<post dsq:id="2"><message>Well put.</message><createdAt>2020-06-01T00:00:00Z</createdAt>'
        '<author><name>A reader</name></author><thread dsq:id="1"/></post></disqus>'
    )

    run("import_comments", export)

    thread = Article.objects.get(slug="two").thread_key
    assert "Well put." in client.get(f"/comments/{thread}/").text


def test_a_time_is_in_the_old_sites_zone_and_a_day_alone_keeps_its_date(take):
    take(
        {
            "_config.yml": "timezone: Asia/Tokyo\n",
            "_posts/2020-01-01-day.md": "---\ndate: 2020-01-01\n---\nText",
            "_posts/2020-01-01-time.md": "---\ndate: 2020-01-01 12:00\n---\nText",
        }
    )

    assert dict(Article.objects.values_list("slug", "published_at")) == {
        "day": datetime(2020, 1, 1, tzinfo=UTC),
        "time": datetime(2020, 1, 1, 3, tzinfo=UTC),
    }


def test_a_shipped_article_that_differs_only_in_its_id_takes_the_exported_one(tmp_path):
    def install():
        start_afresh()
        Article.objects.update(published_at=datetime(2020, 1, 1, tzinfo=UTC))

    install()
    before = everything()
    run("export_articles", tmp_path)
    install()

    run("import_articles", tmp_path)

    assert everything() == before
