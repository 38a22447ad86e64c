from contextlib import suppress
from typing import Any

from django import forms
from PIL import ImageColor

from clearfield.models import Appearance

from . import files, links, logos

__all__: list[str] = []


class AppearanceForm(forms.ModelForm[Appearance]):
    accent = forms.CharField(
        label="Accent colour",
        required=False,
        max_length=40,
        help_text="Such as #7a3cc8, or teal. It is made darker or lighter where text needs that.",
    )
    new_logo = forms.FileField(
        required=False,
        help_text="A square picture works best, 512 pixels wide or more. "
        "It also becomes the site’s icons, and goes on preview pictures.",
        widget=forms.FileInput({"accept": "image/*"}),
    )
    remove_logo = forms.BooleanField(required=False)

    class Meta:
        model = Appearance
        fields = ["tagline", "accent", "menu_links", "footer_links"]
        help_texts = {
            "tagline": "One line about your site, for its header, its footer and search engines.",
            "menu_links": "One to a line: words, then an address. For example: About me /about/",
            "footer_links": "In the same way. For example: My games https://example.org/games",
        }
        widgets = {
            "tagline": forms.TextInput({"class": "vLargeTextField", "dir": "auto"}),
            "menu_links": forms.Textarea({"rows": 4}),
            "footer_links": forms.Textarea({"rows": 4}),
        }

    def clean_accent(self) -> str:
        if not (typed := self.cleaned_data["accent"]):
            return ""
        for spelling in (typed, f"#{typed}"):
            with suppress(ValueError):
                return "#" + bytes(ImageColor.getrgb(spelling)[:3]).hex()
        raise forms.ValidationError(f"“{typed}” is not a colour. Write one such as #7a3cc8.")

    def clean_new_logo(self) -> bytes:
        upload = self.cleaned_data["new_logo"]
        try:
            return logos.tile(upload) if upload else b""
        except ValueError as error:
            raise forms.ValidationError(str(error)) from error

    def clean_menu_links(self) -> str:
        return links.tidy(self.cleaned_data["menu_links"])

    def clean_footer_links(self) -> str:
        return links.tidy(self.cleaned_data["footer_links"])

    def clean(self) -> dict[str, Any]:
        if self.errors and self.cleaned_data.get("new_logo"):
            # A browser empties the field when the form is shown again.
            self.add_error("new_logo", "The logo was not saved either. Choose it again.")
        return self.cleaned_data

    def save(self, commit: bool = True) -> Appearance:
        if (logo := self.cleaned_data["new_logo"]) or self.cleaned_data["remove_logo"]:
            self.instance.logo = logo
            self.instance.logo_version = files.version(logo) if logo else ""
        return super().save(commit)
