"""A program written against any release must keep working. snapshot.py makes the listings."""

import inspect
import json
import subprocess
import sys
from importlib import import_module

import pytest
from django.urls import NoReverseMatch, is_valid_path, reverse

from clearfield.old_paths import OLD_PATHS
from tests.support.server import ROOT

from . import interface
from .snapshot import RELEASES

VERSIONS = sorted({"1.0.0", *(file.stem for file in RELEASES.glob("*.sql"))})


@pytest.fixture(params=VERSIONS)
def released(request):
    return json.loads((RELEASES / f"{request.param}.interface.json").read_text())


def takes_every_call(old, new):
    """Whether arguments written as `new` take each call that `old` took, with the same meaning."""
    if old is None or new is None:
        return old == new
    old, new = (inspect.signature(eval(f"lambda {it[1:-1]}: 0")).parameters for it in (old, new))
    by_place = [it.name for it in old.values() if it.kind <= it.POSITIONAL_OR_KEYWORD]
    if list(new)[: len(by_place)] != by_place:
        return False
    for name, was in old.items():
        if was.kind in (was.VAR_POSITIONAL, was.VAR_KEYWORD):
            kept = any(now.kind == was.kind for now in new.values())
        else:
            kept = name in new and new[name].kind in (was.kind, was.POSITIONAL_OR_KEYWORD)
        if not kept:
            return False
    return required(new) <= required(old)


def required(parameters):
    return {
        it.name
        for it in parameters.values()
        if it.default is it.empty and it.kind not in (it.VAR_POSITIONAL, it.VAR_KEYWORD)
    }


@pytest.mark.parametrize(
    ("new", "fits"),
    [
        ("(a, b=..., *, c)", True),
        ("(a=..., b=..., d=..., *, c, e=...)", True),
        ("(a, b=..., c=...)", True),
        ("(a, b, *, c)", False),
        ("(a, d=..., b=..., *, c)", False),
        ("(a, *, b=..., c)", False),
        ("(z, b=..., *, c)", False),
        ("(a, b=...)", False),
        ("(a, b=..., *, c, d)", False),
        (None, False),
    ],
)
def test_only_optional_arguments_may_be_added(new, fits):
    assert takes_every_call("(a, b=..., *, c)", new) == fits


def test_every_name_imports_from_its_path_and_takes_its_arguments(released):
    broken = []
    for name, old in released["names"].items():
        try:
            new = interface.arguments(interface.find(name))
        except (AttributeError, ImportError):
            broken.append(f"{name} is gone")
        else:
            if not takes_every_call(old, new):
                broken.append(f"{name} took {old} and now takes {new}")

    assert not broken, "\n".join(broken)


def test_every_address_resolves_and_keeps_its_name(released):
    def address_of(name, parts):
        try:
            return reverse(name, kwargs=parts)
        except NoReverseMatch:
            return None

    broken = [
        (address, name)
        for address, (name, parts) in released["routes"].items()
        if not is_valid_path(address) or (name and address_of(name, parts) != address)
    ]

    assert broken == []


def test_every_command_keeps_its_flags_and_every_setting_is_read(released):
    def pairs(flags):
        return {(command, flag) for command in flags for flag in ["", *flags[command]]}

    assert pairs(released["flags"]) <= pairs(interface.flags())
    assert released["settings"].keys() <= interface.variables().keys()


def test_every_value_that_a_release_listed_still_imports():
    def is_gone(name):
        module, _, inside = name.partition(":")
        return "." not in inside and not hasattr(import_module(module), inside)

    assert [name for name in interface.released_names() if is_gone(name)] == []


def test_a_new_name_is_offered_only_if_the_docs_say_so():
    docs = (ROOT / "docs/architecture.md").read_text()
    new = {name.replace(":", ".") for name in interface.names() if "." not in name.split(":")[1]}

    assert sorted(name for name in new if f"`{name}`" not in docs) == []


@pytest.mark.parametrize(("old", "new"), OLD_PATHS.items())
def test_an_old_path_gives_the_same_object_as_the_new(old, new):
    if ":" in old:
        there = new if ":" in new else f"{new}:{old.partition(':')[2]}"
        assert interface.find(old) is interface.find(there)
    else:
        assert import_module(old) is import_module(new)


def in_new_process(code):
    done = subprocess.run([sys.executable, "-c", code], cwd=ROOT, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done.stdout.strip()


def test_a_move_needs_no_django_even_by_its_old_path_in_a_new_process():
    code = (
        "import sys, games.board.moves, games.play.session_format; from games import clock;"
        "print([name for name in sys.modules if name.startswith(('django', 'compat'))])"
    )

    assert in_new_process(code) == "[]"


def test_the_site_uses_no_old_path_and_nothing_in_compat():
    code = (
        "import sys, clearfield.wsgi, clearfield.urls; from clearfield.old_paths import OLD_PATHS;"
        "print([name for name in sys.modules if name in OLD_PATHS or name.startswith('compat')])"
    )

    assert in_new_process(code) == "[]"


def test_what_was_signed_under_a_modules_old_name_still_matches(rf, settings):
    from clearfield.identity.sessions import SessionStore
    from clearfield.web.addresses import address_hash

    settings.SECRET_KEY = "key"
    request = rf.get("/", REMOTE_ADDR="192.0.2.1", HTTP_COOKIE="ticket=t")

    assert SessionStore(None, request).named_keys() == ["052bfcf94a46088e08abe3e9e493792ae1127d08"]
    assert address_hash(request) == "0d27ee4f37b5bcd13978b48083e49500"
