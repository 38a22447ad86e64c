"""The owner decides what stands in the tables, but can never change a result."""

from collections.abc import Callable
from functools import partial
from typing import Any

from django.contrib import admin, messages
from django.db import transaction
from django.db.models import OuterRef, Q, QuerySet, Subquery
from django.http import HttpRequest
from django.template.defaultfilters import pluralize
from django.urls import reverse
from django.utils.html import format_html, format_html_join

from clearfield.server.long_work import run_gently

from .models import Ban, DisplayName, Run, Speed
from .scores import moderation, names
from .scores.figures import seconds
from .scores.tables import why_unranked


def _term(typed: str) -> str:
    """Always one phrase, so the quotation marks that the admin's other lists need are dropped."""
    return " ".join(typed.split()).strip('"')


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


class QueueFilter(admin.SimpleListFilter):
    title, parameter_name = "moderation", "queue"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, str]]:
        return [("waiting", "Waiting for you"), ("banned", "Player out of the tables")]

    def queryset(self, request: HttpRequest, queryset: QuerySet[Any]) -> QuerySet[Any]:
        if self.value() == "banned":
            return queryset.filter(player__in=Ban.objects.values("player"))
        return moderation.waiting(queryset) if self.value() == "waiting" else queryset


@admin.register(Run)
class RunAdmin(Hiding):
    actions = ["pass_wins", "hide", "unhide", "ban", "lift_ban"]
    change_form_template = "admin/games/run_form.html"
    list_display = ["name", "level", "result", "time", "pace", "begun", "more"]
    list_filter = [QueueFilter, "hidden", "level", "no_guess", "outcome", "origin", "assisted"]
    ordering = ["-started"]
    search_fields = ["id"]
    search_help_text = "A run’s address or id, or a player’s name, chosen or generated."
    # No layout and no moves: the owner plays the daily board too.
    readonly_fields = [
        *("played_by", "in_the_tables", "level", "no_guess", "origin", "day", "assisted"),
        *("outcome", "score", "time", "pace", "clicks", "started", "ended"),
    ]
    fields = ["hidden", *readonly_fields]

    class Media:
        css = {"all": ["games/admin.css"]}

    def get_queryset(self, request: HttpRequest) -> QuerySet[Run]:
        chosen = DisplayName.objects.filter(player=OuterRef("player")).values("name")
        return Run.objects.brief().annotate(chosen=Subquery(chosen))

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[Run], search_term: str
    ) -> tuple[QuerySet[Run], bool]:
        if term := _term(search_term):
            named = DisplayName.objects.filter(name__icontains=term).values("player")
            # Apart, so that each of the three uses its own index.
            ways = Q(player__in=named), Q(name_code__in=names.codes_for(term))
            found = Run.objects.filter(pk__in=term.split("/")).values("pk")  # an id, or an address
            found = found.union(*(Run.objects.filter(way).values("pk") for way in ways), all=True)
            queryset = queryset.filter(pk__in=found)
        return queryset, False

    @admin.action(description="Pass selected wins into the tables", permissions=["change"])
    def pass_wins(self, request: HttpRequest, selected: QuerySet[Run]) -> None:
        held = list(moderation.waiting(selected).values_list("pk", flat=True))
        kept_out = selected.filter(speed=Speed.HELD).count() - len(held)
        run_gently(partial(moderation.pass_win, key) for key in held)
        self.message_user(request, f"{len(held)} held win{pluralize(len(held))} passed.")
        if kept_out:
            why = "First unhide the run, or put its player back in the tables."
            self.message_user(request, f"{kept_out} not passed. {why}", messages.WARNING)

    @admin.action(description="Take their players out of all tables", permissions=["change"])
    def ban(self, request: HttpRequest, selected: QuerySet[Run]) -> None:
        self._for_players(request, selected, moderation.ban, "taken out of all tables")

    @admin.action(description="Put their players back in the tables", permissions=["change"])
    def lift_ban(self, request: HttpRequest, selected: QuerySet[Run]) -> None:
        self._for_players(request, selected, moderation.lift_ban, "put back in the tables")

    def _for_players(
        self, request: HttpRequest, selected: QuerySet[Run], act: Callable[[str], None], done: str
    ) -> None:
        players = set(selected.values_list("player", flat=True))
        run_gently(partial(act, player) for player in players)
        self.message_user(request, f"{len(players)} player{pluralize(len(players))} {done}.")

    def name(self, run: Run) -> str:
        return getattr(run, "chosen", "") or names.generated(run.player)

    def played_by(self, run: Run) -> str:
        links = [(self._runs_url(run), "all their runs")]
        if getattr(run, "chosen", ""):
            page = reverse("admin:games_displayname_change", args=[run.player])
            links.append((page, "hide or show this name"))
        listed = format_html_join(", ", '<a href="{}">{}</a>', links)
        return format_html("<bdi>{}</bdi> ({})", self.name(run), listed)

    def in_the_tables(self, run: Run) -> str:
        reason = why_unranked(run)
        return f"No. {reason}" if reason else "Yes, where it is its player’s best."

    @admin.display(ordering="outcome")
    def result(self, run: Run) -> str:
        marks = {"held": run.held, "hidden": run.hidden, "player out": run.banned}
        return ", ".join([run.ending, *(mark for mark, applies in marks.items() if applies)])

    @admin.display(ordering="milliseconds")
    def time(self, run: Run) -> str:
        return f"{seconds(run.milliseconds)}\N{NO-BREAK SPACE}s"

    @admin.display(description="started", ordering="started")
    def begun(self, run: Run) -> str:
        return f"{run.started:%Y-%m-%d %H:%M}"

    @admin.display(description="3BV/s")
    def pace(self, run: Run) -> str | None:
        # With the time it gives the 3BV, so a sealed board shows it only for a win to be judged.
        speed = run.bbbv_a_second if run.won and (run.held or not run.sealed) else None
        return None if speed is None else f"{speed:,.1f}"

    @admin.display(description="player")
    def more(self, run: Run) -> str:
        return format_html('<a href="{}">All&nbsp;runs</a>', self._runs_url(run))

    def _runs_url(self, run: Run) -> str:
        return reverse("admin:games_run_changelist", query={"player": run.player})


@admin.register(DisplayName)
class DisplayNameAdmin(Hiding):
    list_display = ["__str__", "generated_name", "changed", "hidden"]
    list_filter = ["hidden"]
    ordering = ["-changed"]
    search_fields = ["name"]
    readonly_fields = ["name", "generated_name", "changed"]
    fields = ["hidden", *readonly_fields]

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[DisplayName], search_term: str
    ) -> tuple[QuerySet[DisplayName], bool]:
        """Also by the generated name, which the tables show in place of a hidden one."""
        chosen, _ = super().get_search_results(request, queryset, search_term)
        runs = Run.objects.filter(name_code__in=names.codes_for(_term(search_term)))
        return chosen | queryset.filter(player__in=runs.values("player")), False

    def generated_name(self, row: DisplayName) -> str:
        return names.generated(row.player)
