"""Importing from Disqus and WordPress."""

import gzip
from datetime import UTC, datetime

import pytest
from django.core.management import CommandError

from comments import moderation
from comments.importing import loading, streams
from comments.models import Comment, Notice, Thread

from .exports import EMAIL, IP, comment, disqus, item, post, thread, wordpress
from .helpers import KEY, URL, Reader, shown
from .test_archive import run, snapshot
from .test_changing import everything_stored
from .test_orphans import publish

PAGE = thread(1, "https://old.example/2015/03/corners/")


@pytest.fixture
def article(db):
    return publish("corners")


@pytest.fixture
def load(article, tmp_path):
    def load(content, *options):
        path = tmp_path / "export"
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return run("import_comments", path, *options)

    return load


def read(article):
    """The texts on the article's thread, each with a dash for every comment above it."""

    def depth(row):
        return 1 + depth(row.parent) if row.parent else 0

    ids = shown(Reader().get(f"/comments/{article.thread_key}/"))
    return ["-" * depth(row) + row.body for row in (Comment.objects.get(pk=pk) for pk in ids)]


def test_disqus_keeps_names_dates_and_replies_and_stores_no_address(load, article, settings):
    settings.SENDS_MAIL = True
    file = disqus(
        post(2, "<p>A <b>reply</b></p>", to=1, name="Bob &amp; co", date="2015-03-02T00:00:00Z"),
        post(1, "First", date="2015-03-01T14:00:00+02:00"),
        PAGE,
    )

    assert load(file) == "Loaded 2 comments; 0 were already here.\n"

    assert read(article) == ["First", "-A **reply**"]
    assert list(Comment.objects.order_by("pk").values_list("name", "created")) == [
        ("Ada", datetime(2015, 3, 1, 12, tzinfo=UTC)),
        ("Bob & co", datetime(2015, 3, 2, tzinfo=UTC)),
    ]
    assert Thread.objects.get().published == 2
    assert EMAIL not in everything_stored()
    assert IP not in everything_stored()
    assert not Notice.objects.exists()
    assert load(gzip.compress(file.encode())) == "Loaded 0 comments; 2 were already here.\n"


def test_every_reply_stays_in_its_conversation(load, article):
    deep = [post(n, f"d{n}", to=n - 1 if n > 10 else None) for n in range(20, 9, -1)]
    deleted = post(1, "Regrettable", name="Wilhelmina", more="<isDeleted>true</isDeleted>")
    rest = [post(2, "a", to=1), post(3, "b", to=99), post(4, "c", to=99)]
    circle = [post(5, "x", to=6), post(6, "y", to=5), post(7, "z", to=7)]

    said = load(disqus(PAGE, *deep, deleted, *rest, *circle))

    assert said == "Loaded 17 comments; 0 were already here.\nSkipped 1: 1 deleted.\n"
    chain = ["-" * (n - 10) + f"d{n}" for n in range(10, 21)]
    assert read(article) == [*chain, "-a", "-b", "-c", "y", "-x", "z"]
    assert Comment.objects.filter(status="deleted", listed=True).count() == 2
    assert "Wilhelmina" not in everything_stored()


@pytest.mark.parametrize(
    "link",
    [
        "http://www.old.example/corners?utm_source=x#top",
        "https://old.example/2015/Corners.html",
        "https://old.example/corners/index.html",
        "https://old.example/blog/%E6%89%AB%E9%9B%B7/",
    ],
)
def test_threads_of_one_page_are_merged_by_present_or_former_slug(load, article, link):
    article.slug = "扫雷"
    article.save()

    load(
        disqus(PAGE, thread(2, link), thread(3, "/empty/"), post(1, "a"), post(2, "b", on=2, to=1))
    )

    assert read(article) == ["a", "-b"]
    assert Thread.objects.count() == 1


def test_what_has_no_page_is_named_and_can_go_into_a_chosen_thread_later(load):
    other = thread(2, "https://old.example/other/")
    file = disqus(PAGE, other, post(1, "a"), post(2, "b", on=2), post(3, "c", on=404))

    said = load(file)

    assert "Could not place 2 comments" in said
    assert "1  https://old.example/other/" in said
    assert "1  (thread 404" in said
    assert load(file, "--into", KEY) == "Loaded 2 comments; 1 was already here.\n"
    assert len(shown(Reader().get(URL))) == 2
    with pytest.raises(CommandError, match="No page has the thread"):
        load(file, "--into", "game:2")


def test_missing_and_repeated_ids_and_names_load_once(load, article):
    posts = [post("", "a", name=""), post("", "b", name=EMAIL), post(1, "c", name="n" * 99)]
    file = disqus(PAGE, *posts, post(1, "d"), post(1, "d"))

    assert "Skipped 1: 1 repeated in the file." in load(file)
    load(file)

    assert read(article) == ["a", "b", "c", "d"]
    names = Comment.objects.order_by("pk").values_list("name", flat=True)
    assert list(names) == ["Anonymous", "writer", "n" * 59 + "…", "Ada"]


