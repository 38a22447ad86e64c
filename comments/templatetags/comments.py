import re
from collections.abc import Iterable
from functools import lru_cache

from django import template
from django.template.loader import render_to_string
from django.utils.safestring import SafeString

from clearfield.threads import KEY_PATTERN

from ..models import Thread, thread_url

register = template.Library()


@register.simple_tag
@lru_cache(maxsize=512)
def comment_thread(key: str) -> SafeString:
    """The section that loads a thread. It is the same for every reader, and needs no query."""
    if not re.fullmatch(KEY_PATTERN, key):
        raise ValueError(f"A thread's key looks like 'article:12', not {key!r}.")
    return render_to_string("comments/section.html", {"url": thread_url(key)})


@register.simple_tag
def comment_counts(keys: Iterable[str]) -> dict[str, int]:
    """How many published comments each of these threads has."""
    counts = dict.fromkeys(keys, 0)
    return counts | dict(Thread.objects.filter(key__in=counts).values_list("key", "published"))
