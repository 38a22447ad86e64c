from django.contrib import admin
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.template.loader import render_to_string

from .appearance import chosen, colours
from .appearance.forms import AppearanceForm
from .models import Appearance

__all__: list[str] = []


@admin.register(Appearance)
class AppearanceAdmin(admin.ModelAdmin[Appearance]):
    """There is one row, so its form takes the place of the list."""

    form = AppearanceForm
    readonly_fields = ["shown_as"]
    fields = [
        "shown_as",
        "tagline",
        "accent",
        "new_logo",
        "remove_logo",
        "menu_links",
        "footer_links",
    ]

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Appearance | None = None) -> bool:
        return False

    def has_view_permission(self, request: HttpRequest, obj: Appearance | None = None) -> bool:
        """Whoever may only look can look at the site."""
        return self.has_change_permission(request, obj)

    def changelist_view(self, request: HttpRequest, extra_context: object = None) -> HttpResponse:
        if not self.has_change_permission(request):
            raise PermissionDenied
        row = Appearance.objects.get_or_create(pk=1)[0]
        return redirect("admin:clearfield_appearance_change", row.pk)

    @admin.display(description="As saved")
    def shown_as(self, row: Appearance) -> str:
        own = chosen.now()
        themes = [colours.light(own.accent), colours.dark(own.accent)] if own.accent else []
        return render_to_string("admin/clearfield/shown_as.html", {"own": own, "themes": themes})
