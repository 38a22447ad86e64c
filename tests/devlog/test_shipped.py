import json

import pytest
from django.core.management import call_command

from devlog import shipped
from devlog.models import Article, Installation

pytestmark = pytest.mark.django_db


def migrate():
    call_command("migrate", "devlog", verbosity=0)


def start_afresh():
    Article.objects.all().delete()
    Installation.objects.all().delete()
    migrate()


def first():
    return Article.objects.published().get(slug=shipped.FIRST)


def articles():
    return list(Article.objects.values_list("pk", "slug", "body", "uuid", "featured"))


def keep(article):
    pass


def edit(article):
    article.slug, article.body = "mine", "My own words."
    article.save()


def delete(article):
    article.delete()


def replace(article):
    slug = article.slug
    article.delete()
    Article.objects.create(title="Mine", slug=slug, body="My own words.")


OWNERS = pytest.mark.parametrize("owner_does", [keep, edit, delete, replace])


def test_migrating_installs_the_article_featured_and_signed_by_clearfield(settings):
    settings.SITE_NAME, settings.OWNER_NAME = "The Site", "The Owner"
    start_afresh()

    article = first()

    assert (article.featured, article.author) == (True, "Clearfield")
    for fact in ("Neeraj Kotwani", "thirty", "898"):
        assert fact in article.summary
        assert fact in article.html


def test_an_upgrade_gives_the_shipped_articles_their_byline_once(settings):
    settings.SITE_NAME = "The Site"
    start_afresh()
    mine = Article.objects.create(title="Mine", slug="mine", body="My own words.")
    Article.objects.update(byline="{site}", markup_version=2)

    migrate()
    assert (first().author, Article.objects.get(pk=mine.pk).author) == ("Clearfield", "The Site")

    Article.objects.update(byline="{site}")
    migrate()
    assert first().author == "The Site"


def test_the_shipped_article_fits_the_fields_that_the_owner_edits():
    for path in shipped.FOLDER.glob("*.md"):
        article = shipped.read(path)
        article.clean_fields(exclude=["html"])
        assert len(article.summary) <= Article._meta.get_field("summary").max_length


@OWNERS
def test_migrating_again_leaves_what_the_owner_did(owner_does):
    owner_does(first())
    before = articles()

    migrate()

    assert articles() == before


@OWNERS
@pytest.mark.parametrize("natural", [False, True])
def test_a_dump_loaded_into_a_new_site_leaves_what_the_owner_did(owner_does, natural, tmp_path):
    owner_does(first())
    before, dump = articles(), str(tmp_path / "dump.json")
    call_command("dumpdata", "devlog", output=dump, natural_foreign=natural, verbosity=0)
    start_afresh()

    for _ in range(2):
        call_command("loaddata", dump, verbosity=0)
        migrate()
        assert articles() == before


@pytest.fixture
def ship_another(monkeypatch, tmp_path):
    """A site as a release with one article left it, and a way to upgrade it to one with two."""
    name = f"{shipped.FIRST}.md"
    (tmp_path / name).write_bytes((shipped.FOLDER / name).read_bytes())
    monkeypatch.setattr(shipped, "FOLDER", tmp_path)
    start_afresh()
    text = '\ufeff+++\r\ntitle = "Second"\r\nsummary = "More."\r\n+++\r\nWords.'
    return lambda: (tmp_path / "a-second.md").write_bytes(text.encode())


def test_a_later_article_reaches_an_upgraded_site_and_stays_deleted(ship_another):
    ship_another()
    migrate()
    second = Article.objects.published().get(slug="a-second")
    assert (second.body, first().featured) == ("Words.", True)

    second.delete()
    migrate()

    assert Article.objects.get() == first()


def test_a_later_article_outlives_an_older_dump_that_uses_its_id(ship_another, tmp_path):
    Article.objects.create(title="Mine", slug="mine", body="My own words.")
    call_command("dumpdata", "devlog", output=(dump := tmp_path / "dump.json"), verbosity=0)
    ship_another()
    start_afresh()
    ids = {article.slug: article.pk for article in Article.objects.all()}
    assert ids[shipped.FIRST] < ids["a-second"]
    rows = json.loads(dump.read_text())
    for row in rows:
        if row["model"] == "devlog.article":
            row["pk"] = ids.get(row["fields"]["slug"], ids["a-second"])
    dump.write_text(json.dumps(rows))

    call_command("loaddata", dump, verbosity=0)
    migrate()

    assert {article.slug for article in Article.objects.all()} == {*ids, "mine"}
