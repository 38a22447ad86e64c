"""What the owner has chosen in the admin.

Each whole page reads the one row, so a change shows at once on every worker and instance.
A move draws no header or footer, and reads nothing.
"""

from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache

from django.db import connection
from django.urls import reverse

from clearfield.models import Appearance
from clearfield.server.logs import DATABASE_FAILURES

from . import colours, links, logos

__all__: list[str] = []

_FRAME = "#17543f"  # --frame in site.css
# Plain SQL, because the ORM would take several times as long to build it as it takes to run.
_READ = "SELECT tagline, accent, logo_version, menu_links, footer_links FROM clearfield_appearance"


@dataclass(frozen=True)
class Chosen:
    tagline: str = ""
    accent: str = ""
    logo_version: str = ""
    menu_links: tuple[links.Link, ...] = ()
    footer_links: tuple[links.Link, ...] = ()
    frame: str = _FRAME
    css: str = ""

    @property
    def icons(self) -> dict[str, str]:
        """Each icon's address. Empty where there is no logo."""
        return _icon_addresses(self.logo_version) if self.logo_version else {}


_last_read = Chosen()


def now() -> Chosen:
    """A page that needs the database for nothing else is still shown while it is down."""
    global _last_read
    with suppress(*DATABASE_FAILURES):
        _last_read = _from_row(*row) if (row := _row()) else Chosen()
    return _last_read


def last_read() -> Chosen:
    """For error pages, which must not wait for the database."""
    return _last_read


@lru_cache(maxsize=len(logos.ICONS))
def icon(version: str, name: str) -> bytes:
    """Raises `Appearance.DoesNotExist` if that is not the logo's version."""
    return logos.icon(bytes(Appearance.objects.get(logo_version=version).logo), name)


def _row() -> tuple[str, ...] | None:
    with connection.cursor() as cursor:
        cursor.execute(_READ)
        return cursor.fetchone()  # type: ignore[no-any-return]


@lru_cache(maxsize=1)
def _from_row(tagline: str, accent: str, logo_version: str, menu: str, footer: str) -> Chosen:
    frame = colours.light(accent).frame if accent else _FRAME
    css = colours.stylesheet(accent) if accent else ""
    return Chosen(tagline, accent, logo_version, links.read(menu), links.read(footer), frame, css)


@lru_cache(maxsize=1)
def _icon_addresses(version: str) -> dict[str, str]:
    return {name: f"{reverse('own-icon', args=[name])}?v={version}" for name in logos.ICONS}