def test_wordpress_skips_holds_and_publishes_as_that_site_did(load, article):
    links = " ".join(f"https://example.org/{n}" for n in range(9))
    file = wordpress(
        item(
            "corners",
            comment(1, links, name="Cyn&#039;s", date="0000-00-00 00:00:00"),
            comment(2, "Unapproved", approved=0),
            comment(3, "Spam", approved="spam", date="never"),
            comment(4, "Trash", approved="trash"),
            *(
                comment(5 + n, kind, kind=kind)
                for n, kind in enumerate(["pingback", "trackback", "note"])
            ),
        ),
        item("secret", comment(1, "Private"), status="private"),
        item("locked", comment(1, "Locked"), password="x"),
    )

    assert load("\ufeff\n\n" + file, "--into", KEY).splitlines() == [
        "Loaded 4 comments; 0 were already here.",
        "Held for review: 3 of them.",
        "Skipped 5: 1 deleted, 1 notes and other kinds, 2 pingbacks and trackbacks, 1 spam.",
    ]
    published = Comment.objects.get(status="published")
    assert (published.body, published.name, published.created.hour) == (links, "Cyn's", 14)
    assert read(article) == [links]


def test_a_long_comment_is_kept_whole_and_through_an_export(load, tmp_path):
    text = "word " * 5000 + "end"
    file = wordpress(item("corners", comment(1, text)))
    load(file)
    run("export_comments", tmp_path / "own")
    Comment.objects.all().delete()

    run("import_comments", tmp_path / "own")

    assert "Loaded 0" in load(file)
    assert Comment.objects.get().body == text


def test_old_conversations_come_before_newer_ones_that_were_here_first(load, article, ada):
    ada.say("Today", url=f"/comments/{article.thread_key}/")

    load(disqus(PAGE, post(1, "2016", date="2016-01-01T00:00:00Z")))
    load(disqus(PAGE, post(2, "2015")))

    assert read(article) == ["2015", "2016", "Today"]


def test_a_later_export_adds_what_is_new_and_not_what_was_deleted_here(load, article):
    load(disqus(PAGE, post(1, "Spam"), post(2, "Hidden"), post(3, "Kept")))
    moderation.erase(Comment.objects.filter(body="Spam"))
    moderation.hide(Comment.objects.filter(body="Hidden"))

    old = [post(1, "Spam"), post(2, "Hidden"), post(3, "Kept, and edited there")]
    load(disqus(PAGE, *old, post(4, "a", to=1), post(5, "b", to=2)))

    assert read(article) == ["-b", "Kept", "-a"]
    assert Thread.objects.values_list("published", "listed").get() == (3, 5)
    assert "Spam" not in everything_stored()


def test_a_dry_run_reports_the_same_and_changes_nothing(load):
    file = disqus(
        PAGE, post(1, "a"), post(2, "b", on=9), post(3, "c", more="<isSpam>true</isSpam>")
    )
    before = everything_stored()

    first, *report = load(file, "--dry-run").replace("Would load", "Loaded").splitlines()

    assert "dry run" in first
    assert everything_stored() == before
    assert load(file).splitlines() == report


GOOD = disqus(PAGE, post(1, "a"), post(2, "b"))


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (GOOD.replace("<![CDATA[b]]>", "a & b"), "not well formed on line 5"),
        ("\n\n" + GOOD.removesuffix("</disqus>\n"), "not well formed on line 8"),
        (GOOD.replace("<disqus", '<!DOCTYPE d [<!ENTITY e "e">]><disqus'), "entity on line 2"),
        (GOOD.replace("utf-8", "shift_jis"), "Save the file as UTF-8"),
        ("<html></html>", "starts with <html>"),
        ("\n`" + GOOD, "line 2 starts with '`'"),
        ("", "it is empty"),
        (gzip.compress(GOOD.encode(), mtime=0)[:-20], "cannot be unpacked"),
    ],
)
def test_a_faulty_file_loads_nothing_and_names_the_fault(load, content, cause):
    with pytest.raises(CommandError, match=cause):
        load(content)

    assert not Thread.objects.exists()


def test_an_interrupted_import_leaves_the_thread_whole_and_can_be_run_again(
    load, article, monkeypatch
):
    file = disqus(PAGE, *(post(n, f"c{n}", to=n - 1 if n % 3 != 1 else 99) for n in range(1, 10)))
    write, written = loading._write, []

    def write_two_batches(batch):
        if len(written) == 2:
            raise KeyboardInterrupt
        written.append(write(batch))

    with monkeypatch.context() as patch, pytest.raises(CommandError, match="again"):
        patch.setattr(loading, "_MOST_ROWS", 3)
        patch.setattr(loading, "_write", write_two_batches)
        load(file)
    assert len(read(article)) == Thread.objects.get().published == 5

    assert load(file) == "Loaded 4 comments; 5 were already here.\n"
    assert read(article) == ["-" * ((n - 1) % 3 + 1) + f"c{n}" for n in range(1, 10)]
    after = snapshot()
    load(file)
    assert snapshot() == after


