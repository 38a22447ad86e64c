"""Reads the exports of Disqus and WordPress. Mail and network addresses are never taken."""

import re
import unicodedata
from collections import defaultdict
from dataclasses import dataclass, field
from datetime import UTC, datetime
from html import unescape
from typing import IO, NamedTuple
from urllib.parse import unquote

from django.utils.text import Truncator

from clearfield.hooks import slugs

from ..forms import is_visible
from ..models import LONGEST_NAME, Status, fingerprint, words_fingerprint
from .arrivals import Arrival, Contents
from .html_text import to_text
from .streams import Record, xml_records

__all__ = ["read"]

_THREAD, _POST = "/disqus/thread", "/disqus/post"
_ITEM, _COMMENT = "/rss/channel/item", "/rss/channel/item/comment"
_UNAPPROVED = "Imported, and not approved on the other site"
_PRIVATE = "Imported from a page that was not public"
_NO_DATE = datetime(1970, 1, 1, tzinfo=UTC)
# People give one as their name, also where the file has no field to compare it with.
_MAIL_ADDRESS = re.compile(r"[\w.+-]+@[\w-]+(\.[\w-]+)+")
# What follows a slug in an address: /slug/index.html, /slug/amp/, /slug/comment-page-2/.
_AFTER_SLUG = re.compile(r"(/index\.\w{3,4}|/amp|/comment-page-\d+|\.(html?|php|aspx?))+$")


class _Found(NamedTuple):
    arrival: Arrival  # until `_identify`, its fingerprint is that of its name and text
    id: str
    parent_id: str


@dataclass
class _Page:
    """A page of the other site."""

    link: str = ""
    names: tuple[str, ...] = ()  # slugs and addresses that may name it, best first
    deleted: bool = False
    private: bool = False
    comments: list[_Found] = field(default_factory=list)


def read(file: IO[bytes], contents: Contents, into: str) -> None:
    keys = {_folded(slug): key for slug, key in slugs.thread_keys().items()}
    groups: dict[str, list[_Page]] = defaultdict(list)
    for page in _pages(file, contents):
        key = next((keys[slug] for slug in map(_slug, page.names) if slug in keys), "")
        for arrival, _, _ in page.comments:
            arrival.thread, arrival.source = key or into, page.link
            arrival.is_stray = not key
            _inherit(arrival, page)
        groups[key or _bare(page.link).partition("?")[0]].append(page)
    for pages in groups.values():
        _identify(pages)
        contents.arrivals += [found.arrival for page in pages for found in page.comments]
        contents.arrivals += _find_parents(pages)
    contents.arrivals.sort(key=lambda arrival: arrival.created)


def _pages(file: IO[bytes], contents: Contents) -> list[_Page]:
    threads: dict[str, _Page] = defaultdict(_Page)  # Disqus's, by id: a post may come first
    items = [_Page()]  # WordPress's: each closes after its comments
    paths = [_THREAD, _POST, _ITEM, _COMMENT]
    for record in xml_records(file, paths, html=["message", "comment_content"]):
        if record.path == _POST:
            threads[record["thread@id"]].comments.append(_disqus_post(record, contents))
        elif record.path == _THREAD:
            page = threads[record["@id"] or f"on line {record.line}"]
            page.link, page.names = record["link"], (record["link"], record["id"])
            page.deleted = _is(record["isDeleted"], "true", "1")
        elif record.path == _COMMENT:
            items[-1].comments.append(_wordpress_comment(record, contents))
        elif (page := items[-1]).comments:
            page.link = record["link"] or record["post_name"] or record["title"] or "(no address)"
            page.names = (record["post_name"], record["link"])
            page.deleted = record["status"] == "trash"
            is_public = record["status"] in ("", "publish", "inherit")
            page.private = not is_public or bool(record["post_password"])
            items.append(_Page())
    for number, page in threads.items():
        page.link = page.link or f"(thread {number or 'with no id'}, whose address is missing)"
    return [page for page in [*threads.values(), *items] if page.comments]


def _disqus_post(post: Record, contents: Contents) -> _Found:
    skipped = ""
    if _is(post["isSpam"], "true", "1"):
        skipped = "spam"
    elif _is(post["isDeleted"], "true", "1"):
        skipped = "deleted"
    name = _name(post["author/name"] or post["author/username"], post["author/email"])
    arrival = _arrival(post, contents, name, post["message"], post["createdAt"], skipped)
    arrival.by_owner = _is_owner(contents, name, post["author/username"], post["author/email"])
    if _is(post["isApproved"], "false", "0"):
        _hold(arrival, _UNAPPROVED)
    return _Found(arrival, post["@id"], post["parent@id"])


