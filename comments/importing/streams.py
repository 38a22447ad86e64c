"""JSON and XML a piece at a time, since an export can be larger than the memory at hand."""

import codecs
import json
import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass, field
from functools import partial
from html import escape
from itertools import chain, takewhile
from typing import IO, Any
from xml.sax import ContentHandler, SAXParseException
from xml.sax.xmlreader import AttributesImpl

import ijson
from defusedxml import DefusedXmlException
from defusedxml.expatreader import DefusedExpatParser

from .arrivals import BadArchive

__all__ = ["Record", "json_members", "text_of", "xml_records"]

_CHUNK = 1 << 16
_LONGEST_VALUE = 1 << 23
_DEEPEST_VALUE = 100
_DEPTHS = {"start_map": 1, "start_array": 1, "end_map": -1, "end_array": -1}
_OFFSET = re.compile(r" at \d+$")
# ijson's faster parser, in C, turns a broken \u escape into "?" and says nothing.
_ijson = ijson.get_backend("python")
# XML forbids these characters, even by number, but exports hold them as they were typed.
_FORBIDDEN_BREAK = re.compile(r"[\v\f]|&#(?:0*1[12]|x0*[bcBC]);")
_FORBIDDEN = re.compile(
    r"""[\x00-\x08\x0e-\x1f\ufffe\uffff]
      | \xef\xbf[\xbe\xbf]  # the last two, as bytes of UTF-8
      | &\#0*(?:[0-8]|1[4-9]|2[0-9]|3[01]|6553[45]);
      | &\#x0*(?i:[0-8ef]|1[0-9a-f]|fff[ef]);""",
    re.VERBOSE,
)
_Event = tuple[str, Any]


def text_of(file: IO[bytes], errors: str = "strict") -> codecs.StreamReader:
    """From the file's start, decoded as `json.loads` would."""
    file.seek(0)
    encoding = json.detect_encoding(file.read(4))
    file.seek(0)
    return codecs.getreader(encoding)(file, errors)


def json_members(file: IO[bytes]) -> Iterator[tuple[str, Any]]:
    """The members of one JSON object. A list comes as an iterator, good until the next member."""
    source = _JsonSource(file)
    events = source.events()
    if next(events)[0] != "start_map":
        raise source.fault("Expecting '{'")
    # The object's own end is the one event at this depth that is no key.
    for name in (name for kind, name in events if kind == "map_key"):
        first = next(events)
        if first[0] == "start_array":
            starts = takewhile(lambda event: event[0] != "end_array", events)
            items = (source.value(start, events) for start in starts)
            yield name, items
            for _ in items:
                pass
        else:
            yield name, source.value(first, events)


class _JsonSource:
    """Hands ijson one line at a time, since its errors do not name their line."""

    def __init__(self, file: IO[bytes]) -> None:
        chunks = iter(partial(text_of(file).read, _CHUNK), "")
        self._pieces = (piece for chunk in chunks for piece in chunk.encode().splitlines(True))
        self._line = self._next_line = 1
        self._bytes_in_value = 0

    def read(self, size: int) -> bytes:
        if piece := next(self._pieces, b"") if size else b"":
            self._line, self._next_line = self._next_line, self._next_line + piece.count(b"\n")
            self._bytes_in_value += len(piece)
        if self._bytes_in_value > _LONGEST_VALUE:
            raise self.fault("A value is too large")
        return piece

    def events(self) -> Iterator[_Event]:
        try:
            yield from _ijson.basic_parse(self, use_float=True)
        except json.JSONDecodeError as error:
            raise self.fault(error.msg.removesuffix(" at")) from error
        except ijson.JSONError as error:
            raise self.fault(_OFFSET.sub("", str(error))[:80]) from error

    def value(self, first: _Event, events: Iterator[_Event]) -> Any:
        builder = ijson.ObjectBuilder()
        depth = 0
        for kind, content in chain([first], events):
            builder.event(kind, content)
            depth += _DEPTHS.get(kind, 0)
            if not depth:
                break
            if depth > _DEEPEST_VALUE:
                raise self.fault("A value is nested too deeply")
        self._bytes_in_value = 0
        return builder.value

    def fault(self, cause: str) -> BadArchive:
        return BadArchive(f"The file is not JSON. {cause} on line {self._line}.")


