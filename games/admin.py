"""The owner may hide or delete a run and hide a name, but never change a result."""

from typing import Any

from django.contrib import admin
from django.db import transaction
from django.db.models import OuterRef, Q, QuerySet, Subquery
from django.http import HttpRequest
from django.urls import reverse
from django.utils.html import format_html

from .models import DisplayName, Run
from .scores import names, standings  # noqa: F401 (its receivers keep the tables right)
from .scores.figures import seconds


class Hiding(admin.ModelAdmin[Any]):
    actions = ["hide", "unhide"]
    show_full_result_count = False

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def save_model(self, request: HttpRequest, obj: Any, form: Any, change: bool) -> None:
        # The player may have changed the rest since it was read.
        obj.save(update_fields=["hidden"])

    @admin.action(description="Hide selected %(verbose_name_plural)s", permissions=["change"])
    def hide(self, request: HttpRequest, selected: QuerySet[Any]) -> None:
        self._set_hidden(request, selected, True)

    @admin.action(description="Unhide selected %(verbose_name_plural)s", permissions=["change"])
    def unhide(self, request: HttpRequest, selected: QuerySet[Any]) -> None:
        self._set_hidden(request, selected, False)

    def _set_hidden(self, request: HttpRequest, selected: QuerySet[Any], hidden: bool) -> None:
        changed = list(selected.exclude(hidden=hidden).values_list("pk", flat=True))
        for key in changed:
            with transaction.atomic():
                # Its player may have deleted it meanwhile.
                for row in self.model.objects.select_for_update().filter(pk=key):
                    row.hidden = hidden
                    row.save(update_fields=["hidden"])
        self.message_user(request, f"{len(changed)} {'hidden' if hidden else 'shown again'}.")


@admin.register(Run)
class RunAdmin(Hiding):
    list_display = ["name", "level", "outcome", "time", "score", "hidden", "started"]
    list_filter = ["hidden", "level", "no_guess", "outcome", "origin", "assisted"]
    ordering = ["-started"]
    search_fields = ["id"]
    search_help_text = "A run’s address or id, or a name that a player chose."
    # No layout and no moves: the owner plays the daily board too.
    readonly_fields = [
        *("played_by", "level", "no_guess", "origin", "day", "assisted"),
        *("outcome", "score", "time", "clicks", "started", "ended"),
    ]
    fields = ["hidden", *readonly_fields]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Run]:
        chosen = DisplayName.objects.filter(player=OuterRef("player")).values("name")
        return Run.objects.brief().annotate(chosen=Subquery(chosen))

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[Run], search_term: str
    ) -> tuple[QuerySet[Run], bool]:
        if term := search_term.strip():
            named = DisplayName.objects.filter(name__icontains=term).values("player")
            run_id = term.split("/runs/")[-1].split("/")[0]
            queryset = queryset.filter(Q(pk=run_id) | Q(player__in=named))
        return queryset, False

    def name(self, run: Run) -> str:
        return getattr(run, "chosen", "") or names.generated(run.player)

    def played_by(self, run: Run) -> str:
        if not getattr(run, "chosen", ""):
            return self.name(run)
        page = reverse("admin:games_displayname_change", args=[run.player])
        return format_html('{} (<a href="{}">hide or show this name</a>)', self.name(run), page)

    @admin.display(ordering="milliseconds")
    def time(self, run: Run) -> str:
        return f"{seconds(run.milliseconds)} s"


@admin.register(DisplayName)
class DisplayNameAdmin(Hiding):
    list_display = ["__str__", "generated_name", "changed", "hidden"]
    list_filter = ["hidden"]
    ordering = ["-changed"]
    search_fields = ["name"]
    readonly_fields = ["name", "generated_name", "changed"]
    fields = ["hidden", *readonly_fields]

    def generated_name(self, row: DisplayName) -> str:
        return names.generated(row.player)
