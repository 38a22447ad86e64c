"""Figures that an article can place by name. Apps fill this in `ready()`."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from django.http import HttpRequest
from django.templatetags.static import static
from django.utils.html import format_html_join
from django.utils.safestring import SafeString

from clearfield.templatetags.scripts import script


@dataclass(frozen=True)
class Figure:
    render: Callable[[HttpRequest], str]  # trusted HTML, made on each request
    describe: Callable[[], str]  # trusted HTML that needs no style, script or form: for feeds
    styles: tuple[str, ...] = ()  # static paths
    scripts: tuple[str, ...] = ()


registry: dict[str, Figure] = {}


def register(name: str, figure: Figure) -> None:
    registry[name] = figure


def assets(names: Iterable[str]) -> SafeString:
    """The tags that a page's head needs for these figures, each once."""
    figures = [registry[name] for name in names if name in registry]
    styles = dict.fromkeys(static(path) for figure in figures for path in figure.styles)
    links = format_html_join("", '<link rel="stylesheet" href="{}">', zip(styles))
    return links + script(*(path for figure in figures for path in figure.scripts))
