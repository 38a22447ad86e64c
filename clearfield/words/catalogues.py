"""Finds the `.po` catalogues, and compiles them with no need for GNU gettext.

Settings import this, so it reads none of them.
"""

import hashlib
import os
import sys
import tempfile
from collections.abc import Sequence
from pathlib import Path

from django.utils.translation import to_language

__all__: list[str] = []


def languages(folders: Sequence[Path]) -> list[tuple[str, str]]:
    """English, then each language that has a catalogue, with its name in its own script."""
    codes = sorted({to_language(name.parts[0]) for name in _sources(folders)} - {"en"})
    return [(code, _own_name(code)) for code in ["en", *codes]]


def version(folders: Sequence[Path]) -> str:
    digest = hashlib.sha256()
    for name, files in sorted(_sources(folders).items()):
        digest.update(bytes(name) + b"".join(file.read_bytes() for file in files))
    return digest.hexdigest()[:12]


def compile_into(target: Path, folders: Sequence[Path]) -> None:
    """Once for each version of the catalogues. A later folder corrects an earlier one."""
    if target.exists():
        return
    target.parent.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory(dir=target.parent) as scratch:
        draft = Path(scratch, "draft")
        draft.mkdir()
        for name, files in _sources(folders).items():
            _compile(files, draft / name.with_suffix(".mo"))
        try:
            os.rename(draft, target)
        except OSError:
            if not target.exists():  # otherwise another process has just done the same
                raise


def _compile(files: list[Path], target: Path) -> None:
    from babel.messages import Catalog, mofile, pofile

    def read(file: Path) -> Catalog:
        try:
            with file.open("rb") as text:
                return pofile.read_po(text, ignore_obsolete=True, abort_invalid=True)
        except (pofile.PoFileError, ValueError) as error:
            sys.exit(f"The catalogue {file} cannot be read: {error}")

    catalogue, *corrections = map(read, files)
    catalogue.fuzzy = False
    for message in (message for each in corrections for message in each):
        if message.id and _is_translated(message.string) and not message.fuzzy:
            catalogue.delete(message.id, message.context)
            catalogue[message.id] = message
    # Babel would fill an empty plural with English, under this language's rule for plurals.
    for message in list(catalogue):
        if message.id and not _is_translated(message.string):
            catalogue.delete(message.id, message.context)
    target.parent.mkdir(parents=True, exist_ok=True)
    with target.open("wb") as compiled:
        mofile.write_mo(compiled, catalogue)


def _is_translated(text: str | Sequence[str] | None) -> bool:
    return bool(text and all(text))


def _sources(folders: Sequence[Path]) -> dict[Path, list[Path]]:
    """Such as `ru/LC_MESSAGES/django.po`, with each folder's file of that name."""
    found: dict[Path, list[Path]] = {}
    for folder in folders:
        for file in sorted(folder.glob("*/LC_MESSAGES/*.po")):
            found.setdefault(file.relative_to(folder), []).append(file)
    return found


def _own_name(code: str) -> str:
    from django.conf.locale import LANG_INFO

    name = str(LANG_INFO.get(code, {}).get("name_local", code))
    return name[0].upper() + name[1:]
