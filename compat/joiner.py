"""Joins a JavaScript module and its imports into one file."""

import re

from clearfield.server.script_imports import _beside, _source, with_imports

JOINED = ".joined.js"

_IMPORT = re.compile(r'^import (?:(\{[\w\s,]*\}) from )?"(\.[^"]+)";', re.MULTILINE)
_EXPORT = re.compile(r"^export ((?:const|class|(?:async )?function) (\w+))", re.MULTILINE)


def join(name: str) -> str:
    """Each module becomes a function that returns its exports, so their names stay apart."""
    order = with_imports(name)

    def as_function(module: str) -> str:
        def take(found: re.Match[str]) -> str:
            names, address = found.groups()
            return f"const {names} = ${order.index(_beside(module, address))};" if names else ""

        source = _source(module)
        exports = ", ".join(export for _, export in _EXPORT.findall(source))
        body = _EXPORT.sub(r"\1", _IMPORT.sub(take, source))
        if other := re.search(r"^(import|export)\b.*", body, re.MULTILINE):
            raise ValueError(f"{module} cannot be joined into {name}: {other[0]}")
        return (
            f"const ${order.index(module)} = (() => {{\n{body}\nreturn {{ {exports} }};\n}})();\n"
        )

    return "".join(map(as_function, order))
