"""A made-up language, longer than English and accented, that shows which words are unmarked.

    python -m tests.support.pseudo DATA_DIR

puts it in a site's data directory. The site then speaks it to a browser that asks for `en-xa`.
"""

import os
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from string import ascii_letters

from babel.messages import pofile

from .server import ROOT

CODE = "en-xa"
DOMAINS = ("django", "djangojs")
SOURCES = ("accounts", "clearfield", "comments", "devlog", "games", "templates")
_ACCENTED = str.maketrans(ascii_letters, "åƀçđéƒĝĥîĵķļɱñöþǫŕšţûṽŵẋýžÅƁÇĐÉƑĜĤÎĴĶĻṀÑÖÞǪŔŠŢÛṼŴẊÝŽ")
_NOT_WORDS = re.compile(r"(%\(\w+\)[sd]|%[%sd]|\{\w*\}|<[^>]*>|&#?\w+;)")


def accented(text):
    """Each vowel is doubled, which makes a text about a third longer, as German is."""
    parts = _NOT_WORDS.split(text)
    parts[::2] = [re.sub("[aeiou]", r"\g<0>\g<0>", it).translate(_ACCENTED) for it in parts[::2]]
    return "".join(parts)


def extract():
    """{domain: a catalogue of every message in the source}, by Django's `makemessages`."""
    with tempfile.TemporaryDirectory() as copy:
        for folder in SOURCES:
            junk = shutil.ignore_patterns("__pycache__", "migrations")
            shutil.copytree(ROOT / folder, Path(copy, folder), ignore=junk)
        Path(copy, "locale").mkdir()
        found = {}
        for domain in DOMAINS:
            command = ["-m", "django", "makemessages", "-l", "en_XA", "-d", domain, "-v", "0"]
            subprocess.run([sys.executable, *command], cwd=copy, env=_no_settings(), check=True)
            text = Path(copy, f"locale/en_XA/LC_MESSAGES/{domain}.po").read_text()
            text = text.replace("INTEGER; plural=EXPRESSION", "2; plural=(n != 1)")
            found[domain] = pofile.read_po(text.splitlines(), locale="en")
        return found


def _no_settings():
    return {"PATH": os.environ["PATH"]}


def install(data_dir, catalogues):
    folder = Path(data_dir, "locale/en_XA/LC_MESSAGES")
    folder.mkdir(parents=True, exist_ok=True)
    for domain, catalogue in catalogues.items():
        for message in catalogue:
            if message.id:
                plural = message.pluralizable
                message.string = (
                    tuple(map(accented, message.id)) if plural else accented(message.id)
                )
                message.flags.discard("fuzzy")
        with (folder / f"{domain}.po").open("wb") as file:
            pofile.write_po(file, catalogue)


if __name__ == "__main__":
    install(sys.argv[1], extract())
