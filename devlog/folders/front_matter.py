"""The settings at the top of a Markdown file: YAML, TOML or JSON."""

import json
import re
import tomllib
from contextlib import suppress
from datetime import UTC, datetime, tzinfo
from typing import Any

import yaml
from django.utils.dateparse import parse_datetime

__all__: list[str] = []

_FENCED = re.compile(r"\s*(---|\+\+\+)[ \t]*\n(.*?)^(?:\1|\.\.\.)[ \t]*$\n?", re.DOTALL | re.M)
# With the month in words. 01/02/2024 is not here, since it could be either of two days.
_WORDED_DAYS = ("%d %b %Y", "%d %B %Y", "%b %d %Y", "%B %d %Y")


class Settings:
    """Names are in any letter case, as in Hugo. A wrong value raises ValueError."""

    def __init__(self, values: object) -> None:
        if not isinstance(values, dict):
            raise ValueError("its front matter is not a list of names and values")
        self.values = {str(name).lower(): value for name, value in values.items()}

    def get(self, *names: str) -> Any:
        found = (self.values.get(name) for name in names)
        return next((each for each in found if each not in (None, "", "~", "null", [])), None)

    def texts(self, *names: str) -> list[str]:
        found = self.get(*names)
        items = found if isinstance(found, list) else [found]
        # Themes nest these, as in `author: {name: …}` and `cover: {image: …}`.
        flat = (
            Settings(each).get("name", "image", "path", "src") if isinstance(each, dict) else each
            for each in items
        )
        return [str(each).strip() for each in flat if not isinstance(each, list | dict | None)]

    def text(self, *names: str) -> str:
        return ", ".join(self.texts(*names))

    def flag(self, name: str, default: bool = False) -> bool:
        word = self.text(name).lower()
        if word not in ("", "true", "yes", "on", "1", "false", "no", "off", "0"):
            raise ValueError(f"“{name}” must be true or false, not “{word[:40]}”")
        return word in ("true", "yes", "on", "1") if word else default

    def time(self, *names: str, zone: tzinfo = UTC) -> datetime | None:
        return time_in(text, zone) if (text := self.text(*names)) else None


def time_in(text: str, zone: tzinfo) -> datetime:
    exact = re.sub(r"^(\d{4})/(\d\d?)/", r"\1-\2-", re.sub(r" ?(UTC|GMT)$", "Z", text))
    if ":" not in text:
        zone = UTC  # in which the site shows dates, so that a day with no time stays that day
    with suppress(ValueError, OverflowError):
        if found := parse_datetime(exact) or parse_datetime(f"{exact} 0:0") or _worded(text):
            return found.replace(tzinfo=found.tzinfo or zone).astimezone(UTC)
    raise ValueError(f"the date “{text[:40]}” cannot be read; write it like 2024-01-31 18:30")


def _worded(text: str) -> datetime | None:
    for form in _WORDED_DAYS:
        with suppress(ValueError):
            return datetime.strptime(text.replace(",", ""), form)
    return None


def split(text: str) -> tuple[Settings | None, str]:
    """A file's front matter, if it has any, and the rest."""
    if found := _FENCED.match(text):
        # With the lines before it, so that a parser's message gives the line in the file.
        inside = "\n" * text.count("\n", 0, found.start(2)) + found[2]
        return parse(inside, is_toml=found[1] == "+++"), text[found.end() :]
    if re.match(r"\s*(---|\+\+\+)[ \t]*\n", text):
        raise ValueError("its front matter has no closing line")
    if re.match(r'\{\s*"', text):
        values, end = json.JSONDecoder().raw_decode(text)
        return Settings(values), text[end:]
    return None, text


def parse(text: str, is_toml: bool) -> Settings:
    try:
        # BaseLoader leaves every value as text, so the title "No" and the tag "1.10" stay as typed.
        return Settings(tomllib.loads(text) if is_toml else yaml.load(text, yaml.BaseLoader) or {})
    except (tomllib.TOMLDecodeError, yaml.YAMLError, RecursionError) as error:
        cause = str(error).partition("\n")[0]
        if isinstance(error, yaml.MarkedYAMLError) and error.problem_mark:
            cause = f"{error.problem}, on line {error.problem_mark.line + 1}"
        raise ValueError(f"its front matter cannot be read: {cause}") from error


def as_yaml(values: object) -> str:
    return yaml.safe_dump(values, allow_unicode=True, sort_keys=False, width=1000)
