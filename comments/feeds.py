"""A thread's newest comments, as Atom."""

import re
from html import escape

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.utils.feedgenerator import Atom1Feed
from django.utils.translation import get_language, gettext
from django.views.decorators.http import require_safe

from clearfield.web.http import absolute_url

from . import markup
from .models import Comment, Status, thread_url
from .views import public_page

NEWEST = 50
_NOT_XML = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")


@require_safe
def thread_feed(request: HttpRequest, key: str) -> HttpResponse:
    page, site = public_page(key), absolute_url(request, "/").rstrip("/")
    title = gettext("Comments on %(title)s") % {"title": page.title}
    feed = Atom1Feed(
        title=_xml(f"{title} · {settings.SITE_NAME}"),
        link=site + thread_url(key),
        description="",
        feed_url=site + reverse("comments:feed", args=[key]),
        language=get_language(),
    )
    # Translators: keep the name last, so that no name can pass for the words before it.
    by_reader = gettext("Comment by %(name)s")
    # Translators: keep the name last, so that no name can pass for the words before it.
    by_owner = gettext("The site’s owner, %(name)s")
    published = Comment.objects.filter(thread=key, status=Status.PUBLISHED)
    for comment in published.order_by("-created", "-pk")[:NEWEST]:
        # A feed is read away from the site, where a bare path leads nowhere.
        html = markup.labelled(comment.html).replace('<a href="/', f'<a href="{escape(site)}/')
        feed.add_item(
            title=_xml((by_owner if comment.by_owner else by_reader) % {"name": comment.name}),
            link=site + comment.get_absolute_url(),
            description=_xml(f'<div dir="auto">{html}</div>'),
            author_name=_xml(comment.name),
            unique_id=site + reverse("comments:find", args=[comment.pk]),
            pubdate=comment.created,
            updateddate=comment.edited or comment.created,
        )
    return HttpResponse(feed.writeString("utf-8"), content_type=feed.content_type)


def _xml(text: str) -> str:
    return _NOT_XML.sub("\ufffd", text)
