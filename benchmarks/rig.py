"""The site and the floor as real servers, and a client that adds as little time as it can."""

import gzip
import os
import re
import socket
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from urllib.parse import urlencode

import django

from tests.support.server import Server

_COOKIE = re.compile(rb"set-cookie: +(\w+)=([^;]*)", re.IGNORECASE)
_LENGTH = re.compile(rb"content-length: (\d+)", re.IGNORECASE)

missed: list[str] = []


@contextmanager
def site_and_floor(workers: int = 2) -> Iterator[tuple[Server, Server]]:
    """Django is set up on the site's data, so a benchmark can put a known game in a session."""
    with tempfile.TemporaryDirectory(prefix="clearfield-bench-") as folder:
        os.environ["CLEARFIELD_DATA_DIR"] = folder
        os.environ["DATABASE_URL"] = database = os.environ.get("TEST_DATABASE_URL", "")
        os.environ["DJANGO_SETTINGS_MODULE"] = "clearfield.settings"
        os.environ["DJANGO_ALLOW_ASYNC_UNSAFE"] = "1"
        with (
            Server(folder, {"DATABASE_URL": database}, workers=workers) as site,
            Server(folder, command=[sys.executable, "-m", "benchmarks.floor"]) as floor,
        ):
            django.setup()
            yield site, floor


def report(
    name: str,
    value: float,
    target: float | None = None,
    unit: str = "×",
    *,
    least: float | None = None,
) -> None:
    """`target` is the most that the value may be."""
    verdict = ""
    if target is not None or least is not None:
        met = (target is None or value <= target) and (least is None or value >= least)
        bound = f"at most {target:,}" if least is None else f"at least {least:,}"
        verdict = f"  ({bound}: {'met' if met else 'MISSED'})"
        if not met:
            missed.append(name.strip())
    figure = f"{value:,.0f}" if value >= 100 else f"{value:.3g}"
    print(f"{name:<58}{figure:>9} {unit}{verdict}", flush=True)


def finish() -> None:
    sys.exit(f"Missed: {'; '.join(missed)}" if missed else 0)


@dataclass
class Timed:
    milliseconds: float
    size: int  # on the wire, headers included
    text: str


class Wire:
    """One kept-alive connection that sends what a browser does."""

    def __init__(self, port: int, **cookies: str) -> None:
        self.host = f"127.0.0.1:{port}"
        self.cookies = cookies
        self.socket = socket.create_connection(("127.0.0.1", port))
        self.socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)

    def send(self, path: str, fields: dict[str, object] | None = None) -> Timed:
        body = urlencode(fields or {})
        lines = [
            f"{'POST' if fields else 'GET'} {path} HTTP/1.1",
            f"Host: {self.host}",
            "Accept-Encoding: gzip, deflate, br",
            "Cookie: " + "; ".join(f"{name}={value}" for name, value in self.cookies.items()),
        ]
        if fields:
            lines += [
                f"Origin: http://{self.host}",
                "HX-Request: true",
                "Content-Type: application/x-www-form-urlencoded",
                f"Content-Length: {len(body)}",
            ]
        request = "\r\n".join([*lines, "", body]).encode()
        began = time.perf_counter()
        self.socket.sendall(request)
        head, content = self._receive()
        milliseconds = (time.perf_counter() - began) * 1000
        if not head.startswith(b"HTTP/1.1 200"):
            raise RuntimeError(f"{path}: {head[:40]!r} {content[:200]!r}")
        self.cookies |= {name.decode(): value.decode() for name, value in _COOKIE.findall(head)}
        text = gzip.decompress(content) if b"encoding: gzip" in head.lower() else content
        return Timed(milliseconds, len(head) + 4 + len(content), text.decode())

    def _receive(self) -> tuple[bytes, bytes]:
        data = self._more()
        while b"\r\n\r\n" not in data:
            data += self._more()
        head, _, content = data.partition(b"\r\n\r\n")
        length = int(_LENGTH.findall(head)[0])
        while len(content) < length:
            content += self._more()
        return head, content

    def _more(self) -> bytes:
        if not (data := self.socket.recv(65536)):
            raise ConnectionError("The server closed the connection.")
        return data
