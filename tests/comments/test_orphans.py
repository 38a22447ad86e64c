"""What becomes of comments when their article goes, or has not come yet."""

import pytest

from comments.models import Comment, Thread
from devlog.models import Article

from .helpers import shown
from .test_archive import run


def publish(slug, pk=None):
    return Article.objects.create(pk=pk, title=slug, slug=slug, body="Text.", status="published")


@pytest.fixture
def article(ada, bob):
    """An article with a comment and a reply."""
    article = publish("first")
    url = f"/comments/{article.thread_key}/"
    bob.say("A reply", to=ada.say("About the first", url=url), url=url)
    return article


@pytest.fixture
def commit(django_capture_on_commit_callbacks):
    return lambda: django_capture_on_commit_callbacks(execute=True)


def readable(reader, pk):
    return len(shown(reader.get(f"/comments/article:{pk}/")))


def forget_comments():
    Comment.objects.all().delete()
    Thread.objects.all().delete()


def test_a_deleted_articles_comments_stay_in_the_admin_alone(article, ada, owner, commit):
    pk, comment = article.pk, Comment.objects.earliest("pk")

    with commit():
        owner.act(f"/admin/devlog/article/{pk}/delete/", post="yes")

    assert list(Thread.objects.values_list("key", "published")) == [(f"gone:{comment.pk}", 2)]
    assert "About the first" in owner.get("/admin/comments/comment/").text
    for path in (f"/comments/{comment.pk}/", f"/comments/gone:{comment.pk}/"):
        assert ada.get(path).status_code == 404


def test_an_export_gives_a_deleted_articles_comments_to_no_other(article, ada, commit, tmp_path):
    pk = article.pk
    with commit():
        article.delete()
    run("export_comments", tmp_path / "file")
    forget_comments()
    publish("second", pk)

    assert run("import_comments", tmp_path / "file") == "Loaded 2 comments; 0 were already here.\n"
    assert readable(ada, pk) == 0


def test_a_new_article_inherits_neither_comments_nor_a_closed_thread(article, ada, tmp_path):
    pk = article.pk
    Thread.objects.update(closed=True)
    run("export_comments", tmp_path / "file")
    forget_comments()
    article.delete()
    assert f"No page here carries article:{pk}." in run("import_comments", tmp_path / "file")

    publish("second", pk)

    assert readable(ada, pk) == 0
    assert ada.say(url=f"/comments/article:{pk}/").status == "published"
    assert Comment.objects.count() == 3


def test_an_article_keeps_its_comments_through_an_edit_and_a_reload(article, ada, commit, tmp_path):
    pk, dump = article.pk, tmp_path / "dump.json"
    article.slug = "renamed"
    article.save()
    run("dumpdata", "devlog", "--output", dump)

    with commit():
        article.delete()
        run("loaddata", dump)

    assert readable(ada, pk) == 2