def _wordpress_comment(comment: Record, contents: Contents) -> _Found:
    kind, state = comment["comment_type"].lower(), comment["comment_approved"].lower()
    skipped = {"spam": "spam", "trash": "deleted", "post-trashed": "deleted"}.get(state, "")
    if kind in ("pingback", "trackback"):
        skipped = "pingbacks and trackbacks"
    elif kind not in ("", "comment", "review"):
        skipped = "notes and other kinds"  # such as editors' and shops' private notes
    date = comment["comment_date_gmt"]
    if not date or date.startswith("0000"):
        date = comment["comment_date"]
    name = _name(comment["comment_author"], comment["comment_author_email"])
    arrival = _arrival(comment, contents, name, comment["comment_content"], date, skipped)
    arrival.by_owner = _is_owner(contents, name, "", comment["comment_author_email"])
    if state != "1":
        _hold(arrival, _UNAPPROVED)
    return _Found(arrival, comment["comment_id"], comment["comment_parent"].lstrip("0"))


def _is(value: str, *spellings: str) -> bool:
    return value.lower() in spellings


def _is_owner(contents: Contents, *author: str) -> bool:
    return any(_folded(owner) in map(_folded, author) for owner in contents.owners if owner)


def _name(name: str, email: str) -> str:
    name = " ".join(unescape(name).split())
    if (email and name.lower() == email.lower()) or _MAIL_ADDRESS.fullmatch(name):
        name = name.partition("@")[0]
    return (
        Truncator(name).chars(LONGEST_NAME)[:LONGEST_NAME]
        if any(map(is_visible, name))
        else "Anonymous"
    )


def _arrival(
    record: Record, contents: Contents, name: str, html: str, date: str, skipped: str
) -> Arrival:
    body = "" if skipped else to_text(html)
    try:
        created = datetime.fromisoformat(date)
        created = created.astimezone(UTC) if created.tzinfo else created.replace(tzinfo=UTC)
    except (ValueError, OverflowError):
        if body:
            contents.bad_dates.append(
                f"The comment by {name!r} on line {record.line} has the date {date[:40]!r}."
            )
            body, skipped = "", "with a date that cannot be read"
        created = _NO_DATE
    arrival = Arrival(fingerprint(name, html), created, Status.PUBLISHED)
    if body:
        arrival.details = contents.put({"name": name, "body": body})
        arrival.words = words_fingerprint(name, created, body)
    else:
        arrival.skip(skipped or "empty")
    return arrival


def _hold(arrival: Arrival, reason: str) -> None:
    if arrival.status == Status.PUBLISHED:
        arrival.status, arrival.held_because = Status.HELD, reason


def _inherit(arrival: Arrival, page: _Page) -> None:
    if page.deleted:
        arrival.skip(arrival.skipped or "deleted")
    elif page.private:
        _hold(arrival, _PRIVATE)


def _folded(slug: str) -> str:
    return unicodedata.normalize("NFC", slug).casefold()


def _slug(name: str) -> str:
    path = re.sub(r"^(\w+:)?//[^/]*|[?#].*", "", name).rstrip("/")
    return _folded(unquote(_AFTER_SLUG.sub("", path).rpartition("/")[2]))


def _bare(link: str) -> str:
    return re.sub(r"^\w+://(www\.)?", "", link)


def _identify(pages: list[_Page]) -> None:
    """Give each comment a fingerprint that a later export of the same site gives it too.

    The text counts only where the id does not tell, so an edit on that site doubles nothing.
    """
    texts: dict[str, str] = {}
    for page in pages:
        for arrival, own_id, _ in page.comments:
            text = arrival.fingerprint
            by_id = fingerprint(_bare(page.link), own_id, arrival.created)
            id_tells = own_id and texts.setdefault(by_id, text) == text
            arrival.fingerprint = by_id if id_tells else fingerprint(by_id, text)


def _find_parents(pages: list[_Page]) -> list[Arrival]:
    """Link the replies of pages that are one page. Returns a stand-in for each missing parent."""
    anywhere = {found.id: found.arrival for page in pages for found in reversed(page.comments)}
    missing = []
    for page in pages:
        # Ids can repeat, so the reply's own page is asked first.
        on_page = {found.id: found.arrival for found in reversed(page.comments)}
        for arrival, _, parent_id in page.comments:
            if not parent_id:
                continue
            if parent_id not in anywhere:
                stand_in = Arrival(fingerprint(_bare(page.link), parent_id), arrival.created)
                stand_in.thread, stand_in.in_file = arrival.thread, False
                anywhere[parent_id] = stand_in
                missing.append(stand_in)
            arrival.parent = on_page.get(parent_id) or anywhere[parent_id]
    return missing
