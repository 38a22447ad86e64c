"""What a practice board's form sends besides its moves."""

from django import forms
from django.utils.http import url_has_allowed_host_and_scheme
from django.utils.translation import gettext_lazy, gettext_noop

__all__ = ["MAX_ADDRESS", "OFF_SITE", "PracticeForm", "is_local"]

MAX_ADDRESS = 2000
OFF_SITE = gettext_noop("A practice board must be on a page of this site, such as Tips.")


def is_local(page: str) -> bool:
    on_site = page.startswith("/") and url_has_allowed_host_and_scheme(page, allowed_hosts=None)
    return on_site and len(page) <= MAX_ADDRESS and page.isprintable()


class PracticeForm(forms.Form):
    do = forms.ChoiceField(
        choices=[(name, name) for name in ("reset", "mode", "shortcut")],
        required=False,
        error_messages={"invalid_choice": gettext_lazy("That button is not on a practice board.")},
    )
    state = forms.CharField(required=False)
    mode = forms.CharField(required=False)
    page = forms.CharField(
        required=False,
        strip=False,
        error_messages={"null_characters_not_allowed": gettext_lazy(OFF_SITE)},
    )
