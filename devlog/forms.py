import re
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict
from typing import Any
from urllib.parse import urlsplit
from weakref import WeakKeyDictionary

from django import forms
from django.conf import settings
from django.core.files import locks
from django.core.files.uploadedfile import UploadedFile
from django.db import transaction

from clearfield.hooks import figures
from clearfield.server import lanes

from . import editing, images, markup, slugs
from .models import SITE_BYLINE, SLUG_LENGTH, Article, Image
from .text import embeds

_BEFORE_FIRST_SAVE = "new"
_Prepared = tuple[str, images.Picture] | str
_prepared: "WeakKeyDictionary[UploadedFile[bytes], _Prepared]" = WeakKeyDictionary()


class TextField(forms.CharField):
    """Browsers count a line end once and send it as two characters."""

    def to_python(self, value: Any) -> str | None:
        text = super().to_python(value.replace("\r\n", "\n") if value else value)
        # Spaces that open the first line may mark it as code.
        return text if text and text.strip() else ""


class ArticleForm(forms.ModelForm[Article]):
    # What the article was when this form was first shown.
    version = forms.CharField(required=False, widget=forms.HiddenInput)
    # The uuid that a new article will get, by which a second save from the same form is known.
    first_save = forms.UUIDField(required=False, widget=forms.HiddenInput)

    class Meta:
        model = Article
        fields = editing.FIELDS
        field_classes = {"summary": TextField, "body": TextField}
        help_texts = {
            "slug": "The end of the address. Empty means the title's words. Old ones redirect.",
            "summary": "Plain text for the index, the feed, the home page and search engines.",
            "body": "Markdown. The line “::embed ADDRESS Title” places a video or a game, "
            "and “::figure name” a figure.",
            "kind": "An article is dated, and listed in the devlog. A page stands alone at /slug/: "
            "link to it under Appearance.",
            "tags": "With commas between them. Each tag gets a page and a feed.",
            "language": "The code of the language that it is written in, such as en, ja or pt-BR.",
            "published_at": "In UTC. Empty means when you publish; a later time schedules it.",
            "featured": "Once published, it takes the place of the article on the home page.",
            "byline": f"Empty means the owner's name. {SITE_BYLINE} stands for the site's name.",
        }
        widgets = {
            "title": forms.TextInput({"dir": "auto"}),
            "slug": forms.TextInput({"dir": "auto"}),
            "tags": forms.TextInput({"dir": "auto", "class": "vLargeTextField"}),
            "summary": forms.Textarea({"rows": 3, "dir": "auto"}),
            "body": forms.Textarea({"rows": 28}),
        }

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.differences: list[editing.Difference] = []
        if self.instance.pk:
            self.initial["version"] = editing.version_of(self.instance)
        else:
            self.initial["first_save"] = self.instance.uuid
        for name in self.fields.keys() & {"slug", "language", "kind"}:
            self.fields[name].required = False
        if isinstance(body := self.fields.get("body"), TextField):
            body.strip = False
        # The admin gives the two halves of this field no labels of their own.
        if isinstance(when := self.fields.get("published_at"), forms.SplitDateTimeField):
            for half, part in zip(when.widget.widgets, ("date", "time"), strict=True):
                half.attrs["aria-label"] = f"Publish at: {part}"

    def clean(self) -> dict[str, Any]:
        super().clean()
        version, first_save = (self.cleaned_data.get(name) for name in ("version", "first_save"))
        if version or (first_save and self.instance.pk):
            self._refuse_if_changed_since(version or _BEFORE_FIRST_SAVE)
        elif first_save and not Article.objects.filter(uuid=first_save).exists():
            self.instance.uuid = first_save
        return self.cleaned_data

    def clean_slug(self) -> str:
        title = self.cleaned_data.get("title", "")
        slug = self.cleaned_data["slug"] or slugs.from_title(title, SLUG_LENGTH)
        if title and not slug:
            raise forms.ValidationError("The title has no letter or digit, so type a slug.")
        return slug

    def clean_kind(self) -> str:
        return str(self.cleaned_data["kind"] or self.instance.kind)

    def clean_language(self) -> str:
        typed: str = self.cleaned_data["language"]
        return typed.replace("_", "-") or self.instance.language

    @transaction.atomic  # within the admin's own, which holds the lock until it has saved
    def _refuse_if_changed_since(self, version: str) -> None:
        saved = Article.objects.select_for_update().filter(pk=self.instance.pk).first()
        present = editing.version_of(saved) if saved else ""
        if version == present:
            return
        # The owner has now been told, so the next save is meant.
        self.data = self.data.copy()  # type: ignore[attr-defined]
        self.data["version"] = present
        if saved is None:
            raise forms.ValidationError(
                "This article was deleted while you were editing it. "
                "Save again to keep your text as a new article."
            )
        posted = self.cleaned_data
        if not posted.get("published_at") and posted.get("status") == saved.status == "published":
            posted["published_at"] = saved.published_at
        # A save that is sent again, because its answer was lost, differs in nothing.
        self.differences = editing.differences(saved, posted)
        if self.differences and version == _BEFORE_FIRST_SAVE:
            raise forms.ValidationError(
                "This article was saved already, but not with the changes shown below. "
                "Save again to keep them."
            )
        if self.differences:
            raise forms.ValidationError(
                "This article was saved from elsewhere while you were editing it, so your text is "
                "not saved yet. Copy what you want to keep into the form, then save again."
            )

    def clean_body(self) -> str:
        body: str = self.cleaned_data["body"]
        document = markup.render(body)
        problems = [
            *_figure_problems(document.figures),
            *_image_problems(document.images),
            *_link_problems(document.links),
            *filter(None, map(embeds.problem_with, document.embeds)),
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


def prepare(file: "UploadedFile[bytes]") -> _Prepared:
    """An upload's name and picture, or why it is refused. The work is done once for a file."""
    if file not in _prepared:
        _prepared[file] = _prepare(file)
    return _prepared[file]


def _prepare(file: "UploadedFile[bytes]") -> _Prepared:
    if (file.size or 0) > images.MAX_BYTES:
        return f"The limit for an image is {images.MAX_BYTES // 2**20} MB."
    try:
        with _only_image_at_work():
            picture = images.for_the_web(file.read())
        return images.name_for(picture.content), picture
    except ValueError as error:
        return str(error)


@contextmanager
def _only_image_at_work() -> Iterator[None]:
    """A large photo takes half of a small machine's memory, so all workers share one turn."""
    lanes.step_aside(lanes.LONG)
    with open(settings.DATA_DIR / "images.lock", "w") as lock:
        locks.lock(lock, locks.LOCK_EX)
        yield


class ImageForm(forms.ModelForm[Image]):
    file = forms.FileField(
        help_text=f"PNG, JPEG, GIF, WebP, AVIF or HEIC, up to {images.MAX_BYTES // 2**20} MB.",
        widget=forms.FileInput({"accept": "image/*,.heic,.heif"}),
    )

    class Meta:
        model = Image
        fields = ["description"]

    def clean_file(self) -> "UploadedFile[bytes]":
        file: UploadedFile[bytes] = self.cleaned_data["file"]
        prepared = prepare(file)
        if isinstance(prepared, str):
            raise forms.ValidationError(prepared)
        name, picture = prepared
        # The same file again is the same image, and keeps its address.
        known = Image.objects.filter(name=name).first()
        self.instance = known or Image(name=name, **asdict(picture))
        return file

    def clean(self) -> dict[str, Any]:
        description = self.cleaned_data.get("description") or self.instance.description
        return self.cleaned_data | {"description": description}
