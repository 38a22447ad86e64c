"""Keeps the editor from losing text to another tab, an ended session or a cut link."""

import difflib
import hashlib
import json
from collections.abc import Callable
from functools import wraps
from typing import Any, NamedTuple
from uuid import UUID

from django.contrib.admin import AdminSite
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import render

from . import slugs
from .models import SLUG_LENGTH, Article

__all__ = ["FIELDS", "Difference", "differences", "keeping_text", "version_of"]

FIELDS = [
    "title",
    "slug",
    "summary",
    "body",
    "status",
    "published_at",
    "featured",
    "byline",
    "language",
    "kind",
    "tags",
    "without_comments",
]

_View = Callable[..., HttpResponse]


class Difference(NamedTuple):
    label: str
    saved: str
    lines: list[tuple[str, str]]  # ("saved" | "yours" | "both", text)


def version_of(article: Article) -> str:
    values = [str(getattr(article, name)) for name in FIELDS]
    return hashlib.sha256(json.dumps(values).encode()).hexdigest()[:32]


def saved_before(posted: QueryDict) -> Article | None:
    """The article that this form for a new one has made already, if its answer was lost.

    Back shows the same form after a save that went well, too. Another slug means another article.
    """
    slug = slugs.normalize(posted.get("slug", "").strip())
    slug = slug or slugs.from_title(posted.get("title", ""), SLUG_LENGTH)
    try:
        made = Article.objects.without_text().filter(uuid=UUID(posted.get("first_save", "")))
    except ValueError:
        return None
    return next((article for article in made if article.slug == slug), None)


def differences(saved: Article, posted: dict[str, Any]) -> list[Difference]:
    pairs = {name: (getattr(saved, name), posted[name]) for name in FIELDS if name in posted}
    return [
        Difference(str(Article._meta.get_field(name).verbose_name), *_compare(theirs, ours))  # type: ignore[union-attr]
        for name, (theirs, ours) in pairs.items()
        if theirs != ours
    ]


def _compare(*values: object) -> tuple[str, list[tuple[str, str]]]:
    saved, yours = ("" if value is None else str(value) for value in values)
    owners = {"-": "saved", "+": "yours", " ": "both"}
    _, _, *lines = [*difflib.unified_diff(saved.split("\n"), yours.split("\n"), n=1), "", ""]
    shown = (line for line in lines if line[:1] in owners and line[1:].strip())
    return saved, [(owners[line[0]], line[1:]) for line in shown]


def keeping_text(view: _View, site: AdminSite) -> _View:
    """Wraps the admin's add or change view, outside its check that someone is signed in."""

    @wraps(view)
    def editor(request: HttpRequest, **kwargs: Any) -> HttpResponse:
        # The admin would redirect to the sign-in page, and drop what was posted. editor.js says
        # when the browser has a copy, and brings that back afterwards.
        at_risk = request.POST.get("body") and not request.POST.get("copy_kept")
        if at_risk and not site.has_permission(request):
            posted = [pair for pair in request.POST.items() if pair[0] != "csrfmiddlewaretoken"]
            context = {"posted": posted, "body": request.POST["body"]}
            return render(request, "devlog/signed_out.html", context, status=403)
        response = view(request, **kwargs)
        if request.method == "GET" and response.status_code == 200:
            # Under the admin's no-store, Back fetches the form anew. The browser then drops the
            # text, or puts it into a form that claims to be of the newest version.
            response["Cache-Control"] = "private, no-cache"
        return response

    return editor
