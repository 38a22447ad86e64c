"""The owner's queue and switches. Every change to a comment goes through `moderation`."""

from collections.abc import Callable
from typing import Any

from django import forms
from django.contrib import admin, messages
from django.db.models import Count, Q, QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.template.defaultfilters import pluralize
from django.utils.html import format_html
from django.utils.safestring import mark_safe
from django.utils.text import Truncator

from clearfield.hooks import threads

from . import markup, moderation
from .forms import SeenForm
from .models import Block, Comment, Policy, Status, Thread
from .moderation import Comments


def _seen(comment: Comment) -> str:
    """Goes back with the form, so that Approve applies to the text that the owner read."""
    field = '<input type="hidden" name="seen" value="{}:{}">'
    return format_html(field, comment.pk, comment.revision)


def _name_and_first_words(comment: Comment) -> str:
    words = Truncator(" ".join(comment.body.split())).chars(80)
    return format_html("<bdi>{}</bdi>: <bdi>{}</bdi>", comment.name, words)


class QueueFilter(admin.SimpleListFilter):
    title = parameter_name = "queue"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, str]]:
        # Not Django's filter on the status, which would offer "Deleted": those are never listed.
        statuses = [(each.value, each.label) for each in Status if each != Status.DELETED]
        return [("waiting", "Held or reported"), ("reported", "Reported"), *statuses]

    def queryset(self, request: HttpRequest, queryset: QuerySet[Any]) -> QuerySet[Any]:
        reported = Q(pk__in=Comment.objects.filter(reports__settled=False))
        choices = {"waiting": reported | Q(status=Status.HELD), "reported": reported}
        value = self.value()
        return queryset.filter(choices.get(value, Q(status=value))) if value else queryset


@admin.register(Comment)
class CommentAdmin(admin.ModelAdmin[Comment]):
    list_display = ["excerpt", "state", "writer", "thread", "created"]
    list_filter = [QueueFilter, "thread"]
    list_per_page = 50
    list_select_related = ["thread"]
    ordering = ["-pk"]
    search_fields = ["name", "body"]
    actions = ["approve", "hide", "block"]
    fields = readonly_fields = (
        "writer",
        "as_shown",
        "as_typed",
        "state",
        "thread",
        "by_owner",
        "created",
        "edited",
    )

    class Media:
        css = {"all": ["comments/admin.css"]}

    def get_queryset(self, request: HttpRequest) -> Comments:
        comments = super().get_queryset(request).exclude(status=Status.DELETED)
        return comments.annotate(open_reports=Count("reports", filter=Q(reports__settled=False)))

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def view_on_site(self, comment: Comment) -> str:
        return comment.get_absolute_url()

    @admin.display(description="comment")
    def excerpt(self, comment: Comment) -> str:
        return format_html("<bdi>{}</bdi>{}", Truncator(comment.body).chars(200), _seen(comment))

    @admin.display(description="name", ordering="name")
    def writer(self, comment: Comment) -> str:
        return format_html("<bdi>{}</bdi>", comment.name)

    @admin.display(description="status", ordering="-open_reports")
    def state(self, comment: Any) -> str:
        """One column, so that a narrow screen still shows why a comment is in the queue."""
        count = comment.open_reports
        reports = f"{count} report{pluralize(count)}" if count else ""
        return ". ".join(filter(None, [comment.status.title(), comment.held_because, reports]))

    def as_shown(self, comment: Comment) -> str:
        return format_html('<div dir="auto">{}</div>', mark_safe(markup.labelled(comment.html)))

    def as_typed(self, comment: Comment) -> str:
        return format_html("<pre>{}</pre>{}", comment.body, _seen(comment))

    @admin.action(description="Approve: publish, and dismiss reports", permissions=["change"])
    def approve(self, request: HttpRequest, comments: Comments) -> None:
        chosen = comments.count()
        count = moderation.approve(comments, SeenForm(request.POST).revisions())
        if count:
            self.message_user(request, f"{count} comment{pluralize(count)} approved.")
        if (left := chosen - count) > 0:
            warning = (
                f"{left} comment{pluralize(left, ' has,s have')} changed since this page was "
                f"loaded, and {pluralize(left, 'was,were')} not approved. Read the new text first."
            )
            self.message_user(request, warning, messages.WARNING)

    @admin.action(description="Hide", permissions=["change"])
    def hide(self, request: HttpRequest, comments: Comments) -> None:
        self._apply(request, moderation.hide, comments, "hidden")

    @admin.action(description="Hide, and block the writers", permissions=["change"])
    def block(self, request: HttpRequest, comments: Comments) -> None:
        self._apply(request, moderation.block, comments, "hidden, and the writers blocked")

    def save_model(self, request: HttpRequest, obj: Comment, form: Any, change: bool) -> None:
        """A comment's page has the same three actions as buttons, and nothing to save."""
        for action in (self.approve, self.hide, self.block):
            if f"_{action.__name__}" in request.POST:
                action(request, Comment.objects.filter(pk=obj.pk))

    def response_change(self, request: HttpRequest, obj: Comment) -> HttpResponse:
        return self.response_post_save_change(request, obj)

    def get_deleted_objects(self, objs: Any, request: HttpRequest) -> Any:
        """Replies outlive the comment that they answer, so only the chosen ones are listed."""
        names = [_name_and_first_words(comment) for comment in objs]
        return names, {"comments": len(names)}, set(), []

    def delete_model(self, request: HttpRequest, obj: Comment) -> None:
        moderation.erase(Comment.objects.filter(pk=obj.pk))

    def delete_queryset(self, request: HttpRequest, queryset: Comments) -> None:
        moderation.erase(queryset)

    def _apply(
        self, request: HttpRequest, act: Callable[[Comments], int], comments: Comments, done: str
    ) -> None:
        count = act(comments)
        self.message_user(request, f"{count} comment{pluralize(count)} {done}.")


