"""Guesses whether a text corrects an earlier comment. The site itself keeps both."""

import re
from collections import Counter
from difflib import SequenceMatcher

from comments.drafts import Draft
from comments.models import Comment, Status

__all__ = ["corrected"]

_ALIKE = 0.8
# SequenceMatcher can take seconds on a long text. Counting triples is too coarse for a short one.
_SHORT = 100


def corrected(draft: Draft, form_copy: str, visitor: str) -> Comment | None:
    """The comment that this draft is a correction of, if its writer may still edit it."""
    if not form_copy:
        return None
    sent = Comment.objects.filter(visitor=visitor, form_copy=form_copy)
    last = sent.exclude(status=Status.HIDDEN).order_by("-pk").first()
    if last and last.body == draft.body and last.name == draft.name:
        return last
    return last if last and last.is_fresh() and _corrects(last.body, draft.body) else None


def _corrects(old: str, new: str) -> bool:
    """In doubt both are kept: a double is a nuisance, but an overwritten comment is lost."""
    if old != new and re.sub(r"\d", "", old) == re.sub(r"\d", "", new):
        return False  # "3,4 is safe" and "3,5 is safe" say different things
    if new.startswith(old):
        return True
    if max(len(old), len(new)) <= _SHORT:
        return SequenceMatcher(None, old.casefold(), new.casefold()).ratio() >= _ALIKE
    before, after = (Counter(zip(text, text[1:], text[2:], strict=False)) for text in (old, new))
    return 2 * (before & after).total() >= _ALIKE * (before.total() + after.total())
