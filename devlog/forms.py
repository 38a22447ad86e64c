import re
from collections import Counter
from collections.abc import Iterator
from typing import Any
from urllib.parse import urlsplit

from django import forms
from django.conf import settings
from django.core.files.uploadedfile import UploadedFile

from clearfield import figures

from . import images, markup
from .models import SITE_BYLINE, Article, Image


class TextField(forms.CharField):
    """Browsers count a line end once and send it as two characters."""

    def to_python(self, value: Any) -> str | None:
        text = super().to_python(value.replace("\r\n", "\n") if value else value)
        # Spaces that open the first line may mark it as code.
        return text if text and text.strip() else ""


class ArticleForm(forms.ModelForm[Article]):
    class Meta:
        model = Article
        fields = [
            "title",
            "slug",
            "summary",
            "body",
            "status",
            "published_at",
            "featured",
            "byline",
        ]
        field_classes = {"summary": TextField, "body": TextField}
        help_texts = {
            "slug": "The article's address is /devlog/slug/. An earlier slug redirects to it.",
            "summary": "Plain text for the index, the feed, the home page and search engines.",
            "body": "Markdown. A line such as “::figure name” places a figure.",
            "published_at": "In UTC. Empty means when you publish; a later time schedules it.",
            "featured": "Once it is out, show it on the home page in place of the article there.",
            "byline": f"Empty means the owner's name. {SITE_BYLINE} stands for the site's name.",
        }
        widgets = {
            "summary": forms.Textarea({"rows": 3}),
            "body": forms.Textarea({"rows": 28}),
        }

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        if isinstance(body := self.fields.get("body"), TextField):
            body.strip = False
        # The admin gives the two halves of this field no labels of their own.
        if isinstance(when := self.fields.get("published_at"), forms.SplitDateTimeField):
            for half, part in zip(when.widget.widgets, ("date", "time"), strict=True):
                half.attrs["aria-label"] = f"Publish at: {part}"

    def clean_body(self) -> str:
        body: str = self.cleaned_data["body"]
        document = markup.render(body)
        problems = [
            *_figure_problems(document.figures),
            *_image_problems(document.images),
            *_link_problems(document.links),
        ]
        if problems:
            raise forms.ValidationError(problems)
        return body


def _figure_problems(names: list[str]) -> Iterator[str]:
    known = ", ".join(sorted(figures.registry)) or "none"
    for name, times in Counter(names).items():
        if name not in figures.registry:
            yield f"There is no figure named “{name}”. The site's figures: {known}."
        elif times > 1:
            yield f"The figure “{name}” is placed {times} times. A page can hold it once."


def _image_problems(addresses: list[str]) -> Iterator[str]:
    """Catch now what a reader would see as a broken image."""
    uploaded = {image.get_absolute_url() for image in Image.objects.only("name")}
    for address in dict.fromkeys(addresses):
        path = address.removeprefix(settings.PUBLIC_URL)
        if path in uploaded or path.startswith(settings.STATIC_URL):
            continue
        if urlsplit(path).scheme or path.startswith("//"):
            yield f"Pages load images from this site only. Upload {address[:80]} instead."
        else:
            yield f"No uploaded image has the address “{address[:80]}”."


def _link_problems(addresses: list[str]) -> Iterator[str]:
    for address in dict.fromkeys(addresses):
        # The editor's Link button types https:// for an address to follow.
        if re.match(r"https?://($|https?:)|$", address):
            yield f"The link to “{address[:80]}” needs one whole address."
        elif re.match(r"[\w-]+(\.[\w-]+)+($|[/?#])", address):
            yield f"The link to “{address[:80]}” leads nowhere. Begin it with https:// or /."


class ImageForm(forms.ModelForm[Image]):
    file = forms.FileField(
        help_text=f"PNG, JPEG, GIF, WebP or AVIF, up to {images.MAX_BYTES // 2**20} MB.",
        widget=forms.FileInput({"accept": ",".join(kind for kind, _ in images.FORMATS.values())}),
    )

    class Meta:
        model = Image
        fields = ["description"]

    def clean_file(self) -> "UploadedFile[bytes]":
        file: UploadedFile[bytes] = self.cleaned_data["file"]
        if (file.size or 0) > images.MAX_BYTES:
            raise forms.ValidationError(
                f"The limit for an image is {images.MAX_BYTES // 2**20} MB."
            )
        content = file.read()
        try:
            name = images.name_for(content)
        except ValueError as error:
            raise forms.ValidationError(str(error)) from None
        # The same file again is the same image, and keeps its address.
        self.instance = Image.objects.filter(name=name).first() or Image(name=name, content=content)
        return file

    def clean(self) -> dict[str, Any]:
        description = self.cleaned_data.get("description") or self.instance.description
        return self.cleaned_data | {"description": description}
