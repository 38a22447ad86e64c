"""Collects, minifies, hashes and compresses static files, once for each version of them."""

import hashlib
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import rcssmin
import rjsmin
from django.conf import settings
from django.contrib.staticfiles.finders import get_finders
from django.core.management import call_command
from whitenoise.storage import CompressedManifestStaticFilesStorage

# No page loads these, and they are most of the work: the htmx 4 beta, htmx extensions,
# translations, and the readable copies of minified libraries.
UNUSED = [
    "django_htmx/ext/*",
    "htmx-4*",
    "htmax-*",
    "htmx-2.js",
    "admin/js/vendor/select2/i18n/[!e]*",
    "jquery.js",
    "select2.full.js",
    "xregexp.js",
]

_THIRD_PARTY = ("admin/", "django_htmx/")
_MINIFIERS = {".css": rcssmin.cssmin, ".js": rjsmin.jsmin}


class MinifyingStorage(CompressedManifestStaticFilesStorage):  # type: ignore[misc]
    """Minifies before it hashes, and points each import at the hashed name."""

    support_js_module_import_aggregation = True

    def post_process(
        self, paths: dict[str, Any], dry_run: bool = False, **options: Any
    ) -> Iterator[Any]:
        for name, (source, path) in {} if dry_run else paths.items():
            if is_minified(name):
                text = Path(source.path(path)).read_text("utf-8")
                copy = Path(self.path(name))
                copy.unlink()  # `collectstatic --link` makes it a link to the source
                copy.write_text(minify(name, text), "utf-8")
                paths[name] = self, name
        yield from super().post_process(paths, dry_run=dry_run, **options)


def is_minified(name: str) -> bool:
    return Path(name).suffix in _MINIFIERS and not name.startswith(_THIRD_PARTY)


def minify(name: str, text: str) -> str:
    """rjsmin would spoil a template literal inside another, so a test forbids those."""
    return str(_MINIFIERS[Path(name).suffix](text))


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
    digest = hashlib.sha256(f"{rjsmin.__version__} {rcssmin.__version__}".encode())
    for name, path in sorted(_sources().items()):
        digest.update(name.encode() + Path(path).read_bytes())
    return digest.hexdigest()
