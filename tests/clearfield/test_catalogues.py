"""The catalogues against the source, and the source against what a catalogue can hold."""

import re
from functools import cache

import pytest
from babel.messages import pofile
from django.template.base import Lexer, TokenType

from tests.support import pseudo
from tests.support.server import ROOT
from tests.support.web import Html

FILES = sorted((ROOT / "locale").glob("*/LC_MESSAGES/*.po"))
OWNERS_PAGES = ("admin", "dashboard", "devlog/signed_out.html")
TEMPLATES = [
    file
    for file in sorted((ROOT / "templates").rglob("*.html"))
    if not str(file.relative_to(ROOT / "templates")).startswith(OWNERS_PAGES)
]
_SLOTS = re.compile(r"%\(\w+\)[sd]|</?\w+")
in_source = cache(pseudo.extract)


def by_key(catalogue):
    return {(it.context, _forms(it.id)[0]): it for it in catalogue if it.id}


def _forms(text):
    return [text] if isinstance(text, str) else list(text)


def faults_of(message, plural_forms):
    """A plural form may spell its count out, as Arabic does for one and two."""
    forms = _forms(message.string)
    if message.fuzzy or not all(forms):
        yield "not translated"
    elif len(forms) != (plural_forms if message.pluralizable else 1):
        yield "a plural form is missing"
    else:
        wanted = {slot for form in _forms(message.id) for slot in _SLOTS.findall(form)}
        given = [set(_SLOTS.findall(form)) for form in forms]
        spare = 1 if len(forms) > 1 else 0
        if set().union(*given) != wanted or any(len(wanted - it) > spare for it in given):
            yield "its placeholders differ"
        if message.python_format and any(
            re.search("%(?!\\()", it.replace("%%", "")) for it in forms
        ):
            yield "a % is not doubled"


@pytest.mark.parametrize(
    ("translated", "fault"),
    [
        (['"%(n)s а"', '"%(n)s б"'], None),
        (['"один"', '"%(n)s б"'], None),
        (['"%(n)s а"', '""'], "not translated"),
        (['"%(n)s а"', '"%(m)s б"'], "its placeholders differ"),
        (['"%(n)s% а"', '"%(n)s б"'], "a % is not doubled"),
    ],
)
def test_a_faulty_translation_is_noticed(translated, fault):
    lines = ['msgid "%(n)s mine"', 'msgid_plural "%(n)s mines"']
    lines += [f"msgstr[{index}] {text}" for index, text in enumerate(translated)]
    (message,) = by_key(pofile.read_po(lines)).values()

    assert next(faults_of(message, 2), None) == fault


@pytest.mark.parametrize("file", FILES, ids=lambda file: f"{file.parts[-3]}-{file.stem}")
def test_a_catalogue_translates_every_message_soundly(file):
    with file.open("rb") as text:
        catalogue = pofile.read_po(text, abort_invalid=True)
    messages = by_key(catalogue)

    assert messages.keys() == by_key(in_source()[file.stem]).keys(), "Run `make messages`."
    assert [
        (key, fault)
        for key, message in messages.items()
        for fault in faults_of(message, catalogue.num_plurals)
    ] == []


class Words(Html):
    """Text and labels, apart from what is not ours to translate."""

    def __init__(self, text):
        self.words, self.inside = [], None
        super().__init__(text)

    def handle_starttag(self, tag, attrs):
        foreign = {("translate", "no"), ("lang", "en")} & set(attrs)
        if not self.inside and (foreign or tag in ("code", "kbd", "pre")):
            self.inside = tag
        if not self.inside:
            self.words += [text for name, text in attrs if name in ("aria-label", "title", "alt")]

    def handle_endtag(self, tag):
        self.inside = None if tag == self.inside else self.inside

    def handle_data(self, data):
        self.words += [] if self.inside else [data]


def unmarked_in(source):
    source = re.sub(r"(?s){% (blocktranslate|comment)\b.*?{% end\1 %}", "", source)
    plain = " ".join(
        it.contents for it in Lexer(source).tokenize() if it.token_type == TokenType.TEXT
    )
    return [it.strip() for it in Words(plain).words if re.search(r"\b(?!UTC)[A-Za-z]{2,}", it)]


def test_no_template_has_an_unmarked_word_in_any_branch():
    assert unmarked_in('{% if a %}<p title="Two">One {% translate "Three" %}</p>{% endif %}') == [
        *("Two", "One")
    ]
    found = {str(file.relative_to(ROOT)): unmarked_in(file.read_text()) for file in TEMPLATES}

    assert {name: words for name, words in found.items() if words} == {}
