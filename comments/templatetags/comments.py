import re
from collections.abc import Iterable
from functools import lru_cache

from django import template
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils.html import format_html
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import get_language, ngettext

from clearfield.hooks.threads import KEY_PATTERN

from .. import drawing, replies
from ..models import Thread, thread_url
from ..reading import Entry

register = template.Library()


@register.simple_tag
def comment_thread(key: str, brief: bool = False) -> SafeString:
    """The section that loads a thread. It depends only on the language, and needs no query.

    A `brief` one starts with only the last few comments.
    """
    return _section(key, brief, get_language())


@lru_cache(maxsize=512)
def _section(key: str, brief: bool, language: str) -> SafeString:
    if not re.fullmatch(KEY_PATTERN, key):
        raise ValueError(f"A thread's key looks like 'article:12', not {key!r}.")
    return render_to_string("comments/section.html", {"url": thread_url(key), "brief": brief})


@register.simple_tag(takes_context=True)
def draw_comments(context: template.Context, name: str, entries: list[Entry]) -> SafeString:
    """Like an include for each, but quick. `comments.drawing` says what the template can use."""
    drawer = drawing.Drawer(context)
    return mark_safe("".join(drawer.draw(name, entry) for entry in entries))


@register.simple_tag(takes_context=True)
def draw_comment(context: template.Context, name: str, entry: Entry) -> SafeString:
    return draw_comments(context, name, [entry])


@register.simple_tag
def comment_help() -> SafeString:
    return _help(get_language())


@lru_cache(maxsize=64)
def _help(language: str) -> SafeString:
    return render_to_string("comments/help.html")


@register.simple_tag
def comment_counts(keys: Iterable[str]) -> dict[str, int]:
    """How many published comments each of these threads has."""
    counts = dict.fromkeys(keys, 0)
    return counts | dict(Thread.objects.filter(key__in=counts).values_list("key", "published"))


@register.simple_tag(takes_context=True)
def reply_mark(context: template.Context) -> str:
    """A link to the replies that this reader has not seen; nothing if there are none."""
    request = context.get("request")
    if not request or not (count := replies.count_unseen(request)):
        return ""
    link = '<a id="reply-mark" class="badge" href="{}">{}</a>'
    words = ngettext("%(count)s new reply", "%(count)s new replies", count) % {"count": count}
    return format_html(link, reverse("comments:replies"), words)
