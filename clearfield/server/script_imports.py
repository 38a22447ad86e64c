"""Reads the imports of our JavaScript modules, so that a page can ask for them all at once."""

import posixpath
import re
from functools import cache
from pathlib import Path

from django.contrib.staticfiles.finders import find

__all__ = ["with_imports"]

_IMPORT = re.compile(r'^(?:import |(?:import|export) [^;"]*\bfrom )"(\.[^"]+)";', re.MULTILINE)


@cache
def with_imports(name: str) -> tuple[str, ...]:
    """A module after all that it imports, directly or not. Imports must not form a cycle."""
    imports = [_beside(name, address) for address in _IMPORT.findall(_source(name))]
    return (*dict.fromkeys(each for one in imports for each in with_imports(one)), name)


def _source(name: str) -> str:
    if not (path := find(name)):
        raise ValueError(f"There is no static file named {name}.")
    return Path(path).read_text("utf-8")


def _beside(name: str, address: str) -> str:
    return posixpath.normpath(posixpath.join(posixpath.dirname(name), address))
