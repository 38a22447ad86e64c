"""Finds the articles that hold every word of a query, and the passage to show for each."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from itertools import accumulate

from django.utils.html import escape
from django.utils.safestring import SafeString, mark_safe

from ..models import Article
from ..text import plain

__all__: list[str] = []

LONGEST_QUERY = 200
BEFORE, PASSAGE = 60, 220  # characters
_TERM = re.compile(r'["“„«「]([^"“”«»「」]+)["”“»」]|(\S+)')
_AROUND_A_WORD = "\"“”„«»「」'()¿¡?!,;:。、؟،"


def terms_in(query: str) -> list[str]:
    """Words, and phrases that stand in quotation marks."""
    found = _TERM.findall(" ".join(plain.fold(query).split()))
    terms = (
        phrase.strip() or word.strip(_AROUND_A_WORD).rstrip(".") or word for phrase, word in found
    )
    return list(dict.fromkeys(filter(None, terms)))


def matches(terms: list[str]) -> list[int]:
    """Their ids, newest first, but those with all the terms in their title before the rest."""
    articles = Article.objects.published() if terms else Article.objects.none()
    # The longest is likeliest to rule an article out.
    for term in sorted(terms, key=len, reverse=True):
        articles = articles.filter(search_text__contains=term)
    titles = {pk: plain.fold(title) for pk, title in articles.values_list("pk", "title")}
    return sorted(titles, key=lambda pk: not all(term in titles[pk] for term in terms))


def passage(article: Article, terms: list[str]) -> SafeString:
    """From the summary or the body, whichever holds more of the terms, with those marked."""
    texts = [plain.composed(text) for text in (article.summary, plain.from_html(article.html))]
    text = max(texts, key=lambda text: sum(map(plain.fold(text).__contains__, terms)))
    first = next(_places(text, [max(terms, key=len)]), None) or next(_places(text, terms), (0, 0))
    start = max(first[0] - BEFORE, 0)
    end = max(start + PASSAGE, first[1])
    # Cut between words, in a script that has spaces.
    if start:
        start = text.find(" ", start, first[0]) + 1 or start
    if end < len(text) and (space := text.rfind(" ", max(first[1], end - 30), end)) > 0:
        end = space
    shown = "… " * (start > 0) + text[start:end] + " …" * (end < len(text))
    parts, done = [], 0
    for left, right in _places(shown, terms):
        left = max(left, done)
        parts += [escape(shown[done:left]), f"<mark>{escape(shown[left:right])}</mark>"]
        done = right
    return mark_safe("".join(parts) + escape(shown[done:]))


def _places(text: str, terms: list[str]) -> Iterator[tuple[int, int]]:
    """Where the terms are in the text itself, in which ß is one letter and folded it is two."""
    folded = list(map(plain.fold_character, text))
    ends = list(accumulate(map(len, folded)))
    pattern = "|".join(map(re.escape, sorted(terms, key=len, reverse=True)))
    for found in re.finditer(pattern, "".join(folded)):
        last = ends[bisect_left(ends, found.end())]
        yield bisect_right(ends, found.start()), bisect_right(ends, last)
