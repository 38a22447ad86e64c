"""What a release offers to programs: names with their arguments, routes, flags and settings.

snapshot.py keeps this listing for each release, and test_interface.py holds later ones to it.
"""

import inspect
import json
import re
from enum import EnumType
from functools import reduce
from importlib import import_module
from pathlib import Path

from django.conf import settings
from django.core.management import get_commands, load_command_class
from django.urls import URLResolver, get_resolver
from django.utils.regex_helper import normalize

RELEASES = Path(__file__).parent / "releases"
# Something that fits each kind of part in a route.
EXAMPLES = ["1", "game:1", "2025-01-01", "0" * 16, "0" * 32]


def listing():
    return {"names": names(), "routes": routes(), "flags": flags(), "settings": variables()}


def as_text(sections):
    """JSON with one entry to a line, so that a reader can search it."""
    blocks = [
        f'"{title}": {{\n'
        + ",\n".join(f" {json.dumps(key)}: {json.dumps(value)}" for key, value in entries.items())
        + "\n}"
        for title, entries in sections.items()
    ]
    return "{\n" + ",\n".join(blocks) + "\n}\n"


def packages():
    tops = {app.partition(".")[0] for app in settings.INSTALLED_APPS}
    return sorted(top for top in tops if (settings.BASE_DIR / top).is_dir())


def names():
    """{"module:Class.method": its arguments} for each name in an `__all__` that is new."""
    offered_before = {_identity(name) for name in released_names()}
    found = {}
    for module in modules():
        for name in getattr(import_module(module), "__all__", []):
            if _identity(f"{module}:{name}") not in offered_before:
                for each in _with_methods(f"{module}:{name}"):
                    found[each] = arguments(find(each))
    return found


def modules():
    for package in packages():
        for file in sorted((settings.BASE_DIR / package).rglob("*.py")):
            parts = file.relative_to(settings.BASE_DIR).with_suffix("").parts
            if "migrations" not in parts and parts[-1] != "__main__":
                yield ".".join(parts).removesuffix(".__init__")


def released_names():
    """The listings of the first two releases lack plain values, so those have a file each."""
    for file in RELEASES.glob("*.interface.json"):
        yield from json.loads(file.read_text())["names"]
    for file in RELEASES.glob("*.values.txt"):
        yield from file.read_text().split()


def _identity(name):
    """The same for an old path and a new one."""
    return name.partition(":")[2], id(find(name))


def _with_methods(name):
    yield name
    if inspect.isclass(thing := find(name)):
        for method, value in vars(thing).items():
            if method[0] != "_" and (inspect.isroutine(value) or isinstance(value, property)):
                yield f"{name}.{method}"


def find(name):
    module, _, inside = name.partition(":")
    return reduce(getattr, inside.split("."), import_module(module))


def arguments(thing):
    """As Python writes them, with `=...` for any default. None for a property."""
    if not callable(thing):
        return None
    if isinstance(thing, EnumType):
        return "(value)"  # the rest differs from one Python to the next
    try:
        signature = inspect.signature(thing)
    except ValueError:  # an exception with no __init__ of its own
        return "(*args)"
    bare = [
        it.replace(annotation=it.empty, default=it.empty if it.default is it.empty else ...)
        for it in signature.parameters.values()
    ]
    return str(inspect.Signature(bare)).replace("=Ellipsis", "=...")


def routes(resolver=None, prefix="", namespace=""):
    """{an address: [its URL name or None, the parts that make it]}."""
    found = {}
    for entry in (resolver or get_resolver()).url_patterns:
        pattern = prefix + entry.pattern.regex.pattern.removeprefix("^")
        if isinstance(entry, URLResolver):
            inner = f"{entry.namespace}:" if entry.namespace else ""
            found |= routes(entry, pattern, namespace + inner)
        elif entry.name or namespace != "admin:":
            parts = dict(re.findall(r"\(\?P<(\w+)>((?:[^()]|\([^()]*\))*)\)", pattern))
            values = {name: _example(part) for name, part in parts.items()}
            address = "/" + normalize(pattern)[-1][0] % values
            found[address] = [entry.name and namespace + entry.name, values]
    return found


def _example(pattern):
    choices = [*EXAMPLES, *re.findall(r"[\w-]+", pattern)]
    return next(choice for choice in choices if re.fullmatch(pattern, choice))


def flags():
    """{command: the options that its help names}."""
    return {
        name: sorted(set(re.findall(r"--[a-z][\w-]*", _usage(app, name))))
        for name, app in sorted(get_commands().items())
        if app.partition(".")[0] in packages()
    }


def _usage(app, name):
    return load_command_class(app, name).create_parser("clearfield", name).format_usage()


def variables():
    source = Path(settings.BASE_DIR, "clearfield/settings.py").read_text()
    return dict.fromkeys(sorted(re.findall(r'"(CLEARFIELD_\w+|DATABASE_URL)"', source)))
