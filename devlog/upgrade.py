"""Brings what an earlier release stored up to date. It runs after every `migrate`.

That is no migration, since `loaddata` can bring in an old dump at any later time.
"""

from . import markup
from .models import SHIPPED_BYLINE, SITE_BYLINE, Article, Image, Installation

__all__ = ["catch_up"]


def catch_up() -> None:
    # Release 1.1.0 withheld sound images that were past its limits.
    Image.objects.filter(width=0, clean_copy=b"").update(width=None)
    for pk in list(Image.objects.filter(width=None).values_list("pk", flat=True)):
        Image.objects.get(pk=pk).save()
    # Until markup 3, the shipped articles were signed with whatever the site was called.
    shipped = Article.objects.filter(uuid__in=Installation.objects.values("article_uuid"))
    shipped.filter(markup_version__lt=3, byline=SITE_BYLINE).update(byline=SHIPPED_BYLINE)
    outdated = Article.objects.filter(markup_version__lt=markup.VERSION)
    for pk in list(outdated.values_list("pk", flat=True)):
        article = Article.objects.get(pk=pk)
        article.render()
        # Not `save`, which would tell feed readers that the article was edited.
        outdated.filter(pk=pk).update(
            html=article.html,
            minutes=article.minutes,
            search_text=article.search_text,
            markup_version=article.markup_version,
        )
