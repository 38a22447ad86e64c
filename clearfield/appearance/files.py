"""The files that an owner may put in the data directory. They are read for each page."""

import hashlib
import logging
from functools import cache

from django.conf import settings

from clearfield.config import CUSTOM_FOLDER

from .chosen import Chosen

__all__: list[str] = []

logger = logging.getLogger(__name__)


def read(name: str) -> str:
    path = f"{settings.DATA_DIR}/{CUSTOM_FOLDER}/{name}"
    try:
        with open(path, encoding="utf-8-sig") as file:
            return file.read()
    except FileNotFoundError:
        pass
    except OSError as error:
        _warn_once(f"{path} is left out of the pages: {error.strerror}.")
    except UnicodeError:
        _warn_once(f"{path} is left out of the pages: it must be saved as UTF-8.")
    return ""


def stylesheets(chosen: Chosen) -> dict[str, str]:
    """By name, in the order in which a page loads them. Empty ones are left out."""
    sheets = {"colours": chosen.css, "extra": read("extra.css")}
    return {name: text for name, text in sheets.items() if text}


def version(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:12]


@cache
def _warn_once(message: str) -> None:
    logger.warning("%s", message)
