"""Collects, hashes and compresses static files, once for each version of them."""

import hashlib
from pathlib import Path

from django.conf import settings
from django.contrib.staticfiles.finders import get_finders
from django.core.management import call_command

# No page loads these, and they are most of the work: the htmx 4 beta, translations, and the
# readable copies of minified libraries.
UNUSED = [
    "htmx-4*",
    "htmax-*",
    "htmx-2.js",
    "admin/js/vendor/select2/i18n/[!e]*",
    "jquery.js",
    "select2.full.js",
    "xregexp.js",
]


def prepare() -> None:
    stamp = Path(settings.STATIC_ROOT) / ".prepared"
    version = _version()
    if not stamp.exists() or stamp.read_text() != version:
        stamp.unlink(missing_ok=True)
        # collectstatic goes by dates, which a downgrade or a copied folder makes wrong. Hashed
        # files stay, for pages that were opened before the upgrade.
        for name in _sources():
            (stamp.parent / name).unlink(missing_ok=True)
        call_command("collectstatic", interactive=False, verbosity=0, ignore_patterns=UNUSED)
        stamp.write_text(version)


def _sources() -> dict[str, str]:
    return {
        name: storage.path(name)
        for finder in get_finders()
        for name, storage in finder.list(UNUSED)
    }


def _version() -> str:
    digest = hashlib.sha256()
    for name, path in sorted(_sources().items()):
        digest.update(name.encode() + Path(path).read_bytes())
    return digest.hexdigest()
