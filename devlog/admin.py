from typing import Any

from django.contrib import admin
from django.core.exceptions import PermissionDenied
from django.db import transaction
from django.db.models import F, QuerySet
from django.forms import ModelForm
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import redirect
from django.urls import URLPattern, path, reverse
from django.utils.html import format_html
from django.views.decorators.http import require_POST

from clearfield.hooks import figures
from clearfield.web.sizes import request_limit

from . import editing, images, views
from .forms import ArticleForm, ImageForm, prepare
from .models import Article, Image


@admin.register(Article)
class ArticleAdmin(admin.ModelAdmin[Article]):
    form = ArticleForm
    fieldsets = [
        (None, {"fields": ["kind", "title", "slug", "summary", "body", "tags", "language"]}),
        (
            "Publishing",
            {"fields": ["status", "published_at", "featured", "without_comments", "byline"]},
        ),
    ]
    radio_fields = {"kind": admin.HORIZONTAL, "status": admin.HORIZONTAL}
    list_display = ["title", "kind", "state", "published_at", "featured"]
    list_filter = ["kind", "status", "featured"]
    search_fields = ["title", "summary", "body", "tags"]
    ordering = [F("published_at").desc(nulls_first=True)]

    @admin.display(description="State")
    def state(self, article: Article) -> str:
        if article.status == Article.Status.DRAFT:
            return "Draft"
        return "Published" if article.is_published else "Scheduled"

    def view_on_site(self, article: Article) -> str:
        # A refused form has left its own slug on the article, and that may be none.
        return Article.objects.only("slug", "kind").get(pk=article.pk).get_absolute_url()

    def get_changeform_initial_data(self, request: HttpRequest) -> dict[str, Any]:
        initial = super().get_changeform_initial_data(request)
        initial.pop("published_at", None)  # its widget cannot take the text of an address
        return initial

    def render_change_form(
        self, request: HttpRequest, context: dict[str, Any], *args: Any, **kwargs: Any
    ) -> HttpResponse:
        context["figure_names"] = sorted(figures.registry)
        context["most_image_bytes"] = images.MAX_BYTES
        # A form that posts to its page's own address replaces that page in the history, so Back
        # could not return to the text after a failed save.
        kwargs["form_url"] = f"{request.path}?save={'2' if request.GET.get('save') == '1' else '1'}"
        return super().render_change_form(request, context, *args, **kwargs)

    def add_view(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        if request.method != "POST":
            return super().add_view(request, *args, **kwargs)
        with transaction.atomic():
            if saved := editing.saved_before(request.POST):
                change = reverse("admin:devlog_article_change", args=[saved.pk])
                return HttpResponseRedirect(change, status=307)
            return super().add_view(request, *args, **kwargs)

    def change_view(
        self, request: HttpRequest, object_id: str, *args: Any, **kwargs: Any
    ) -> HttpResponse:
        if request.POST.get("version") and self.get_object(request, object_id) is None:
            # Deleted meanwhile. The form for a new article takes the text, and says so.
            return HttpResponseRedirect(reverse("admin:devlog_article_add"), status=307)
        return super().change_view(request, object_id, *args, **kwargs)

    def get_urls(self) -> list[URLPattern]:
        preview = self.admin_site.admin_view(self.preview)
        standard = super().get_urls()
        for route in standard:
            if route.name in ("devlog_article_add", "devlog_article_change"):
                route.callback = editing.keeping_text(route.callback, self.admin_site)
        return [
            path("preview/", preview, name="devlog_article_preview"),
            path("<int:pk>/preview/", preview, name="devlog_article_preview"),
            *standard,
        ]

    def preview(self, request: HttpRequest, pk: int | None = None) -> HttpResponse:
        """The real page for what the form holds now. Saves nothing."""
        allowed = self.has_add_permission if pk is None else self.has_change_permission
        if not allowed(request):
            raise PermissionDenied
        article = Article() if pk is None else self.get_object(request, str(pk))
        if article is None:
            raise Http404
        if request.method != "POST":
            if pk is None:
                return redirect("admin:devlog_article_add")
            return views.preview(request, article)
        posted = request.POST.copy()
        posted["version"] = posted["first_save"] = ""  # a preview overwrites nothing
        form = self.get_form(request, article)(posted, instance=article)
        problems = [
            f"{form[name].label}: {error}" if name in form.fields else str(error)
            for name, errors in form.errors.items()
            for error in errors
        ]
        if form.has_error("body") and not form.has_error("body", "max_length"):
            article.body = form.data.get("body", "")
        article.render()
        return views.preview(request, article, problems)


@admin.register(Image)
class ImageAdmin(admin.ModelAdmin[Image]):
    list_display = ["thumbnail", "description", "snippet", "uploaded_at"]
    list_display_links = ["thumbnail", "description"]
    search_fields = ["description", "name"]
    view_on_site = False

    class Media:
        css = {"all": ["devlog/editor.css"]}

    def get_queryset(self, request: HttpRequest) -> QuerySet[Image]:
        return super().get_queryset(request).defer("content", "clean_copy")

    def get_form(
        self, request: HttpRequest, obj: Image | None = None, change: bool = False, **kwargs: Any
    ) -> type[ModelForm[Image]]:
        return super().get_form(request, obj, change, **kwargs) if obj else ImageForm

    def get_fields(self, request: HttpRequest, obj: Image | None = None) -> list[Any]:
        return ["thumbnail", "description", "snippet"] if obj else ["file", "description"]

    def get_readonly_fields(self, request: HttpRequest, obj: Image | None = None) -> list[str]:
        return ["thumbnail", "snippet"] if obj else []

    def get_deleted_objects(self, objs: Any, request: HttpRequest) -> Any:
        """Refuse to delete an image that an article shows, and name the article."""
        *summary, protected = super().get_deleted_objects(objs, request)
        for image in objs:
            users = Article.objects.without_text().filter(html__contains=image.name)
            protected += [f"Article: {article}" for article in users]
        return *summary, protected

    @admin.display(description="Image")
    def thumbnail(self, image: Image) -> str:
        tag = '<img class="thumbnail" src="{}" alt="{}" loading="lazy">'
        return format_html(tag, image.get_absolute_url(), image)

    @admin.display(description="Markdown")
    def snippet(self, image: Image) -> str:
        return format_html('<code class="snippet">{}</code>', image.markdown)

    def get_urls(self) -> list[URLPattern]:
        upload = self.admin_site.admin_view(require_POST(self.upload))
        return [path("upload/", upload, name="devlog_image_upload"), *super().get_urls()]

    @request_limit(images.MAX_BYTES)
    def add_view(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        # The admin checks a form inside a transaction, where the second that a photo takes would
        # hold up every move. So the file is prepared first.
        if (file := request.FILES.get("file")) and self.has_add_permission(request):
            prepare(file)
        return super().add_view(request, *args, **kwargs)

    @request_limit(images.MAX_BYTES)
    def upload(self, request: HttpRequest) -> HttpResponse:
        """For the editor's script: answers with the image's Markdown, or with what is wrong."""
        if not self.has_add_permission(request):
            raise PermissionDenied
        form, text = ImageForm(request.POST, request.FILES), "text/plain; charset=utf-8"
        if not form.is_valid():
            problems = " ".join(str(error) for errors in form.errors.values() for error in errors)
            return HttpResponse(problems, content_type=text, status=400)
        with transaction.atomic():
            image = form.save()
            self.log_addition(request, image, "Uploaded from the editor.")
        return HttpResponse(image.markdown, content_type=text, status=201)
