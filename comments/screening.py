"""Who may write, how often, and which comments wait for the owner."""

import hashlib
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from datetime import timedelta
from urllib.parse import parse_qsl, urlencode, urlsplit

from django.conf import settings
from django.db.models import Q, QuerySet
from django.http import HttpRequest
from django.utils import timezone
from django.utils.translation import gettext, gettext_lazy

from clearfield.web.http import Refusal
from clearfield.web.limits import Limit

from .drafts import Draft
from .models import Block, Comment, Link, Policy, Status

_WROTE = gettext_lazy("You have written too many comments.")
_NETWORK_WROTE = gettext_lazy("Too many comments have come from your network.")
_REPORTED = gettext_lazy("You have reported too many comments.")
_NETWORK_REPORTED = gettext_lazy("Too many reports have come from your network.")

BY_VISITOR = Limit("comment", 40, 600, "comments in a short time", _WROTE)
BY_ADDRESS = Limit("comment-address", 200, 600, "comments from your address", _NETWORK_WROTE)
BY_ADDRESS_DAILY = Limit(
    "comment-day", 1000, 86400, "comments from your address today", _NETWORK_WROTE
)
REPORTS_BY_VISITOR = Limit("report", 20, 600, "reports in a short time", _REPORTED)
REPORTS_BY_ADDRESS = Limit(
    "report-address", 100, 600, "reports from your address", _NETWORK_REPORTED
)

MOST_LINKS = 3
# From the third address, a link's new comments are held; from the fifth, its earlier ones too.
CAMPAIGN_ADDRESSES = 3
RECALL_ADDRESSES = 5
CAMPAIGN_WINDOW = timedelta(days=1)
CAMPAIGN = "The same link from several addresses"
# Query fields that choose the page itself, as in `watch?v=` and `item?id=`.
_PAGE_FIELDS = ("v", "id", "p")

_ADDRESS = re.compile(r"https?://|\bwww\.", re.IGNORECASE)


@dataclass(frozen=True)
class Writer:
    visitor: str
    address: str
    is_owner: bool
    old_addresses: tuple[str, ...] = ()  # the same address, hashed with old secret keys


def is_owner(request: HttpRequest) -> bool:
    user = request.user
    return user.is_active and user.is_staff and user.has_perm("comments.change_comment")


def admit(writer: Writer) -> None:
    """Count one post or edit. Call it in their transaction, so that a refused one is free."""
    if writer.is_owner:
        return
    refuse_if_blocked(writer)
    BY_VISITOR.take(writer.visitor)
    BY_ADDRESS.take(writer.address)
    BY_ADDRESS_DAILY.take(writer.address)


def refuse_if_blocked(writer: Writer) -> None:
    if Block.objects.filter(visitor=writer.visitor).exists():
        raise Refusal(gettext("The site’s owner has blocked you from writing comments."), 403)


def digests(links: Iterable[str]) -> set[str]:
    """One for each link to another site, whatever its scheme, tracking or fragment."""
    ours = (urlsplit(settings.PUBLIC_URL).hostname, "localhost", "127.0.0.1")
    places = set()
    for link in links:
        try:
            parts = urlsplit(link.lower())
        except ValueError:
            places.add(link)
            continue
        if parts.hostname and parts.hostname not in ours:
            query = urlencode([pair for pair in parse_qsl(parts.query) if pair[0] in _PAGE_FIELDS])
            places.add(f"{parts.hostname.removeprefix('www.')}{parts.path.rstrip('/')}?{query}")
    return {hashlib.sha256(place.encode()).hexdigest()[:32] for place in places}


def reason_to_hold(draft: Draft, links: list[str], writer: Writer) -> str:
    """Why the owner should see this comment first; empty if it can be published."""
    if writer.is_owner:
        return ""
    if draft.trap:
        return "The hidden trap field was filled in"
    if _ADDRESS.search(draft.name):
        return "The name holds a link"
    if sum(bool(digests([link])) for link in set(links)) > MOST_LINKS:
        return f"More than {MOST_LINKS} links"
    for digest in digests(links):
        if reason := _reason_to_hold_link(digest, writer):
            return reason
    # Held, not refused: a whole school may share the address.
    if Block.objects.filter(address__in=[writer.address, *writer.old_addresses]).exists():
        return "From the address of a blocked writer"
    if Policy.objects.filter(hold_all=True).exists():
        return "Every comment is being held"
    return ""


def campaigns(links: Iterable[str]) -> Iterator[QuerySet[Comment]]:
    """For each of these links that has spread too far, its recent comments that are still up."""
    for digest in digests(links):
        recent = _recent(_uses(digest))
        if _addresses(recent) >= RECALL_ADDRESSES and not _trusted(digest):
            yield recent.filter(status=Status.PUBLISHED)


def _reason_to_hold_link(digest: str, writer: Writer) -> str:
    if _trusted(digest):
        return ""
    if _uses(digest).filter(status=Status.HIDDEN).exists():
        return "A link from a hidden comment"
    others = _recent(_uses(digest)).exclude(address=writer.address)
    return CAMPAIGN if _addresses(others) + 1 >= CAMPAIGN_ADDRESSES else ""


def _uses(digest: str) -> QuerySet[Comment]:
    return Comment.objects.filter(pk__in=Link.objects.filter(digest=digest).values("comment"))


def _trusted(digest: str) -> bool:
    by_the_owner = Q(approved=True) | Q(by_owner=True)
    return _uses(digest).filter(by_the_owner, status=Status.PUBLISHED).exists()


def _recent(comments: QuerySet[Comment]) -> QuerySet[Comment]:
    since = timezone.now() - CAMPAIGN_WINDOW
    return comments.filter(Q(created__gt=since) | Q(edited__gt=since))


def _addresses(comments: QuerySet[Comment]) -> int:
    return comments.values("address").distinct().count()
