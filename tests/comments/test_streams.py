"""A JSON file is read a member at a time, and gives what `json.loads` would."""

import json
from collections.abc import Iterator
from io import BytesIO

import pytest

from comments.importing.arrivals import BadArchive
from comments.importing.streams import json_members

DATA = {
    "number": 10**20,
    "empty": [],
    "rows": [{"a": [1, [2.5], {}], "b": None}, [], [[]], 'é💣\n"' * 40_000],
    "map": {"rows": [True]},
}


def read(content):
    members = json_members(BytesIO(content))
    return {name: list(it) if isinstance(it, Iterator) else it for name, it in members}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("style", [{}, {"indent": 1, "ensure_ascii": False}])
def test_every_way_of_saving_reads_the_same(encoding, style):
    assert read(json.dumps(DATA, **style).encode(encoding)) == DATA


def test_a_list_that_is_not_read_is_passed_over():
    assert [name for name, _ in json_members(BytesIO(json.dumps(DATA).encode()))] == list(DATA)


@pytest.mark.parametrize(
    ("content", "line"),
    [
        (b"", 1),
        (b'{"a": [1,\n2\n3]}', 3),
        (b'{"a":\r\n"\\x"}', 2),
        (b'{"a": 1}\nmore', 2),
        (b'{"a":\n' + b"[" * 200 + b"]" * 200 + b"}", 2),
        (b'{"a":\n' + b"9" * 5000 + b"}", 2),
    ],
    ids=["empty", "no comma", "bad escape", "extra", "deep", "long number"],
)
def test_a_fault_is_named_with_its_line(content, line):
    with pytest.raises(BadArchive, match=f"not JSON.* on line {line}"):
        read(content)