@dataclass
class Record:
    """One element, flattened: `author/name` is the text in there, and `thread@id` an attribute.

    Prefixes are dropped, since the address behind `wp:` changes with the format's version.
    """

    path: str
    line: int
    fields: dict[str, str] = field(default_factory=dict)

    def __getitem__(self, name: str) -> str:
        return self.fields.get(name, "")


def xml_records(file: IO[bytes], paths: Collection[str], html: Collection[str]) -> Iterator[Record]:
    """The elements at these paths, each as it closes. Those named in `html` keep inner tags."""
    file.seek(0)
    # Python reads UTF-16. Anything else reaches the parser as bytes, for the declaration to name.
    is_wide = not json.detect_encoding(file.read(4)).startswith("utf-8")
    file.seek(0)
    chunks = _without_forbidden(text_of(file) if is_wide else codecs.getreader("latin-1")(file))
    first = next(chunks).removeprefix(codecs.BOM_UTF8.decode("latin-1"))
    # WordPress plugins often print empty lines ahead of the XML declaration, which XML forbids.
    skipped = first.count("\n", 0, len(first) - len(first.lstrip()))
    parser = DefusedExpatParser()
    handler = _Flattener(parser, skipped, paths, html)
    parser.setContentHandler(handler)
    try:
        for chunk in chain([first.lstrip()], chunks):
            parser.feed(chunk if is_wide else chunk.encode("latin-1"))
            yield from handler.take()
        parser.close()
        yield from handler.take()
    except SAXParseException as error:
        where = f"line {(error.getLineNumber() or 1) + skipped}"
        raise BadArchive(f"The XML is not well formed on {where}: {error.getMessage()}.") from error
    except DefusedXmlException as error:
        where = f"line {handler.line()}"
        raise BadArchive(f"The XML declares an entity on {where}, as no export does.") from error
    except (LookupError, ValueError) as error:
        raise BadArchive(f"Save the file as UTF-8: line 1 names another ({error}).") from error


def _without_forbidden(text: codecs.StreamReader) -> Iterator[str]:
    def cleaned(chunk: str) -> str:
        return _FORBIDDEN.sub("", _FORBIDDEN_BREAK.sub(" ", chunk))

    rest = ""
    while chunk := text.read(_CHUNK):
        # Cut after a tag, so that no character is split between two chunks.
        end = chunk.rfind(">") + 1 or len(chunk)
        yield cleaned(rest + chunk[:end])
        rest = chunk[end:]
    yield cleaned(rest)


class _Flattener(ContentHandler):
    def __init__(
        self,
        parser: DefusedExpatParser,
        skipped: int,
        paths: Collection[str],
        html: Collection[str],
    ) -> None:
        super().__init__()
        self._parser, self._skipped, self._paths, self._html = parser, skipped, paths, html
        self._path = [""]
        self._open: list[Record] = []
        self._done: list[Record] = []
        self._text: list[str] = []
        self._html_depth = 0

    def take(self) -> list[Record]:
        done, self._done = self._done, []
        return done

    def line(self) -> int:
        return (self._parser.getLineNumber() or 1) + self._skipped

    def startElement(self, name: str, attrs: AttributesImpl) -> None:
        if self._html_depth:
            self._html_depth += 1
            pairs = "".join(f' {key}="{escape(value)}"' for key, value in attrs.items())
            self._text.append(f"<{name}{pairs}>")
            return
        name = name.rpartition(":")[2]
        path = f"{self._path[-1]}/{name}"
        if len(self._path) == 1 and not any(each.startswith(f"{path}/") for each in self._paths):
            raise BadArchive(f"This is no export of Disqus or WordPress: it starts with <{name}>.")
        self._path.append(path)
        self._text, self._html_depth = [], int(name in self._html)
        if path in self._paths:
            self._open.append(Record(path, self.line()))
        for key, value in attrs.items():
            self._keep(f"{path}@{key.rpartition(':')[2]}", value)

    def characters(self, content: str) -> None:
        self._text.append(content)

    def endElement(self, name: str) -> None:
        if self._html_depth > 1:
            self._html_depth -= 1
            self._text.append("" if name == "br" else f"</{name}>")  # HTML reads </br> as <br>
            return
        path = self._path.pop()
        if path in self._paths:
            self._done.append(self._open.pop())
        else:
            self._keep(path, "".join(self._text))
        self._text, self._html_depth = [], 0

    def _keep(self, path: str, text: str) -> None:
        if self._open and (text := text.strip()):
            record = self._open[-1]
            record.fields.setdefault(path.removeprefix(record.path).removeprefix("/"), text)
