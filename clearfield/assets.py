"""Collects, hashes and compresses static files, once for each version of them."""

import hashlib
from pathlib import Path

from django.conf import settings
from django.contrib.staticfiles.finders import get_finders
from django.core.management import call_command


def prepare() -> None:
    stamp = Path(settings.STATIC_ROOT) / ".prepared"
    version = _version()
    if not stamp.exists() or stamp.read_text() != version:
        call_command(
            "collectstatic",
            interactive=False,
            verbosity=0,
            # django-htmx also ships the htmx 4 beta, which no page loads.
            ignore_patterns=["htmx-4*", "htmax-*"],
        )
        stamp.write_text(version)


def _version() -> str:
    files = sorted(
        (name, storage.path(name)) for finder in get_finders() for name, storage in finder.list([])
    )
    digest = hashlib.sha256()
    for name, path in files:
        digest.update(name.encode() + Path(path).read_bytes())
    return digest.hexdigest()
