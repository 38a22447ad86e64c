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


def test_migrating_installs_the_article_featured_and_signed_by_the_site(settings):
    settings.SITE_NAME, settings.OWNER_NAME = "The Site", "The Owner"
    start_afresh()

    article = Article.objects.published().get()

    assert (article.featured, article.author) == (True, "The Site")
    for fact in ("Neeraj Kotwani", "thirty", "898"):
        assert fact in article.summary
        assert fact in article.html


def test_the_shipped_article_fits_the_fields_that_the_owner_edits():
    for path in shipped.FOLDER.iterdir():
        article = shipped.read(path)
        article.clean_fields(exclude=["html"])
        assert len(article.summary) <= Article._meta.get_field("summary").max_length


@OWNERS
def test_migrating_again_leaves_what_the_owner_did(owner_does):
    owner_does(Article.objects.get())
    before = articles()

    migrate()

    assert articles() == before


@OWNERS
@pytest.mark.parametrize("natural", [False, True])
def test_a_dump_loaded_into_a_new_site_leaves_what_the_owner_did(owner_does, natural, tmp_path):
    owner_does(Article.objects.get())
    before, dump = articles(), str(tmp_path / "dump.json")
    call_command("dumpdata", "devlog", output=dump, natural_foreign=natural, verbosity=0)
    start_afresh()

    for _ in range(2):
        call_command("loaddata", dump, verbosity=0)
        migrate()
        assert articles() == before