class ThreadForm(forms.ModelForm[Thread]):
    def clean_key(self) -> str:
        key: str = self.cleaned_data["key"]
        if threads.page_for(key) is None:
            raise forms.ValidationError("No page has this key.")
        return key


@admin.register(Thread)
class ThreadAdmin(admin.ModelAdmin[Thread]):
    form = ThreadForm
    list_display = ["key", "page", "published", "closed"]
    list_editable = ["closed"]
    ordering = ["key"]

    def page(self, thread: Thread) -> str:
        page = threads.page_for(thread.key)
        return page.title if page else "(no longer exists)"

    def view_on_site(self, thread: Thread) -> str:
        return thread.get_absolute_url()

    def get_readonly_fields(self, request: HttpRequest, obj: Thread | None = None) -> list[str]:
        return ["key"] if obj else []

    def has_delete_permission(self, request: HttpRequest, obj: Thread | None = None) -> bool:
        return False

    def save_model(self, request: HttpRequest, obj: Thread, form: Any, change: bool) -> None:
        # Only the switch: the counts may have moved since the row was read.
        Thread.objects.update_or_create(key=obj.key, defaults={"closed": obj.closed})


@admin.register(Block)
class BlockAdmin(admin.ModelAdmin[Block]):
    list_display = ["__str__", "name", "wrote", "created"]
    list_select_related = ["comment"]
    ordering = ["-pk"]
    search_fields = ["comment__name", "comment__body"]
    fields = readonly_fields = ("name", "wrote", "created")
    actions = ["unblock"]

    class Media:
        css = {"all": ["comments/admin.css"]}

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def name(self, block: Block) -> str:
        return block.comment.name if block.comment else ""

    def wrote(self, block: Block) -> str:
        return Truncator(block.comment.body).chars(200) if block.comment else ""

    @admin.action(description="Unblock", permissions=["delete"])
    def unblock(self, request: HttpRequest, blocks: QuerySet[Block]) -> None:
        count = moderation.unblock(blocks)
        self.message_user(request, f"{count} writer{pluralize(count)} unblocked.")

    def get_deleted_objects(self, objs: Any, request: HttpRequest) -> Any:
        names = [_name_and_first_words(row.comment) if row.comment else str(row) for row in objs]
        return names, {"blocks": len(names)}, set(), []

    def delete_model(self, request: HttpRequest, obj: Block) -> None:
        moderation.unblock(Block.objects.filter(pk=obj.pk))

    def delete_queryset(self, request: HttpRequest, queryset: QuerySet[Block]) -> None:
        moderation.unblock(queryset)


@admin.register(Policy)
class PolicyAdmin(admin.ModelAdmin[Policy]):
    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Policy | None = None) -> bool:
        return False

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        """There is one row, so its list is its form."""
        policy = Policy.objects.get_or_create(pk=1)[0]
        return redirect("admin:comments_policy_change", policy.pk)
