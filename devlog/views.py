from collections.abc import Sequence
from urllib.parse import unquote

from django.db.models import Q
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.cache import add_never_cache_headers, patch_cache_control
from django.utils.safestring import mark_safe
from django.utils.translation import get_language, get_language_bidi, gettext, ngettext
from django.views.decorators.http import require_safe

from clearfield.hooks import figures, threads
from clearfield.web import cards
from clearfield.web.http import absolute_url
from clearfield.web.middleware import content_policy

from . import images, languages, markup, reads, slugs
from .models import Article, ArticleQuerySet, Image, OldSlug, size_of_image
from .text import embeds

A_YEAR = 365 * 24 * 60 * 60
SMALLEST_PREVIEW = 200  # pixels a side; sites that show link previews ignore less
CARD_BOARD = ["0001F#", "00012#", "11101#", "#F212#", "###F##", "######"]


@require_safe
def article(request: HttpRequest, slug: str) -> HttpResponse:
    if not (response := _answer(request, slug, Article.objects.all())):
        raise Http404
    return response


def page(request: HttpRequest, slug: str) -> HttpResponse | None:
    """None if there is no such page."""
    return _answer(request, slug, Article.objects.filter(kind=Article.Kind.PAGE))


def _answer(request: HttpRequest, slug: str, among: ArticleQuerySet) -> HttpResponse | None:
    slug = slugs.normalize(slug)
    visible = among.visible().defer("body", "search_text")
    if found := visible.filter(slug=slug).first():
        if slugs.normalize(request.path) != unquote(found.get_absolute_url()):
            return _moved(request, found)
        reads.count(request, found)
        neighbours = {} if found.is_page else _neighbours(found)
        return _show(request, found, **_addresses(request, found), **neighbours)
    if (found := among.filter(slug=slug).first()) and _may_preview(request):
        return preview(request, found)
    found = visible.filter(old_slugs__slug=slug).first()
    return _moved(request, found) if found else None


def _moved(request: HttpRequest, moved: Article) -> HttpResponse:
    query = request.GET.urlencode()
    response = redirect(moved.get_absolute_url() + (query and f"?{query}"), permanent=True)
    # The owner may take the old slug back; a remembered redirect would then go in a circle.
    patch_cache_control(response, no_cache=True)
    return response


def preview(request: HttpRequest, draft: Article, problems: Sequence[str] = ()) -> HttpResponse:
    """The real page, for an article that is not published or not saved."""
    response = _show(request, draft, preview=True, problems=problems)
    add_never_cache_headers(response)
    return response


@require_safe
def image(request: HttpRequest, name: str) -> HttpResponse:
    if not (content := get_object_or_404(Image, name=name).public_content()):
        raise Http404
    response = HttpResponse(content, content_type=images.media_type(name))
    patch_cache_control(response, public=True, max_age=A_YEAR, immutable=True)
    return response


@require_safe
def card(request: HttpRequest, slug: str) -> HttpResponse:
    published = Article.objects.visible().without_text()
    found = published.filter(slug=slug).first()
    found = found or get_object_or_404(published, old_slugs__slug=slug)
    if found.is_page:
        return cards.response(_card(found.title))
    # In the article's language, like its title: one picture serves every reader.
    with languages.speaking(found.language):
        by = gettext("By %(author)s") % {"author": found.author}
        time = ngettext("%(count)s minute to read", "%(count)s minutes to read", found.minutes)
    return cards.response(_card(found.title, by, time % {"count": found.minutes}))


def thread_page(pk: int) -> threads.Page | None:
    if not (found := Article.objects.without_text().filter(pk=pk).first()):
        return None
    is_open = found.is_published and not found.without_comments
    return threads.Page(found.title, found.get_absolute_url(), is_open)


def thread_keys() -> dict[str, str]:
    """For every slug, former or present. A present one wins."""
    former = OldSlug.objects.values_list("slug", "article_id")
    present = Article.objects.values_list("slug", "pk")
    return {slug: Article(pk=pk).thread_key for slug, pk in [*former, *present]}


@cards.remembered
def _card(title: str, *lines: str) -> bytes:
    # `otherwise` is for a script that the font lacks, so it stays in English.
    return cards.png(title, lines, cards.board(CARD_BOARD), otherwise="From the devlog")


def _may_preview(request: HttpRequest) -> bool:
    user = request.user
    return user.is_staff and any(
        user.has_perm(f"devlog.{right}_article") for right in ("view", "change")
    )


def _show(request: HttpRequest, shown: Article, **context: object) -> HttpResponse:
    def draw(name: str) -> str:
        if name not in figures.registry:
            return ""
        # A figure speaks the reader's language, whatever the article's is.
        own = f'lang="{get_language()}" dir="{"rtl" if get_language_bidi() else "ltr"}"'
        return f'<div class="placed" {own}>{figures.registry[name].render(request)}</div>'

    html, origins = embeds.as_cards(shown.html, shown.language)
    context |= {
        "article": shown,
        "text": mark_safe(markup.place_figures(html, draw)),
        "frame_origins": origins,
        "figure_assets": figures.assets(markup.figures_in(shown.html)),
    }
    response = render(request, "devlog/article.html", context)
    if origins:
        response["Content-Security-Policy"] = content_policy({"frame-src": origins})
    return response


def _addresses(request: HttpRequest, shown: Article) -> dict[str, str]:
    """For search engines and link previews. An article with no picture of its own gets a card."""
    picture = shown.first_image
    if not picture or ((size := size_of_image(picture)) and min(size) < SMALLEST_PREVIEW):
        picture = reverse("devlog:card", args=[shown.slug])
    return {
        "canonical": absolute_url(request, shown.get_absolute_url()),
        "picture": absolute_url(request, picture),
    }


def _neighbours(shown: Article) -> dict[str, Article | None]:
    others = Article.objects.published().without_text().exclude(pk=shown.pk)
    when = shown.published_at
    earlier = Q(published_at__lt=when) | Q(published_at=when, pk__lt=shown.pk)
    return {"older": others.filter(earlier).first(), "newer": others.exclude(earlier).last()}