def test_a_long_comment_is_formatted_and_hides_its_spoiler_to_the_end(load):
    paragraphs = "<p>One more <b>paragraph</b> of a very long comment on corners.</p>" * 200
    load(disqus(PAGE, post(1, f"{paragraphs}<spoiler>left</spoiler>")))

    html = Comment.objects.get().html
    assert html.count("<strong>") == 200
    assert "left</details>" in html


def test_a_review_loads_and_a_mail_address_given_as_a_name_is_cut(load):
    load(wordpress(item("corners", comment(1, "Good", name="kim@mail.example", kind="review"))))

    assert Comment.objects.get().name == "kim"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
@pytest.mark.parametrize("chunk", [250, 1 << 16])
def test_characters_that_xml_forbids_stop_nothing(load, article, monkeypatch, encoding, chunk):
    monkeypatch.setattr(streams, "_CHUNK", chunk)
    file = wordpress(item("corners", comment(1, "One\vtwo\x00\uffff é💣", name="A\x1bda")))
    file = file.replace("A page", "A\x10 &#16;&#xB;page").replace("UTF-8", encoding)

    load(file.encode(encoding))

    assert Comment.objects.values_list("name", "body").get() == ("Ada", "One two é💣")


def test_a_file_is_read_in_the_encoding_that_it_declares(load, article):
    load(disqus(PAGE, post(1, "Café")).replace("utf-8", "iso-8859-1").encode("latin-1"))

    assert read(article) == ["Café"]


@pytest.mark.parametrize("address", ["/posts/corners.html", "/?p=12"])
def test_a_comment_under_two_addresses_is_one_with_the_replies_of_both(load, article, address):
    copy = [thread(2, address), post(11, "<p>First</p>", on=2), post(12, "b", on=2, to=11)]
    file = disqus(PAGE, post(1, "First"), post(2, "a", to=1), *copy)

    assert "1 repeated in the file" in load(file)
    assert "Loaded 0" in load(file, "--into", KEY)

    assert read(article) == ["First", "-a", "-b"]


def test_another_author_second_word_or_article_makes_another_comment(load, article):
    other = publish("edges")
    alike = [
        post(2, "Yes", name="Bob"),
        post(3, "Yes", date="2015-03-01T12:00:01Z"),
        post(4, "Yes!"),
    ]

    load(disqus(PAGE, thread(2, "/edges/"), post(1, "Yes"), *alike, post(5, "Yes", on=2)))

    assert (len(read(article)), read(other)) == (4, ["Yes"])


def test_the_disqus_copy_of_a_wordpress_blog_adds_only_what_is_new(load, article):
    text = "One\n\nTwo https://example.org/a"
    load(wordpress(item("corners", comment(1, text), comment(2, "Spam"), comment(3, "Rude"))))
    moderation.erase(Comment.objects.filter(body="Spam"))
    moderation.hide(Comment.objects.filter(body="Rude"))
    html = '<p>One</p><p>Two <a href="https://example.org/a">https://example.org/a</a></p>'

    said = load(
        disqus(PAGE, post(7, html), post(8, "Spam"), post(9, "Rude"), post(10, "New", to=7))
    )

    assert said == "Loaded 1 comment; 2 were already here.\nSkipped 1: 1 deleted on this site.\n"
    assert read(article) == [text, "-New"]


def test_a_date_that_cannot_be_read_is_named_and_the_rest_load(load, article):
    file = disqus(PAGE, post(1, "a"), post(2, "b", date="01/02/2015"))

    assert "The comment by 'Ada' on line 5 has the date '01/02/2015'." in load(file)
    assert read(article) == ["a"]

    load(file.replace("01/02/2015", "2015-04-01T00:00:00Z"))
    assert read(article) == ["a", "b"]


@pytest.mark.parametrize("loaded_before", [False, True])
@pytest.mark.parametrize("author", ["zoë", "Zoe@example.org"])
def test_the_owner_can_say_which_author_they_are(load, author, loaded_before):
    mine = comment(2, "Thanks", to=1, name="Zoë").replace(EMAIL, "zoe@example.org")
    file = wordpress(item("corners", comment(1, "Nice"), mine))
    if loaded_before:
        load(file)

    assert "By the owner: 1 comment." in load(file, "--owner", author, "--owner", "")

    assert Comment.objects.get(by_owner=True).body == "Thanks"
